"""The Operator's screen: the route with the table's attempts under it, beside the packets on offer."""

from signaltable.games.pulse_trail.open_table.view import View
from signaltable.ui.language import _
from signaltable.ui.pulse_trail.facts import facts
from signaltable.ui.pulse_trail.open_table import parts
from signaltable.ui.pulse_trail.open_table.parts import Model, ScreenName
from signaltable.ui.pulse_trail.operator import desk, offers, secret, send_button
from signaltable.ui.pulse_trail.parts import hit_count
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node


def operator(model: Model) -> Screen[ScreenName]:
    view, chosen = model.view, model.draft.packet
    question = (
        _("Which clues will put them right?")
        if view.attempts
        else _("All are true. Which will help the table most?")
    )
    choice = offers(view.offered, view.panel, chosen)
    body = desk(route_and_attempts(view), question, choice, send_button(chosen, model.seconds))
    return Screen("open-operator", _("Operator"), body, parts.progress(view))


def route_and_attempts(view: View) -> Node:
    route, panel = view.route or (), view.panel
    pulses = [
        [
            facts(packet, panel, "diagram"),
            attempt.route and hit_count(attempt.hits),
            parts.attempt_cells(attempt, route, panel),
        ]
        for packet, attempt in zip(view.packets, parts.counted(view), strict=False)
    ]
    return secret(route, panel, pulses)
