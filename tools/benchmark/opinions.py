"""How the levels play with opinions: simulated people, through the real rules."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from random import Random

from signaltable.games.pulse_trail.open_table.careful_play import CLARITY, careful_move
from signaltable.games.pulse_trail.open_table.game import GAME
from signaltable.games.pulse_trail.open_table.rounds import Round
from signaltable.games.pulse_trail.options import LEVELS, Level
from signaltable.games.pulse_trail.rounds import AWARDS
from signaltable.simulate import new_match, play_out
from tools.benchmark.pulse_bots import ROUNDS, SEATS, mean

AT_RANDOM = 0.0  # the clarity of opinions that have nothing to do with the cards


def played(level: Level, clarity: float, rounds: int = ROUNDS) -> list[Round]:
    """By two teams, whose calls change nothing else."""
    match, rng = new_match(GAME, SEATS, level=level, form="teams", rounds=SEATS), Random(1)
    policy = partial(careful_move, clarity=clarity)
    return [each for _ in range(rounds // SEATS) for each in play_out(match, rng, policy).state.past]


def awards(rounds: list[Round]) -> Counter[int]:
    return Counter(each.award for each in rounds)


def call_points(rounds: list[Round]) -> float:
    return sum(each.call_points for each in rounds) / len(rounds)


def lines() -> Iterator[str]:
    yield f"Opinions, {ROUNDS:,} rounds: points a round; solved on 1 / 2 / 3 / never; the rivals' points"
    readings = {"at random": AT_RANDOM} | {f"{percent}%": clarity for percent, clarity in CLARITY.items()}
    for level in LEVELS:
        for name, clarity in readings.items():
            rounds = played(level, clarity)
            counts = awards(rounds)
            shares = " / ".join(f"{counts[award] / len(rounds):.0%}" for award in (*AWARDS, 0))
            yield f"  {level:<8} {name:<9} {mean(counts):5.1f}  {shares}  {call_points(rounds):4.1f}"
