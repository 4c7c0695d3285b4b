"""The Operator's screen: the route, and three packets to choose from."""

from signaltable.games.pulse_trail.draft import Draft
from signaltable.games.pulse_trail.facts import Packet
from signaltable.games.pulse_trail.view import View
from signaltable.session.model import MatchModel
from signaltable.ui import tags as h
from signaltable.ui.controls import tappable
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.pulse_trail import parts
from signaltable.ui.pulse_trail.facts import Form, Panel, facts
from signaltable.ui.pulse_trail.parts import ScreenName
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node


def operator(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    view, chosen = model.view, model.draft.packet
    sent = [
        h.li(".packet")[h.h3(".eyebrow")[parts.pulse_title(index + 1)], facts(packet, view.panel, "diagram")]
        for index, packet in enumerate(view.packets)
    ]
    body: Node = [
        parts.route_cards(view.route or (), view.panel),
        h.h2(".prompt")[_("Which clue set will help the Analysts most?")],
        offers(view.offered, view.panel, chosen, "full"),
        h.div(".footer")[
            h.ol(".sent", aria_label=_("Clue sets"))[sent]
            if sent
            else h.p(".note")[_("Not a word: only the clues speak.")],
            parts.confirm_button(_("Send the clues"), "send", model.seconds, ready=chosen is not None),
        ],
    ]
    hint = _("This is the secret route. You score when the Analysts solve it, so pick the strongest clues.")
    return Screen("operator", _("Operator"), body, parts.progress(view), hint)


def offers(packets: tuple[Packet, ...], panel: Panel, chosen: int | None, form: Form) -> Node:
    tick = h.span(".offer-tick")[icon("check")]
    return h.div(class_=["offers", parts.type_size(panel)])[
        [
            tappable("packet", index, "offer", [tick, facts(packet, panel, form)], pressed=index == chosen)
            for index, packet in enumerate(packets)
        ]
    ]


def operator_waiting(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    """On a phone, between the Operator's turns."""
    view = model.view
    prompt = (
        _("The round is over. Look at the tablet.")
        if view.phase == "gather"
        else _("The Analysts are at work. Not a word!")
    )
    body = [
        parts.route_cards(view.route or (), view.panel),
        h.h2(".prompt")[prompt],
        parts.published(view.packets, view.panel),
    ]
    return Screen("operator-waiting", _("Operator"), body, parts.progress(view), spoken=prompt)
