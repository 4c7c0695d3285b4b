"""Open table's texts for the shell's screens: set-up, rules and confirmations."""

from signaltable.games.pulse_trail.open_table.view import View
from signaltable.ui.language import _
from signaltable.ui.pulse_trail.open_table.options import options
from signaltable.ui.pulse_trail.open_table.rules import etiquette, rules
from signaltable.ui.pulse_trail.options import tempo_choice
from signaltable.ui.screen import Guide


def _redeal() -> str:
    return _("This round starts again with new cards and a new route. Earlier rounds keep their points.")


def _ending(view: View) -> str:
    if view.phase == "reveal":
        return _("The scores stand as they are.")
    if view.is_round_finished:
        return _("This round is complete, so it is scored too.")
    if not view.past:
        return _("No round is finished, so nobody wins.")
    return _("Finished rounds count, and this unfinished one does not.")


def _leaving(view: View, seat: int) -> str:
    if view.is_round_finished or seat not in view.teams[view.team]:
        return ""
    if seat == view.operator:
        return _("A bot picks the clues for the rest of this round.")
    is_last_analyst = set(view.present(view.team)) == {seat, view.operator}
    return _("Only the Operator would be left, so this round is dealt again.") if is_last_analyst else ""


def _comeback() -> str:
    return _("They join in at once.")


GUIDE = Guide(rules, options, etiquette, _redeal, _ending, _leaving, comeback=_comeback, tempo=tempo_choice)
