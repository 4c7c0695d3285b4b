"""The game itself."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from pulse_trail.playing import POOL, RIGHT, ROUTES, WRONG, Play
from signaltable.core import codec
from signaltable.core.actions import Refusal
from signaltable.core.turns import Tap
from signaltable.games.pulse_trail.actions import Enter, Order, Pass, Publish
from signaltable.games.pulse_trail.draft import Draft
from signaltable.games.pulse_trail.game import GAME
from signaltable.games.pulse_trail.rounds import Attempt
from signaltable.games.pulse_trail.view import View
from signaltable.simulate import new_match, play_out, steps


@pytest.mark.parametrize("seats", range(4, 13))
def test_every_seat_is_operator_once_and_analyst_in_all_other_rounds(seats):
    rounds = play_out(new_match(GAME, seats), Random(seats)).state.past
    assert sorted(round_.operator for round_ in rounds) == list(range(seats))
    for round_ in rounds:
        assert {attempt.seat for attempt in round_.pulses[0].attempts} == {*range(seats)} - {round_.operator}


def test_the_order_of_operators_is_shuffled():
    state, rng = new_match(GAME, 4).state, Random(1)
    assert len({GAME.chance(state, POOL, rng) for _ in range(300)}) == 24


def test_each_round_has_a_new_panel_of_six_cards():
    match = play_out(new_match(GAME, 12), Random(1))
    cards = [card for round_ in match.state.past for card in round_.panel]
    assert len(set(cards)) == len(cards) == 72
    assert [card for action in match.log for card in GAME.cards(action)] == cards


def test_the_shortest_word_list_gives_each_round_other_cards_than_the_last():
    pool, play = replace(POOL, cards=POOL.cards[: GAME.fewest_words]), Play().round(1, 1, 1)
    state = replace(play.state, phase="deal", dealt=pool.cards)
    assert set(GAME.chance(state, pool, Random(1)).panel) == set(pool.cards[:6])


def test_all_360_routes_are_equally_likely():
    state, rng = new_match(GAME, 4).must_play(Order((0, 1, 2, 3))).state, Random(1)
    pool = replace(POOL, cards=POOL.cards[:6])
    drawn = Counter(GAME.chance(state, pool, rng).route for _ in range(7200))
    assert set(drawn) == set(ROUTES)
    assert sum((count - 20) ** 2 / 20 for count in drawn.values()) < 450  # chi-square's 99.9th percentile


def test_only_the_operator_sees_the_route():
    play = Play()
    assert [play.view(seat).route for seat in (0, 1, 2, 3, None)] == [RIGHT, None, None, None, None]


def test_the_operator_has_20_seconds_to_select_and_then_confirm_one_of_three_packets():
    play = Play()
    offered = play.view(0).offered
    assert (len(offered), play.turn.seat, play.turn.seconds) == (3, 0, 20)
    assert play.tap("confirm").tap("packet", 1, 2).table.packets == ()
    assert play.tap("confirm").table.packets == (offered[2],)


def test_the_operators_time_out_publishes_the_first_packet():
    play = Play().tap("packet", 2)
    first = play.view(0).offered[0]
    assert play.time_out().table.packets == (first,)
    assert (play.table.phase, play.turn.seat) == ("attempt", 1)
    assert play.attempts(RIGHT, RIGHT, RIGHT).reveal().table.past[0].pulses[0].timed_out


def test_an_analyst_has_30_seconds_to_arrange_four_cards_and_then_confirm():
    play = Play().publish()
    assert play.turn.seconds == 30
    assert play.tap("card", 5, 4, 3).tap("confirm").tap("card", 2).view(1).attempts == ()
    assert play.tap("confirm").view(1).attempts == (Attempt(1, (5, 4, 3, 2), 0),)


def test_an_analyst_has_one_attempt_a_pulse():
    play = Play().publish()
    key = play.key
    assert play.attempts(WRONG).refusal(Enter(key, 1, RIGHT)) == "not_now"


def test_an_unconfirmed_draft_is_a_miss_and_the_next_pulse_is_still_open():
    play = Play().publish().tap("card", *RIGHT).time_out()
    assert play.view(1).entered == Attempt(1, None, None)
    play.tap("pass").attempts(RIGHT, RIGHT).pulse(RIGHT)
    assert play.reveal().table.totals[1] == 200


@pytest.mark.parametrize(
    ("route", "count"), [((1, 0, 3, 2), 0), ((0, 2, 3, 1), 1), (WRONG, 2), ((0, 1, 2, 5), 3), (RIGHT, 4)]
)
def test_the_analyst_learns_how_many_cards_stand_in_the_right_place(route, count):
    view = Play().publish().enter(route).view(1)
    assert (view.entered, view.solved) == (Attempt(1, route, count), count == 4)


@pytest.mark.parametrize(("solves_on", "pulses"), [((1, 1, 1), 1), ((1, 2, 1), 2), ((1, 0, 1), 3)])
def test_the_reveal_comes_once_all_have_solved_or_after_pulse_3(solves_on, pulses):
    assert len(Play().round(*solves_on).table.past[0].pulses) == pulses


@pytest.mark.parametrize(
    ("solves_on", "points"),
    [
        ((1, 3, 0), (100, 300, 100, 0)),
        ((1, 2, 3, 0), (150, 300, 200, 100, 0)),
        ((3, 0, 0), (0, 100, 0, 0)),
        ((0, 3, 0, 2), (50, 0, 100, 0, 200)),
    ],
)
def test_analysts_score_by_pulse_and_the_operator_their_median(solves_on, points):
    table = Play(len(points)).round(*solves_on).table
    assert table.past[0].points == table.totals == points


def test_nobody_sees_anothers_attempts_or_results():
    solved, failed = Play().publish().enter(RIGHT), Play().publish().enter(None)
    for seat in (0, 2, 3, None):
        assert solved.view(seat) == failed.view(seat)


def test_only_the_operator_sees_the_offered_packets():
    play = Play()
    assert [len(play.view(seat).offered) for seat in (0, 1, 2, 3, None)] == [3, 0, 0, 0, 0]


def test_totals_move_only_when_the_reveal_starts():
    play = Play().pulse(RIGHT, RIGHT, RIGHT)
    assert (play.table.totals, play.table.past, GAME.report(play.state)["rounds"]) == ((0,) * 4, (), [])
    assert play.reveal().table.totals == (300,) * 4


@pytest.mark.parametrize("stranger", [-1, 4, "aliens"])
def test_a_spectator_sees_the_panel_and_the_published_packets(stranger):
    play = Play().publish()
    assert play.view(stranger) == play.table
    assert (len(play.table.panel), len(play.table.packets)) == (6, 1)


def test_a_spectator_can_do_nothing():
    ready = Draft(packet=0, places=RIGHT)
    for play in (Play(), Play().publish(), Play().publish().enter(WRONG)):
        for action in ("packet", "card", "slot", "mark", "confirm", "pass"):
            assert GAME.tap(play.table, ready, Tap(action, "1")) == (ready, None)


def test_the_reveal_lasts_15_seconds_and_can_be_skipped_after_4():
    play = Play().round(1, 1, 1)
    assert (play.turn.seat, play.turn.seconds, play.turn.min_wait) == (None, 15, 4)
    assert play.time_out().table.round == Play().round(1, 1, 1).tap("continue").table.round == 2


def test_the_reveal_shows_the_route_every_packet_attempt_miss_and_award():
    play = Play()
    offered = play.view(0).offered
    play.publish(1).attempts(RIGHT, WRONG, None).pulse(WRONG, RIGHT, WRONG).pulse(WRONG, WRONG, None)
    (shown,) = play.reveal().table.past
    assert (shown.route, shown.pulses[0].offered, shown.pulses[0].chosen) == (RIGHT, offered, 1)
    assert [pulse.attempts for pulse in shown.pulses] == [
        (Attempt(1, RIGHT, 4), Attempt(2, WRONG, 2), Attempt(3)),
        (Attempt(2, RIGHT, 4), Attempt(3, WRONG, 2)),
        (Attempt(3),),
    ]
    assert shown.points == (200, 300, 200, 0)


def test_the_saved_log_replays_to_the_same_state():
    table = new_match(GAME, 5, tempo="brisk")
    match = play_out(table, Random(1))
    saved = [codec.encode(action, tagged=True) for action in match.log]
    assert table.replay(map(codec.read_tagged(GAME.actions), saved)) == match


def test_views_survive_the_codec():
    for match in steps(new_match(GAME, 4), Random(1)):
        view = GAME.view(match.state, match.state.actor)
        assert codec.decode(View, codec.encode(view)) == view


def test_no_action_is_taken_twice():
    match = play_out(new_match(GAME, 4, tempo="brisk"), Random(1))
    for done, state in enumerate(match.history(), 1):
        assert all(isinstance(GAME.apply(state, action), Refusal) for action in match.log[:done])


def test_a_tap_from_an_earlier_pulse_is_stale():
    play = Play()
    late = [Publish(play.key, 0), Enter(play.publish().key, 1, RIGHT), Pass(play.key, 1, RIGHT)]
    play.attempts(WRONG, WRONG, WRONG)
    assert play.refusal(late[0]) == "stale"
    assert [play.publish().refusal(late[1]), play.refusal(late[2])] == ["stale", "stale"]


@pytest.mark.parametrize(("last_round", "winners"), [((1, 2, 2), (0,)), ((1, 2, 1), (0, 2, 3))])
def test_the_highest_total_wins_and_equal_leaders_share(last_round, winners):
    play = Play()
    for _ in range(3):
        play.round(1, 1, 1).go_on()
    assert play.round(*last_round).table.winners == ()
    assert play.go_on().turn is None
    assert play.table.winners == GAME.outcome(play.state).winners == winners
    assert not play.table.ended_early
