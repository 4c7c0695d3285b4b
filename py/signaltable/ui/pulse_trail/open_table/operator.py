"""The Operator's screen: the route with the table's attempts under it, beside the packets on offer."""

from signaltable.games.pulse_trail.facts import CARDS
from signaltable.games.pulse_trail.open_table.view import View
from signaltable.ui import tags as h
from signaltable.ui.cards import chip
from signaltable.ui.language import _
from signaltable.ui.pulse_trail.facts import LETTERS, Form, facts
from signaltable.ui.pulse_trail.open_table import parts
from signaltable.ui.pulse_trail.open_table.parts import Model, ScreenName
from signaltable.ui.pulse_trail.operator import offers
from signaltable.ui.pulse_trail.parts import confirm_button
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node


def operator(model: Model) -> Screen[ScreenName]:
    view, chosen = model.view, model.draft.packet
    prompt = (
        _("Which clues will put them right?")
        if view.attempts
        else _("All are true. Which will help the table most?")
    )
    body = h.div(".operator-desk")[
        secret(view, "short" if model.holder is None else "diagram"),
        h.section(".operator-choice")[
            h.h2(".prompt")[prompt],
            offers(view.offered, view.panel, chosen, "short"),
            h.div(".footer")[
                model.holder is None and h.p(".note")[_("Not a word, and keep a straight face.")],
                confirm_button(_("Send the clues"), "send", model.seconds, ready=chosen is not None),
            ],
        ],
    ]
    return Screen("open-operator", _("Operator"), body, parts.progress(view))


def secret(view: View, form: Form = "short") -> Node:
    route, panel = view.route or (), view.panel
    spare = [chip(panel[card], LETTERS[card]) for card in range(CARDS) if card not in route]
    counted = view.attempts[:-1] if view.phase == "call" else view.attempts
    tried = [
        h.li[
            parts.attempt_cells(attempt, route, panel),
            h.div(".tried-on")[facts(packet, panel, form), attempt.route and parts.count(attempt.hits)],
        ]
        for packet, attempt in zip(view.packets, counted, strict=False)
    ]
    return h.section(".operator-secret")[
        h.h2(".eyebrow")[_("The secret route")],
        h.ol(".route")[parts.placed_cards(route, panel)],
        h.p(".left-out")[h.span(".eyebrow")[_("Not in the route")], spare],
        tried and [h.h2(".eyebrow")[_("The table’s attempts")], h.ol(".tried-list")[tried]],
    ]
