"""The Operator's screen: the route, and three packets to choose from."""

from collections.abc import Sequence

from signaltable.games.pulse_trail.draft import Draft
from signaltable.games.pulse_trail.facts import Packet, Route
from signaltable.games.pulse_trail.view import View
from signaltable.session.model import MatchModel
from signaltable.ui import tags as h
from signaltable.ui.controls import action_bar, tappable
from signaltable.ui.icons import icon
from signaltable.ui.language import _, ngettext
from signaltable.ui.pulse_trail import parts
from signaltable.ui.pulse_trail.facts import Panel, facts
from signaltable.ui.pulse_trail.parts import ScreenName
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node


def operator(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    view = model.view
    body = desk(
        secret(view.route or (), view.panel, [facts(each, view.panel, "diagram") for each in view.packets]),
        _("Which clue set will help the Analysts most?"),
        offers(view.offered, view.panel, model.draft.packet),
        send_button(view.offered, model.draft.packet, model.seconds),
    )
    hint = _("This is the secret route. You score when the Analysts solve it, so pick the strongest clues.")
    return Screen("operator", _("Operator"), body, parts.progress(view), hint)


def desk(known: Node, question: str, choice: Node, send: Node) -> Node:
    return parts.board(known, choice, action_bar(parts.prompt(question), send), css="desk")


def secret(route: Route, panel: Panel, pulses: Sequence[Node]) -> Node:
    """The route, and under it a row for each pulse so far."""
    rows = [h.li[h.h3[parts.pulse_title(number)], each] for number, each in enumerate(pulses, 1)]
    return h.section(".secret", aria_label=_("The secret route"))[
        parts.route_line(route, panel),
        h.ol(".tried")[rows] if rows else h.p(".silence")[_("Not a word: only the clues speak.")],
    ]


def offers(packets: tuple[Packet, ...], panel: Panel, chosen: int | None) -> Node:
    tick = h.span(".offer-tick")[icon("check")]
    return h.div(".offers")[
        [
            tappable("packet", index, "offer", [tick, facts(packet, panel, "short")], pressed=index == chosen)
            for index, packet in enumerate(packets)
        ]
    ]


def send_button(packets: tuple[Packet, ...], chosen: int | None, seconds: int | None) -> Node:
    count = max(map(len, packets)) if chosen is None else len(packets[chosen])
    label = ngettext("Send the clue", "Send the clues", count)
    return parts.confirm_button(label, "send", seconds, ready=chosen is not None)


def operator_waiting(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    """On a phone, between the Operator's turns."""
    view = model.view
    prompt = (
        _("The round is over. Look at the tablet.")
        if view.phase == "gather"
        else _("The Analysts are at work. Not a word!")
    )
    body = parts.board(
        parts.published(view.packets, view.panel),
        parts.route_line(view.route or (), view.panel),
        parts.prompt(prompt),
    )
    return Screen("operator-waiting", _("Operator"), body, parts.progress(view), spoken=prompt)
