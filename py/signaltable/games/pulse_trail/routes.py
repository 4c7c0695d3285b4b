"""Sets of routes as 360-bit masks: `&` combines what is known, and `bit_count()` says how much is left."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, permutations, product
from typing import TypeAlias

from signaltable.games.pulse_trail.facts import CARDS, OF_A_PLACE, OF_ONE_CARD, PLACES, Fact, Packet, Route

Routes: TypeAlias = int

COUNT = 360
EVERY: Routes = (1 << COUNT) - 1

_PLACES_OF_X = {"has": (0, 1, 2, 3), "end": (0, 3), "middle": (1, 2)}
_GAPS_TO_Y = {"before": (1, 2, 3), "next_to": (-1, 1), "apart": (-3, -2, 2, 3)}


@cache
def all_routes() -> tuple[Route, ...]:
    """All routes in lexicographic order. A route's index is its bit in a mask."""
    return tuple(permutations(range(CARDS), PLACES))


@cache
def all_facts() -> tuple[Fact, ...]:
    """Each fact once. A symmetric one names the lower card first, so that its wording tells nothing more."""
    cards = range(CARDS)
    return (
        *(Fact(kind, x) for kind in OF_ONE_CARD for x in cards),
        *(Fact(kind, x, p=p) for kind in OF_A_PLACE for x in cards for p in range(PLACES)),
        *(Fact("before", x, y) for x, y in permutations(cards, 2)),
        *(Fact("next_to", x, y) for x, y in combinations(cards, 2)),
        *(Fact("apart", x, y) for x, y in combinations(cards, 2)),
    )


@cache
def only(route: Route) -> Routes:
    routes = EVERY
    for place, card in enumerate(route):
        routes &= _at()[card][place]
    return routes


@cache
def where(fact: Fact) -> Routes:
    """The routes of which a well-formed fact is true."""
    # No route has a card in two places, so these sums are unions.
    x = _at()[fact.x]
    if fact.y is not None:
        y, gaps = _at()[fact.y], _GAPS_TO_Y[fact.kind]
        return sum(x[p] & y[q] for p, q in product(range(PLACES), repeat=2) if q - p in gaps)
    if fact.p is not None:
        return x[fact.p] if fact.kind == "at" else EVERY ^ x[fact.p]
    if fact.kind == "lacks":
        return EVERY ^ sum(x)
    return sum(x[place] for place in _PLACES_OF_X[fact.kind])


def holds(fact: Fact, route: Route) -> bool:
    return bool(where(fact) & only(route))


def left_by(packets: Iterable[Packet]) -> Routes:
    routes = EVERY
    for packet in packets:
        for fact in packet:
            routes &= where(fact)
    return routes


def counting(attempt: Route, hits: int) -> Routes:
    """The routes against which this attempt gets this count."""
    by_hits = [EVERY]
    for place, card in enumerate(attempt):
        right = _at()[card][place]
        by_hits = [
            same & ~right | fewer & right for same, fewer in zip([*by_hits, 0], [0, *by_hits], strict=True)
        ]
    return by_hits[hits]


def listed(routes: Routes) -> list[Route]:
    return [route for bit, route in enumerate(all_routes()) if routes >> bit & 1]


@cache
def _at() -> list[list[Routes]]:
    """By card and place, the routes that have it there."""
    at = [[0] * PLACES for _ in range(CARDS)]
    for bit, route in enumerate(all_routes()):
        for place, card in enumerate(route):
            at[card][place] |= 1 << bit
    return at
