"""Together's result: the mean for a round, and its rank."""

from bisect import bisect_right

from signaltable.games.pulse_trail.options import Level

# The lowest mean of each rank. The fourth is about what flawless play scores, so the fifth needs luck too.
RANKS: dict[Level, tuple[int, ...]] = {
    "easy": (0, 125, 175, 210, 240),
    "standard": (0, 75, 125, 170, 210),
    "hard": (0, 40, 90, 135, 175),
}


def mean(total: int, rounds: int) -> int:
    """Halves are rounded up."""
    return (2 * total + rounds) // (2 * rounds) if rounds else 0


def rank(points: int, level: Level) -> int:
    """From 0."""
    return bisect_right(RANKS[level], points) - 1
