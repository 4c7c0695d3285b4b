"""The Operator's screens: laying opinions under the route, and choosing a packet by the table's attempts."""

from signaltable.games.pulse_trail.open_table.draft import TableDraft
from signaltable.games.pulse_trail.open_table.rounds import FEWEST_OPINIONS
from signaltable.games.pulse_trail.open_table.view import View
from signaltable.ui import tags as h
from signaltable.ui.controls import action_bar, tappable
from signaltable.ui.language import _
from signaltable.ui.pulse_trail.facts import facts
from signaltable.ui.pulse_trail.open_table import opinions, parts
from signaltable.ui.pulse_trail.open_table.parts import Model, ScreenName
from signaltable.ui.pulse_trail.operator import desk, offers, secret, send_button
from signaltable.ui.pulse_trail.parts import board, confirm_button, prompt, route_line
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node


def laying(model: Model) -> Screen[ScreenName]:
    view, draft = model.view, model.draft

    def opinion(action: str, arg: int, index: int, *, pressed: bool) -> Node:
        css = "opinion unsaid" if action == "card" and index in draft.cards else "opinion"
        words = h.span(".name")[opinions.text(view.hand[index])]
        return tappable(action, arg, css, words, pressed=pressed, data_drag=str(index))

    def place(n: int, index: int | None) -> Node:
        if index is None:
            return tappable(
                "slot", n, "empty-slot", "+", label=_("Place {n}", n=n + 1), pressed=n == draft.place
            )
        return opinion("slot", n, index, pressed=n == draft.place)

    hand = [opinion("card", index, index, pressed=index == draft.card) for index in range(len(view.hand))]
    is_ready = len(draft.cards) >= FEWEST_OPINIONS
    body = board(
        route_line(view.route or (), view.panel, [place(*each) for each in enumerate(draft.places)]),
        h.div(".opinion-hand", role="group", aria_label=_("Opinions"))[hand],
        action_bar(
            prompt(_laying_prompt(draft)),
            confirm_button(_("Send opinions"), "send", model.seconds, ready=is_ready),
        ),
        css="opining",
    )
    return Screen("open-opinions", _("Operator"), body, parts.progress(view))


def _laying_prompt(draft: TableDraft) -> str:
    if draft.card is not None:
        return _("Now tap the card that it fits best.")
    if draft.place is not None:
        return _("Now tap an opinion for this card.")
    if len(draft.cards) >= FEWEST_OPINIONS:
        return _("Could any be taken for another card? If not, send them.")
    return _("Lay three or four opinions: tap one, then its card.")


def operator(model: Model) -> Screen[ScreenName]:
    view, chosen = model.view, model.draft.packet
    question = (
        _("What will put them right?")
        if view.attempts
        else _("All are true. Which will help the table most?")
    )
    choice = offers(view.offered, view.panel, chosen)
    body = desk(route_and_attempts(view), question, choice, send_button(view.offered, chosen, model.seconds))
    return Screen("open-operator", _("Operator"), body, parts.progress(view))


def route_and_attempts(view: View) -> Node:
    """There is room for the words of a single fact, but not of a pair."""
    route, panel = view.route or (), view.panel
    pulses = [
        [
            facts(packet, panel, "short" if len(packet) == 1 else "diagram") if packet else None,
            not packet and opinions.row(view.opinions),
            parts.attempt_cells(attempt, route, panel),
        ]
        for packet, attempt in zip(view.packets, parts.counted(view), strict=False)
    ]
    if view.opinions and not pulses:
        pulses = [[opinions.row(view.opinions)]]
    return secret(route, panel, pulses)
