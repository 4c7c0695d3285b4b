"""How well bots play at the open table: Together, through the real rules."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from signaltable.core.players import Strength
from signaltable.games.pulse_trail.open_table.game import GAME
from signaltable.games.pulse_trail.options import LEVELS, Level
from signaltable.simulate import new_match, play_out
from tools.benchmark.pulse_bots import ROUNDS, SEATS, line


def awards(strength: Strength, level: Level, rounds: int = ROUNDS) -> Counter[int]:
    """How often a round scored each award."""
    match, rng = new_match(GAME, SEATS, strength, level=level, rounds=SEATS), Random(1)
    return Counter(each.award for _ in range(rounds // SEATS) for each in play_out(match, rng).state.past)


def lines() -> Iterator[str]:
    yield f"Open table, {ROUNDS:,} rounds of {SEATS} bots: points a round; solved on 1 / 2 / 3 / never"
    for level in LEVELS:
        yield line(Strength.EXPERT, level, awards(Strength.EXPERT, level))
