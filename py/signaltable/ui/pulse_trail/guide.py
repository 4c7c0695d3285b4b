"""Pulse Trail's texts for the shell's screens: set-up, rules and confirmations."""

from signaltable.games.pulse_trail.changes import Change
from signaltable.games.pulse_trail.host import FEWEST_SEATS
from signaltable.ui.language import _
from signaltable.ui.pulse_trail.options import options, tempo_choice
from signaltable.ui.pulse_trail.rules import etiquette, rules
from signaltable.ui.screen import Guide


def _changes() -> dict[Change, str]:
    return {
        "too_few_seats": _("Fewer than {n} seats would be left.", n=FEWEST_SEATS),
        "no_analyst": _("No Analyst would be left for this round, so it is dropped."),
        "round_ends": _("No Analyst would be left for this round, so it goes to its reveal."),
        "dealt_again": _(
            "This round starts again with new cards and a new route. Earlier rounds keep their points."
        ),
        "analyst_scored": _("If they have solved this round, they keep its points."),
        "operator_scored": _("They still get the Operator’s points for this round."),
        "operator_not_scored": _("They have sent no clues, so they score nothing in this round."),
        "own_round_dropped": _("Their round as Operator is dropped while they are away."),
    }


def _secret_winner() -> str:
    return _("Who wins, if anyone, depends on this round’s points, which are still secret.")


GUIDE = Guide(rules, options, etiquette, _changes, _secret_winner, tempo=tempo_choice)
