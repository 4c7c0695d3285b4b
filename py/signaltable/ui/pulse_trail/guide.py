"""Pulse Trail's texts for the shell's screens: set-up, rules and confirmations."""

from signaltable.games.pulse_trail.host import FEWEST_SEATS
from signaltable.games.pulse_trail.view import View
from signaltable.ui.language import _
from signaltable.ui.pulse_trail.options import options
from signaltable.ui.pulse_trail.rules import etiquette, rules
from signaltable.ui.screen import Guide


def _redeal() -> str:
    return _("This round starts again with new cards and a new route. Earlier rounds keep their points.")


def _comeback() -> str:
    return _("They play again from the next round, if there is one, and can win.")


def _ending(view: View) -> str:
    if view.phase == "reveal":
        return _("The scores stand as they are.")
    if view.phase == "gather":
        return _("This round is complete, so it is scored too.")
    if view.phase == "read":  # whether every Analyst has solved is still a secret
        return _("Finished rounds count. This one counts only if nobody has an attempt left to make.")
    if view.past:
        return _("Finished rounds count, and this unfinished one does not.")
    return _("No round is finished, so nobody wins.")


def _last_leaver(view: View) -> str:
    if sum(not player.away for player in view.players) + len(view.returning) > FEWEST_SEATS:
        return _("No Analyst would be left for the last round, so the game ends.")
    return _("Fewer than {n} seats would be left, so the game ends.", n=FEWEST_SEATS) + " " + _ending(view)


GUIDE = Guide(options, rules, etiquette, _redeal, _ending, _last_leaver, _comeback)
