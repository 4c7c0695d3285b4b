"""What a finished match is remembered by, besides its winner."""

from collections.abc import Sequence
from typing import NamedTuple

from signaltable.games.pulse_trail.debrief import longest_shot
from signaltable.games.pulse_trail.rounds import Round


class Honour(NamedTuple):
    seat: int
    figure: int


def boldest_guess(past: Sequence[Round]) -> Honour | None:
    """The first solution at the longest odds, with those odds. A deduction is no guess."""
    shots = (longest_shot(round_) for round_ in past)
    guesses = [Honour(shot.attempt.seat, shot.odds) for shot in shots if shot and shot.odds and shot.odds > 1]
    return max(guesses, key=lambda guess: guess.figure, default=None)


def best_operator(past: Sequence[Round]) -> Honour | None:
    """The Operator who scored more than any other, with those points."""
    points = [Honour(round_.operator, round_.points[round_.operator]) for round_ in past]
    most = max((each.figure for each in points), default=0)
    best = [each for each in points if each.figure == most]
    return best[0] if len(best) == 1 < len(points) else None
