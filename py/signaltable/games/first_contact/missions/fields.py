"""Fields to try for a mission, drawn so that fair messages are likely."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations
from operator import and_, or_
from random import Random

from signaltable import deck
from signaltable.core.card_pool import CardPool
from signaltable.games.first_contact.missions.fits import Cards, Fit, cells_of, disputed, fits_of
from signaltable.games.first_contact.missions.requests import SUSPECTS, Plan
from signaltable.games.first_contact.missions.terms import Terms
from signaltable.games.first_contact.state import CELLS

_MORE_CARDS = 9  # with each try at one field, so many more of the cards seen longest ago may come too
_TO_CHOOSE_FROM = 100  # more cards, so that a field can be picked to suit its messages
_TO_CHOOSE_FROM_LATER = 160  # with fewer a deal takes longer; with more it repeats the last game's cards
_MOST_FIELDS = 300  # a few dozen are enough
_RIDDLES = ("small", "long", "wood", "beautiful", "fun", "home")  # their cards differ most
_RIDDLE_CARDS = 8  # so that the last message still has its suspects


def first_fields(terms: Terms, pool: CardPool, rng: Random) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each with its riddle."""
    for tried in range(_MOST_FIELDS):
        drawn = pool.fresh(rng, CELLS + _TO_CHOOSE_FROM + tried * _MORE_CARDS)
        riddle = rng.choice(_RIDDLES) if terms.riddle else ""
        if riddle:
            fitting = [card for card in drawn if riddle in deck.labels(card) and riddle not in disputed(card)]
            others = [card for card in drawn if riddle not in deck.labels(card)]
            varied = _most_varied(_least_doubtful(fitting, 3 * _RIDDLE_CARDS), _RIDDLE_CARDS)
            drawn = varied + _to_ask_with(others[: 4 * CELLS], varied, CELLS - len(varied))
        else:
            drawn = _least_doubtful(drawn, CELLS)
        if len(drawn) >= CELLS:
            yield tuple(rng.sample(drawn, CELLS)), riddle


def later_fields(before: Plan, pool: CardPool, rng: Random) -> Iterator[list[str]]:
    """Each has suspects for two symbols that may come back, and no other card that those might fit."""
    used = set(before.used)
    drawn = [card for card in pool.fresh(rng, _TO_CHOOSE_FROM_LATER, before.used) if card not in used]
    fits = fits_of(drawn, before.language)
    free = [fits[trait] for trait in before.language if trait not in before.meanings]
    pairs = list(combinations((fits[trait] for trait in before.may_come_back), 2))
    for one, other in rng.sample(pairs, len(pairs)):
        suspects = [_suspects(a.sure & ~b.possible, free, rng) for a, b in ((one, other), (other, one))]
        rest = [card for nth, card in enumerate(drawn) if not (one.possible | other.possible) >> nth & 1]
        field = [drawn[nth] for each in suspects for nth in each]
        field += _least_doubtful(rng.sample(rest, len(rest)), CELLS - len(field))
        if all(suspects) and len(field) == CELLS:
            yield rng.sample(field, CELLS)


def _suspects(among: Cards, fits: Sequence[Fit], rng: Random) -> list[int]:
    """Three of these cards that the traits of one picture tell apart, and any two that those do not fit."""
    trios = list(combinations((fit for fit in fits if fit.sure & among), SUSPECTS))
    rng.shuffle(trios)
    for trio in trios:
        own = [among & fit.sure & ~reduce(or_, (it.possible for it in trio if it is not fit)) for fit in trio]
        if all(own) and reduce(and_, (fit.sure for fit in trio)):
            spare = cells_of(among & ~reduce(or_, (fit.possible for fit in trio)))
            return [*(rng.choice(cells_of(each)) for each in own), *spare[:2]]
    return []


def _least_doubtful(cards: Sequence[str], count: int) -> list[str]:
    """The better half of twice as many. Few messages are fair when cards have many doubtful traits."""
    return sorted(cards[: 2 * count], key=lambda card: len(disputed(card)) / len(deck.labels(card)))[:count]


def _most_varied(cards: list[str], count: int) -> list[str]:
    """Cards that have traits of their own, so that many a symbol singles one out."""
    chosen: list[str] = []
    covered: set[str] = set()
    covered_once: set[str] = set()
    traits = {card: deck.labels(card).keys() for card in cards}
    sure = {card: traits[card] - disputed(card) for card in cards}
    while cards and len(chosen) < count:
        best = max(
            cards, key=lambda card: len(sure[card] - covered) - len(covered_once.intersection(traits[card]))
        )
        cards.remove(best)
        chosen.append(best)
        covered_once = (covered_once - traits[best]) | (traits[best] - covered)
        covered |= traits[best]
    return chosen


def _to_ask_with(cards: list[str], suspects: Sequence[str], count: int) -> list[str]:
    """Cards among which each trait that sets a suspect apart comes twice, as far as can be."""
    held = Counter(trait for card in suspects for trait in deck.labels(card))
    lacking = Counter({trait: 2 for trait in held if held[trait] == 1})
    ranked = sorted(cards, key=lambda card: len(disputed(card)))
    sure = [set(lacking).intersection(deck.labels(card)) - disputed(card) for card in ranked]
    chosen: list[str] = []
    while ranked and len(chosen) < count:
        wanted = set(+lacking)
        gains = [len(wanted & traits) for traits in sure]
        best = gains.index(max(gains))
        chosen.append(ranked.pop(best))
        lacking.subtract(sure.pop(best))
    return chosen
