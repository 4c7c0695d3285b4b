"""What a finished match is remembered by, besides its winner."""

from collections.abc import Sequence
from typing import NamedTuple

from signaltable.games.pulse_trail.debrief import solutions
from signaltable.games.pulse_trail.rounds import Round

BOLD_ODDS = 3  # one route is a deduction, and two are a coin toss


class Honour(NamedTuple):
    seats: tuple[int, ...]
    figure: int


def longest_shot(past: Sequence[Round]) -> Honour | None:
    """Every seat that solved at the longest odds, with those odds."""
    found = [solution for round_ in past for solution in solutions(round_)]
    if not found:
        return None
    longest = max(odds for _seat, odds in found)
    return Honour(tuple(sorted({seat for seat, odds in found if odds == longest})), longest)


def boldest_guess(past: Sequence[Round]) -> Honour | None:
    shot = longest_shot(past)
    return shot if shot and shot.figure >= BOLD_ODDS else None


def best_operator(past: Sequence[Round]) -> Honour | None:
    """The Operator who scored more than any other, with those points."""
    points = [Honour((round_.operator,), round_.points[round_.operator]) for round_ in past]
    most = max((each.figure for each in points), default=0)
    best = [each for each in points if each.figure == most]
    return best[0] if len(best) == 1 < len(points) else None
