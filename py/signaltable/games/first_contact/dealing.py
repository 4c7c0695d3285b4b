"""A fair deal: every trait fits some card, and every needed card can be told from the rest."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from signaltable import deck
from signaltable.core.card_pool import CardPool
from signaltable.games.first_contact.actions import Deal
from signaltable.games.first_contact.script import invent
from signaltable.games.first_contact.state import CELLS, GIVEN, NEEDS, TRAITS, State

_LONGEST_DESCRIPTION = 4
_SIMILAR_CARDS = 28  # a hard field is drawn from this many cards, those most like a random card
_TRIES = 20  # fields tried before more of the already seen cards are allowed


def deal(state: State, pool: CardPool, rng: Random) -> Deal:
    count = NEEDS * len(state.aliens)
    field, language, cells = _lay_out(state, pool, rng, count)
    needed = rng.sample(cells, count)
    return Deal(
        state.key,
        tuple(field),
        tuple(trait for trait in deck.trait_ids() if trait in language),
        tuple(rng.sample(invent(rng, TRAITS), TRAITS)),
        tuple(tuple(sorted(needed[first : first + NEEDS])) for first in range(0, count, NEEDS)),
        tuple(rng.sample(language, GIVEN if state.options.level == "easy" else 0)),
    )


def _lay_out(
    state: State, pool: CardPool, rng: Random, count: int
) -> tuple[list[str], list[str], Sequence[int]]:
    """A field, a language, and at least `count` cells that may be needed."""
    for field in _fields(state, pool, rng):
        if not all(map(deck.labels, field)):
            break
        fitting = sorted({trait for card in field for trait in deck.labels(card)})
        if len(fitting) >= TRAITS:
            language = rng.sample(fitting, TRAITS)
            if len(cells := _describable(field, language)) >= count:
                return field, language, cells
    # Own words have no labels, so the fairness of their deal cannot be checked.
    return pool.fresh(rng, CELLS, state.discarded)[:CELLS], rng.sample(deck.trait_ids(), TRAITS), range(CELLS)


def _fields(state: State, pool: CardPool, rng: Random) -> Iterator[list[str]]:
    for least in range(CELLS, len(pool.cards) + CELLS, CELLS):
        cards = pool.fresh(rng, least, state.discarded)
        for _ in range(_TRIES):
            yield rng.sample(
                _most_similar(rng.choice(cards), cards) if state.options.level == "hard" else cards, CELLS
            )


def _most_similar(reference: str, cards: Sequence[str]) -> list[str]:
    traits = set(deck.labels(reference))

    def similarity(card: str) -> float:
        return len(traits.intersection(deck.labels(card))) / (len(traits.union(deck.labels(card))) or 1)

    return sorted(cards, key=similarity, reverse=True)[:_SIMILAR_CARDS]


def _describable(field: Sequence[str], language: Sequence[str]) -> list[int]:
    """The cells whose card can be told from all the others by a few of its traits."""
    traits = [set(language).intersection(deck.labels(card)) for card in field]

    def stands_out(cell: int) -> bool:
        others = traits[:cell] + traits[cell + 1 :]
        if any(other >= traits[cell] for other in others):
            return False
        descriptions = combinations(traits[cell], min(_LONGEST_DESCRIPTION, len(traits[cell])))
        return any(not any(other.issuperset(words) for other in others) for words in descriptions)

    return list(filter(stands_out, range(CELLS)))
