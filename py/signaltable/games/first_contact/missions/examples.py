"""Sets of cards that show one trait and cannot be mistaken for another."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

from signaltable.games.first_contact.missions.speech import Cards, Fit, cells_of

Examples: TypeAlias = Mapping[str, tuple[Cards, ...]]

EXAMPLE_CARDS = 3
_MOST_SHOWN = 9  # of the cards that fit a trait, those that its examples are picked from


def teachable(fits: Mapping[str, Fit]) -> Examples:
    """The traits that have examples, the commonest first. A bot earthling asks about them in this order."""
    return _teachable(tuple(fits.items()))


@lru_cache(maxsize=1)  # every try on a field asks again
def _teachable(fits: tuple[tuple[str, Fit], ...]) -> Examples:
    possible = [fit.possible for _, fit in fits]
    commonest = sorted(fits, key=lambda each: -each[1].clear.bit_count())
    return {trait: sets for trait, fit in commonest if (sets := _unmistakable(fit.sure, possible))}


def _unmistakable(sure: Cards, possible: list[Cards]) -> tuple[Cards, ...]:
    """Sets of these cards that share one trait and, even doubtfully, no second."""
    if sure.bit_count() < EXAMPLE_CARDS:
        return ()
    shown = [1 << cell for cell in cells_of(sure)][:_MOST_SHOWN]
    sets = list(map(sum, combinations(shown, EXAMPLE_CARDS)))
    overlapping = [some for some in possible if (some & sure).bit_count() >= EXAMPLE_CARDS]
    overlapping.remove(next(some for some in overlapping if some & sure == sure))  # the trait itself
    for some in overlapping:
        sets = [each for each in sets if each & ~some]
    return tuple(sets)
