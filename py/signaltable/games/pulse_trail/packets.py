"""The three packets that a pulse offers."""

from itertools import combinations
from random import Random
from typing import TypeAlias

from signaltable.games.pulse_trail.facts import Packet, Route
from signaltable.games.pulse_trail.options import Level
from signaltable.games.pulse_trail.rounds import OFFERED
from signaltable.games.pulse_trail.routes import Routes, all_facts, holds, left_by, only, where

# By level and pulse, the fewest and the most routes that may stay open.
BANDS: dict[Level, tuple[tuple[int, int], ...]] = {
    "easy": ((6, 18), (2, 4), (1, 1)),
    "standard": ((12, 48), (4, 10), (1, 2)),
    "hard": ((30, 90), (8, 24), (2, 6)),
}

_Candidate: TypeAlias = tuple[Packet, Routes]  # a packet, and the routes that it would leave


def offer(route: Route, published: tuple[Packet, ...], level: Level, rng: Random) -> tuple[Packet, ...]:
    pool = _candidates(route, left_by(published), *BANDS[level][len(published)])
    rng.shuffle(pool)
    picked: list[_Candidate] = []
    for _ in range(OFFERED):
        picked.append(pool.pop(_most_unlike(picked, pool)))
    rng.shuffle(picked)
    return tuple(packet for packet, _ in picked)


def is_true_offer(packets: tuple[Packet, ...], route: Route) -> bool:
    """One answer for a malformed offer and an untrue one, since whether a fact is true is a secret."""
    return len(packets) == OFFERED and all(
        len(packet) in (1, 2) and all(fact.well_formed and holds(fact, route) for fact in packet)
        for packet in packets
    )


def _candidates(route: Route, still_open: Routes, fewest: int, most: int) -> list[_Candidate]:
    secret = only(route)
    useful = [
        (fact, left)
        for fact in all_facts()
        if (left := still_open & where(fact)) & secret and left != still_open
    ]
    pairs: list[_Candidate] = [
        ((one, other), left)
        for (one, by_one), (other, by_other) in combinations(useful, 2)
        if fewest <= (left := by_one & by_other).bit_count() <= most and left not in (by_one, by_other)
    ]
    if len(pairs) >= OFFERED:
        return pairs
    singles: list[_Candidate] = [
        ((fact,), left) for fact, left in useful if fewest <= left.bit_count() <= most
    ]
    return pairs + singles


def _most_unlike(picked: list[_Candidate], pool: list[_Candidate]) -> int:
    """The index of the best next packet. Prefers a new set of routes, then a pair, then a new strength."""
    sets = [left for _, left in picked]
    strengths = [left.bit_count() for left in sets]
    ranks = [(left not in sets, len(packet), left.bit_count() not in strengths) for packet, left in pool]
    return ranks.index(max(ranks))
