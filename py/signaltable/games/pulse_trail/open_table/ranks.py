"""Together's result: the mean for a round, and its rank."""

from bisect import bisect_right

from signaltable.games.pulse_trail.options import LEVELS, Level

# The lowest mean of each rank. The fourth is about what flawless play scores, so the fifth needs luck too.
_FACTS_ONLY: dict[Level, tuple[int, ...]] = {
    "easy": (0, 125, 175, 210, 240),
    "standard": (0, 75, 125, 170, 210),
    "hard": (0, 40, 90, 135, 175),
}
# Here the fourth is about what a careful table scores that reads three opinions in five rightly.
_WITH_OPINIONS: dict[Level, tuple[int, ...]] = {
    "easy": (0, 140, 175, 205, 240),
    "standard": (0, 90, 135, 170, 215),
    "hard": (0, 60, 105, 135, 195),
}


def lowest_means(level: Level, with_opinions: bool) -> tuple[int, ...]:
    return (_WITH_OPINIONS if with_opinions else _FACTS_ONLY)[level]


def mean(total: int, rounds: int) -> int:
    """Halves are rounded up."""
    return (2 * total + rounds) // (2 * rounds) if rounds else 0


def rank(points: int, level: Level, with_opinions: bool) -> int:
    """From 0."""
    return bisect_right(lowest_means(level, with_opinions), points) - 1


def record_kind(level: Level, with_opinions: bool) -> str:
    return level + ("+opinions" if with_opinions else "")


RECORD_KINDS = {
    record_kind(level, with_opinions): (level, with_opinions)
    for level in LEVELS
    for with_opinions in (False, True)
}
