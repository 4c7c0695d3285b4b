"""How well Pulse Trail's bots play: matches of four equal bots, through the real rules."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from signaltable.core.players import Strength
from signaltable.games.pulse_trail.game import GAME
from signaltable.games.pulse_trail.options import Level
from signaltable.games.pulse_trail.rounds import AWARDS
from signaltable.simulate import new_match, play_out

ROUNDS = 2000
SEATS = 4


def awards(strength: Strength, level: Level, rounds: int = ROUNDS) -> Counter[int]:
    """How often an Analyst got each award."""
    match, rng = new_match(GAME, SEATS, strength, level=level), Random(1)
    return Counter(
        points
        for _ in range(rounds // SEATS)
        for round_ in play_out(match, rng).state.past
        for seat, points in enumerate(round_.points)
        if seat != round_.operator
    )


def mean(counts: Counter[int]) -> float:
    return sum(counts.elements()) / counts.total()


def lines() -> Iterator[str]:
    yield f"Pulse Trail, {ROUNDS:,} rounds of {SEATS} bots: points an Analyst; solved on 1 / 2 / 3 / never"
    for strength in Strength:
        yield _line(strength, "standard")
    yield _line(Strength.EXPERT, "easy")
    yield _line(Strength.EXPERT, "hard")


def _line(strength: Strength, level: Level) -> str:
    return line(strength, level, awards(strength, level))


def line(strength: Strength, level: Level, counts: Counter[int]) -> str:
    shares = " / ".join(f"{counts[award] / counts.total():.0%}" for award in (*AWARDS, 0))
    return f"  {level:<8} {strength:<6} {mean(counts):5.1f}  {shares}"
