"""Which symbols some cards can teach, in a mission that goes in rounds."""

from collections.abc import Container, Mapping
from functools import lru_cache
from itertools import combinations

from signaltable.games.first_contact.missions.fits import Cards, Fit, cards, cells_of
from signaltable.games.first_contact.state import LONGEST_QUESTION

_EXAMPLE_CARDS = 3
_MOST_SHOWN = 9  # of the cards that fit a trait, those that its examples are picked from


def teachable(fits: Mapping[str, Fit], given: Container[str | None]) -> list[str]:
    """The traits that some cards share alone, the commonest first."""
    return [trait for trait in _teachable(tuple(fits.items())) if trait not in given]


@lru_cache(maxsize=1)  # every round of a deal asks again
def _teachable(fits: tuple[tuple[str, Fit], ...]) -> list[str]:
    def has_examples(trait: str, sure: Cards) -> bool:
        others = [fit.possible for other, fit in fits if other != trait]
        examples = map(cards, combinations(cells_of(sure)[:_MOST_SHOWN], _EXAMPLE_CARDS))
        return any(all(some & ~other for other in others) for some in examples)

    commonest = sorted(fits, key=lambda each: -each[1].clear.bit_count())
    return [trait for trait, fit in commonest if has_examples(trait, fit.sure)]


def question(fits: Mapping[str, Fit], given: Container[str | None], nth: int, in_play: Cards) -> Cards:
    """A bot earthling's, which the deal counts on: cards of the next trait, with as many others as may be."""
    shared = (fits[trait].sure & in_play for trait in [*teachable(fits, given)[nth:], *fits])
    cells = cells_of(next(filter(None, shared), in_play))
    cells.sort(key=lambda cell: -sum(fit.clear >> cell & 1 for fit in fits.values()))
    return cards(cells[:LONGEST_QUESTION])


def mistaken_for(
    trait: str, shown: Cards, fits: Mapping[str, Fit], known: Container[str | None]
) -> list[str]:
    """The traits without a symbol so far that fit just the same of these cards."""
    same = (other for other, fit in fits.items() if not (fit.clear ^ fits[trait].clear) & shown)
    return [other for other in same if other != trait and other not in known]


def lessons(shown: Cards, fits: Mapping[str, Fit], known: Container[str | None]) -> list[str]:
    """The new symbols that an earthling would learn beyond doubt from those of these cards that they fit."""
    fitting = (trait for trait, fit in fits.items() if fit.clear & shown and trait not in known)
    return [trait for trait in fitting if not mistaken_for(trait, shown, fits, known)]
