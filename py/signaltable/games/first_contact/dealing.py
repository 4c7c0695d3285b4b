"""A fair deal: every trait fits some card, and every needed card can be told from the rest."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from signaltable import deck
from signaltable.core.card_pool import CardPool
from signaltable.games.first_contact.actions import Deal, DealField
from signaltable.games.first_contact.script import invent
from signaltable.games.first_contact.state import CELLS, GIVEN, NEEDS, TRAITS, State

COMMON_TRAITS = ("alive", "food", "danger", "fast", "big", "small")  # those that people ask about first
_LONGEST_DESCRIPTION = 4
_SIMILAR_CARDS = 28  # a hard field is drawn from this many cards, those most like a random card
_TRIES = 20  # fields tried before more of the already seen cards are allowed


def deal(state: State, pool: CardPool, rng: Random) -> Deal:
    field, language, cells = lay_out(state, pool, rng)
    return Deal(
        state.key,
        tuple(field),
        in_order(language),
        tuple(rng.sample(invent(rng, TRAITS), TRAITS)),
        _needs(state, cells, rng),
        tuple(rng.sample(language, GIVEN if state.options.level == "easy" else 0)),
    )


def deal_field(state: State, pool: CardPool, rng: Random) -> DealField:
    """An expedition's next field, with needs that its language can describe."""
    field, _, cells = lay_out(state, pool, rng)
    return DealField(state.key, tuple(field), _needs(state, [state.cells.stop + cell for cell in cells], rng))


def in_order(language: Sequence[str]) -> tuple[str, ...]:
    return tuple(trait for trait in deck.trait_ids() if trait in language)


def _needs(state: State, cells: Sequence[int], rng: Random) -> tuple[tuple[int, ...], ...]:
    needed = rng.sample(cells, NEEDS * len(state.aliens))
    return tuple(tuple(sorted(needed[first : first + NEEDS])) for first in range(0, len(needed), NEEDS))


def lay_out(state: State, pool: CardPool, rng: Random) -> tuple[list[str], Sequence[str], Sequence[int]]:
    """A field, a language, and enough cells that may be needed."""
    dealt = state.discarded + state.deal.field
    for field in _fields(state, pool, dealt, rng):
        if not all(map(deck.labels, field)):
            break
        fitting = {trait for card in field for trait in deck.labels(card)}
        if state.options.expedition:  # a later field may have a card for them
            fitting.update(COMMON_TRAITS)
        if state.deal.language or len(fitting) >= TRAITS:
            language = state.deal.language or _language(fitting, rng)
            if len(cells := describable(field, language)) >= NEEDS * len(state.aliens):
                return field, language, cells
    # Own words have no labels, so the fairness of their deal cannot be checked.
    return pool.fresh(rng, CELLS, dealt)[:CELLS], _language(set(deck.trait_ids()), rng), range(CELLS)


def _language(traits: set[str], rng: Random) -> list[str]:
    common = [trait for trait in COMMON_TRAITS if trait in traits]
    return common + rng.sample(sorted(traits.difference(common)), TRAITS - len(common))


def _fields(state: State, pool: CardPool, dealt: Sequence[str], rng: Random) -> Iterator[list[str]]:
    for least in range(CELLS, len(pool.cards) + CELLS, CELLS):
        cards = pool.fresh(rng, least, dealt)
        for _ in range(_TRIES):
            yield rng.sample(
                _most_similar(rng.choice(cards), cards) if state.options.level == "hard" else cards, CELLS
            )


def _most_similar(reference: str, cards: Sequence[str]) -> list[str]:
    traits = set(deck.labels(reference))

    def similarity(card: str) -> float:
        shared = len(traits.intersection(labels := deck.labels(card)))
        return shared / (len(traits) + len(labels) - shared or 1)

    return sorted(cards, key=similarity, reverse=True)[:_SIMILAR_CARDS]


def describable(field: Sequence[str], language: Sequence[str]) -> list[int]:
    """The cells whose card can be told from all the others by a few of its traits."""
    traits = [set(language).intersection(deck.labels(card)) for card in field]

    def stands_out(cell: int) -> bool:
        others = traits[:cell] + traits[cell + 1 :]
        if any(map(traits[cell].issubset, others)):
            return False
        descriptions = combinations(traits[cell], min(_LONGEST_DESCRIPTION, len(traits[cell])))
        return any(not any(map(set(words).issubset, others)) for words in descriptions)

    return list(filter(stands_out, range(CELLS)))
