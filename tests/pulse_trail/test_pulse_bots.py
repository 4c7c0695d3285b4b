"""The bots, and the debrief that judges attempts as the best of them would."""

from functools import cache
from random import Random

import pytest

from pulse_trail.playing import RIGHT, ROUTES, is_true
from signaltable.core.players import Strength
from signaltable.games.pulse_trail.debrief import Verdict, debrief
from signaltable.games.pulse_trail.facts import Fact
from signaltable.games.pulse_trail.game import GAME
from signaltable.games.pulse_trail.rounds import Attempt, Pulse, Round
from signaltable.simulate import new_match, play_out, steps
from tools.benchmark.pulse_bots import awards, mean


@cache
def debriefs(strength):
    table, rng = new_match(GAME, 4, strength), Random(1)
    return [(round_, debrief(round_)) for _ in range(15) for round_ in play_out(table, rng).state.past]


def verdicts(strength):
    return [verdict for _, told in debriefs(strength) for pulse in told.pulses for verdict in pulse.verdicts]


def test_the_best_analyst_never_contradicts_a_fact_or_its_own_counts():
    assert all(verdict.odds for verdict in verdicts(Strength.EXPERT))


def test_the_best_operator_picks_the_packet_that_leaves_the_fewest_routes():
    for _, told in debriefs(Strength.EXPERT):
        assert all(len(pulse.left) == min(pulse.would_leave) for pulse in told.pulses)


@pytest.mark.parametrize("strength", [Strength.NOVICE, Strength.SKILLED])
def test_weaker_bots_overlook_facts_and_counts_but_never_repeat_a_route(strength):
    assert any(verdict.fact for verdict in verdicts(strength))
    assert any(verdict.count for verdict in verdicts(strength))
    for round_, _ in debriefs(strength):
        for seat in range(4):
            assert len(set(round_.attempts_of(seat))) == len(round_.attempts_of(seat))


@pytest.mark.long
def test_over_2000_rounds_the_best_bots_average_155_and_strengths_lie_15_apart():
    novice, skilled, expert = (mean(awards(strength, "standard")) for strength in Strength)
    assert expert >= 155
    assert novice + 15 <= skilled <= expert - 15


def test_bots_have_no_count_to_read():
    phases = {match.state.phase for match in steps(new_match(GAME, 4, Strength.SKILLED), Random(1))}
    assert phases == {"choose", "attempt", "gather", "reveal", "over"}


def test_the_debrief_shows_the_routes_left_and_what_each_packet_would_have_left():
    for round_, told in debriefs(Strength.NOVICE)[:10]:
        assert ROUTES[told.secret] == round_.route
        left = ROUTES
        for pulse, narrowing in zip(round_.pulses, told.pulses, strict=True):
            by_packet = [
                [route for route in left if all(is_true(fact.as_list(), route) for fact in packet)]
                for packet in pulse.offered
            ]
            left = by_packet[pulse.chosen]
            assert narrowing.would_leave == tuple(map(len, by_packet))
            assert [ROUTES[number] for number in sorted(narrowing.left)] == left


def test_the_debrief_gives_each_attempt_the_fact_or_count_that_it_contradicted_or_its_odds():
    first, second = (Fact("at", 0, p=0), Fact("at", 1, p=1)), (Fact("has", 2),)
    early = (
        Attempt(1, (0, 1, 4, 5), 2),
        Attempt(2, (0, 1, 2, 4), 3),
        Attempt(3),
        Attempt(4, (0, 5, 2, 3), 3),
    )
    late = (Attempt(1, (0, 1, 4, 2), 2), Attempt(2, RIGHT, 4), Attempt(3, (0, 1, 4, 3), 3), Attempt(4))
    pulses = (Pulse((first,) * 3, 0, False, early), Pulse((second,) * 3, 0, False, late))
    one, two = debrief(Round(0, route=RIGHT, pulses=pulses)).pulses
    assert one.verdicts == (
        Verdict(early[0], odds=12),
        Verdict(early[1], odds=12),
        Verdict(early[2]),
        Verdict(early[3], pulse=0, fact=first[1]),
    )
    assert two.verdicts == (
        Verdict(late[0], pulse=0, count=early[0]),
        Verdict(late[1], odds=2),
        Verdict(late[2], pulse=1, fact=second[0]),
        Verdict(late[3]),
    )
