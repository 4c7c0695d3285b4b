"""Sets of cards that show one trait and cannot be mistaken for another."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations

from signaltable.games.first_contact.missions.speech import Cards, Fit, cells_of
from signaltable.games.first_contact.state import TRAITS

EXAMPLE_CARDS = 3
_MOST_SHOWN = 9  # of the cards that fit a trait, those that its examples are picked from


def examples_of(fits: Mapping[str, Fit], trait: str) -> tuple[Cards, ...]:
    return _unmistakable(fits[trait].sure, tuple(fit.possible for fit in fits.values()))


@lru_cache(maxsize=TRAITS)  # every try on a field asks again
def _unmistakable(sure: Cards, possible: tuple[Cards, ...]) -> tuple[Cards, ...]:
    """Sets of these cards that share one trait and, even doubtfully, no second."""
    overlapping = [some for some in possible if (some & sure).bit_count() >= EXAMPLE_CARDS]
    sets = map(sum, combinations([1 << cell for cell in cells_of(sure)][:_MOST_SHOWN], EXAMPLE_CARDS))
    return tuple(each for each in sets if [each & some for some in overlapping].count(each) == 1)


def teachable(fits: Mapping[str, Fit]) -> list[str]:
    """The traits that have examples, the commonest first. A bot earthling asks about them in this order."""
    return sorted(
        (trait for trait in fits if examples_of(fits, trait)),
        key=lambda trait: -fits[trait].clear.bit_count(),
    )
