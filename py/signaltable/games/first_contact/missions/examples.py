"""Sets of cards that show one trait and cannot be mistaken for another."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, reduce
from itertools import combinations
from operator import or_
from random import Random

from signaltable.deck.traits import passes
from signaltable.games.first_contact.missions.speech import Cards, Fit, cells_of
from signaltable.games.first_contact.state import TRAITS

EXAMPLE_CARDS = 3
_MOST_SHOWN = 9  # of the cards that fit a trait, those that its examples are picked from


def examples_of(fits: Mapping[str, Fit], trait: str) -> tuple[Cards, ...]:
    return _unmistakable(fits[trait].clear, tuple(fit.possible for fit in fits.values()))


@lru_cache(maxsize=TRAITS)  # every try on a field asks again
def _unmistakable(clear: Cards, possible: tuple[Cards, ...]) -> tuple[Cards, ...]:
    """Sets of these cards that share one trait and, even doubtfully, no second."""
    overlapping = [some for some in possible if (some & clear).bit_count() >= EXAMPLE_CARDS]
    sets = map(sum, combinations([1 << cell for cell in cells_of(clear)][:_MOST_SHOWN], EXAMPLE_CARDS))
    return tuple(each for each in sets if [each & some for some in overlapping].count(each) == 1)


def teachable(fits: Mapping[str, Fit]) -> list[str]:
    """The traits that have examples, the commonest first. A bot earthling asks about them in this order."""
    return sorted(
        (trait for trait in fits if examples_of(fits, trait)),
        key=lambda trait: -fits[trait].clear.bit_count(),
    )


def plainest(sets: Sequence[Cards], field: Sequence[str], trait: str, rng: Random) -> Cards:
    """One of the sets whose cards the most labelling passes gave this trait."""
    agreed = {cell: len(passes(field[cell])[trait]) for cell in cells_of(reduce(or_, sets))}
    return max(rng.sample(sets, len(sets)), key=lambda some: sum(map(agreed.__getitem__, cells_of(some))))
