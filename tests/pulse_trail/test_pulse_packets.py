"""The facts, and the rules of the packets on offer."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from pulse_trail.playing import BANDS, RIGHT, ROUTES, is_true
from signaltable.games.pulse_trail.facts import hits
from signaltable.games.pulse_trail.packets import offer
from signaltable.games.pulse_trail.routes import all_facts, counting, listed, where

EVERY = frozenset(ROUTES)


@cache
def true_of(fact):
    return frozenset(route for route in ROUTES if is_true(fact.as_list(), route))


def leaves(still_open, packet):
    return still_open.intersection(*map(true_of, packet))


@cache
def offers(level):
    """For every route and pulse: the route, the band, the routes still open, and the offer."""
    rng, found = Random(1), []
    for route in ROUTES:
        published, still_open = (), EVERY
        for band in BANDS[level]:
            offered = offer(route, published, level, rng)
            found.append((route, band, still_open, offered))
            published += (rng.choice(offered),)
            still_open = leaves(still_open, published[-1])
    return found


def fitting_packets(route, band, still_open):
    """What each packet that may be offered would leave: the pairs, and the singles if they are needed."""
    singles = [
        left for fact in all_facts() if route in (left := still_open & true_of(fact)) and left < still_open
    ]
    pairs = [a & b for a, b in combinations(singles, 2) if len(a & b) in band and a - b and b - a]
    return pairs, [left for left in singles if len(left) in band and len(pairs) < 3]


def test_every_fact_means_what_the_rules_say():
    assert len(set(all_facts())) == 132
    for fact in all_facts():
        assert fact.well_formed
        assert set(listed(where(fact))) == true_of(fact)


@pytest.mark.parametrize("count", range(5))
def test_a_count_leaves_the_routes_that_would_give_it(count):
    assert listed(counting(RIGHT, count)) == [route for route in ROUTES if hits(route, RIGHT) == count]


@pytest.mark.parametrize("level", BANDS)
class TestEveryRoute:
    def test_all_offered_facts_are_true_and_each_packet_is_in_its_band(self, level):
        for route, band, still_open, offered in offers(level):
            for packet in offered:
                assert route in leaves(still_open, packet)
                assert len(leaves(still_open, packet)) in band

    def test_each_fact_rules_out_a_route_that_its_partner_leaves_open(self, level):
        for _, _, still_open, offered in offers(level):
            for packet in offered:
                for fact in packet:
                    assert leaves(still_open, packet) < leaves(still_open, set(packet) - {fact})

    def test_the_three_never_consist_of_the_same_facts(self, level):
        for *_, offered in offers(level):
            assert len(offered) == len(set(map(frozenset, offered))) == 3

    def test_singles_fill_in_only_where_fewer_than_three_pairs_fit(self, level):
        for route, band, still_open, offered in offers(level):
            if {len(packet) for packet in offered} != {2}:
                assert len(fitting_packets(route, band, still_open)[0]) < 3

    def test_they_leave_different_routes_wherever_three_such_sets_exist(self, level):
        for route, band, still_open, offered in offers(level):
            if (sets := len({leaves(still_open, packet) for packet in offered})) < 3:
                pairs, singles = fitting_packets(route, band, still_open)
                assert sets == len({*pairs, *singles})

    def test_they_differ_in_strength_where_the_band_allows(self, level):
        for route, band, still_open, offered in offers(level):
            if len({len(leaves(still_open, packet)) for packet in offered}) == 1:
                pairs, singles = fitting_packets(route, band, still_open)
                assert len({len(left) for left in pairs + singles}) == 1

    def test_they_come_in_random_order(self, level):
        strongest = Counter(
            min(range(3), key=lambda place: len(leaves(EVERY, offered[place])))
            for *_, offered in offers(level)[::3]
        )
        assert all(90 < strongest[place] < 150 for place in range(3))

    def test_all_four_families_turn_up_in_100_rounds(self, level):
        kinds = {fact.kind for *_, offered in offers(level)[:300] for packet in offered for fact in packet}
        for family in ({"has", "lacks"}, {"at", "not_at", "end", "middle"}, {"before"}, {"next_to", "apart"}):
            assert kinds & family

    def test_the_order_of_a_packets_words_tells_nothing_more(self, level):
        for *_, offered in offers(level):
            for packet in offered:
                assert list(packet) == sorted(packet, key=all_facts().index)
                assert all(fact.x < fact.y for fact in packet if fact.kind in ("next_to", "apart"))
