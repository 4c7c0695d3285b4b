"""Which cards each trait fits. A set of cards is an int with a bit for each cell, for speed."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, reduce
from operator import or_
from typing import NamedTuple, TypeAlias

from signaltable import deck
from signaltable.deck.traits import PASSES, passes

Cards: TypeAlias = int

_MOSTLY = 0.7


def cards(cells: Iterable[int]) -> Cards:
    return sum(1 << cell for cell in set(cells))


def cells_of(some: Cards) -> list[int]:
    return [cell for cell in range(some.bit_length()) if some >> cell & 1]


class Fit(NamedTuple):
    """The cards that a word fits."""

    clear: Cards
    possible: Cards  # clearly or doubtfully
    sure: Cards  # clearly, and no labelling pass disagreed

    @property
    def negated(self) -> "Fit":
        return Fit(~self.possible, ~self.clear, ~self.possible)


@cache
def disputed(card: str) -> frozenset[str]:
    """Such as "alive" of a cherry: people may ask with it, but would not think of it unprompted."""
    agreed = passes(card)
    # Every pass calls a carrot alive, but players do not.
    eaten = ["alive"] if "alive" in agreed and "food" in agreed and "animal" not in agreed else []
    return frozenset([*eaten, *(trait for trait in agreed if agreed[trait] != PASSES)])


def fits_of(field: Sequence[str], traits: Sequence[str]) -> dict[str, Fit]:
    clear, possible, sure = (dict.fromkeys(traits, 0) for _ in Fit._fields)
    for cell, card in enumerate(field):
        for trait, grade in deck.labels(card).items():
            if trait in clear:
                possible[trait] |= 1 << cell
                clear[trait] |= (grade == deck.CLEARLY) << cell
                sure[trait] |= (grade == deck.CLEARLY and trait not in disputed(card)) << cell
    return {trait: Fit(clear[trait], possible[trait], sure[trait]) for trait in sorted(clear)}


def barred(field: Sequence[str], fits: Mapping[str, Fit]) -> dict[str, Fit]:
    """The cards that each trait fits under a bar. A star is big, so it is not surely "not heavy"."""
    possible = {trait: fit.possible for trait, fit in fits_of(field, deck.trait_ids()).items()}
    implied = {trait: reduce(or_, (possible[other] for other in _implying(trait)), 0) for trait in fits}
    return {trait: fit.negated._replace(sure=~fit.possible & ~implied[trait]) for trait, fit in fits.items()}


@cache
def _implying(trait: str) -> frozenset[str]:
    """The traits whose cards mostly have this one too."""
    labels = [deck.labels(card) for card in deck.card_ids()]
    with_it = Counter(other for each in labels if trait in each for other in each)
    in_all = Counter(other for each in labels for other in each)
    return frozenset(other for other, count in with_it.items() if count >= _MOSTLY * in_all[other])
