"""Pulse Trail's texts for the shell's screens: set-up, rules and confirmations."""

from signaltable.games.pulse_trail.host import FEWEST_SEATS
from signaltable.games.pulse_trail.view import View
from signaltable.ui.language import _
from signaltable.ui.pulse_trail.options import options, tempo_choice
from signaltable.ui.pulse_trail.rules import etiquette, rules
from signaltable.ui.screen import Guide


def _redeal() -> str:
    return _("This round starts again with new cards and a new route. Earlier rounds keep their points.")


def _comeback() -> str:
    return _("They play again from the next round, if there is one, and can win.")


def _ending(view: View, leaver: int | None = None) -> str:
    if not view.past and view.phase not in ("read", "gather"):
        return _("No round is finished, so nobody wins.")
    return f"{_what_counts(view)} {_if_no_points(view, leaver)}".strip()


def _what_counts(view: View) -> str:
    if view.phase == "reveal":
        return _("The scores stand as they are.")
    if view.phase == "gather":
        return _("This round is complete, so it is scored too.")
    if view.phase == "read":  # whether every Analyst has solved is still a secret
        return _("Finished rounds count. This one counts only if nobody has an attempt left to make.")
    return _("Finished rounds count, and this unfinished one does not.")


def _if_no_points(view: View, leaver: int | None) -> str:
    if any(view.totals[seat] for seat in _staying(view) if seat != leaver):
        return ""
    if view.phase not in ("read", "gather", "reveal"):
        return _("Nobody in the game has points, so nobody wins.")
    drops_a_round = leaver not in (None, view.operator, *(round_.operator for round_ in view.past))
    if view.round >= view.rounds - drops_a_round:  # after the last round the end is not early
        return ""
    if view.phase == "reveal":
        return _("Nobody in the game has points, so nobody wins.")
    return _("If nobody in the game has points then, nobody wins.")


def _staying(view: View) -> list[int]:
    return [seat for seat, player in enumerate(view.players) if not player.away or seat in view.returning]


def _leaving(view: View, seat: int) -> str:
    if view.phase == "reveal" or view.players[seat].away:
        return ""
    if seat != view.operator:  # whether they have solved is a secret
        return _("If they have solved this round, they keep its points.")
    if view.packets:
        return _("They still get the Operator’s points for this round.")
    return _("They have sent no clues, so they score nothing in this round.")


def _last_leaver(view: View, seat: int) -> str:
    if len(_staying(view)) > FEWEST_SEATS:
        return _("No Analyst would be left for the last round, so the game ends.")
    ends = _("Fewer than {n} seats would be left, so the game ends.", n=FEWEST_SEATS)
    return " ".join((ends, _("Whoever has left cannot win."), _ending(view, seat)))


GUIDE = Guide(
    rules, options, etiquette, _redeal, _ending, _leaving, _last_leaver, _comeback, tempo=tempo_choice
)
