"""Leaving, coming back, ending early and dealing again."""

from dataclasses import replace

import pytest

from pulse_trail.playing import RIGHT, WRONG, Play
from signaltable.core.actions import ComeBack, DealAgain, EndEarly, HandToBot, Leave
from signaltable.core.players import Strength
from signaltable.games.pulse_trail.actions import CallOff, StepAway
from signaltable.games.pulse_trail.game import GAME


def test_a_seat_that_leaves_gets_no_more_hand_overs():
    play = Play().publish().host(Leave, 2)
    assert play.attempts(WRONG).turn.seat == 3
    assert play.attempts(WRONG).pulse(WRONG).turn.seat == 3


def test_leaving_on_ones_own_turn_passes_the_turn_on():
    assert Play().publish().host(Leave, 1).turn.seat == 2
    assert Play().publish().enter(WRONG).host(Leave, 1).turn.seat == 2
    table = Play().pulse(WRONG, WRONG).host(Leave, 3).table
    assert (table.phase, table.pulse) == ("choose", 2)


def test_a_turn_and_its_draft_are_kept_when_another_seat_leaves():
    play = Play().publish().tap("card", 4)
    turn = replace(play.turn, simultaneous=replace(play.turn.simultaneous, seats=(1, 2)))
    assert (play.host(Leave, 3).turn, play.draft(1).cards) == (turn, (4,))


def test_an_operator_who_leaves_publishes_first_packets_and_scores_nothing():
    play = Play().host(Leave, 0).attempts(WRONG, WRONG, WRONG).attempts(RIGHT, RIGHT, RIGHT).reveal()
    (shown,) = play.table.past
    assert [(pulse.chosen, pulse.timed_out) for pulse in shown.pulses] == [(0, True)] * 2
    assert (shown.points, shown.away) == ((0, 200, 200, 200), (0,))


def test_the_reveal_does_not_wait_for_a_seat_that_left():
    choosing = Play().pulse(RIGHT, RIGHT, WRONG)
    bluffing = Play().pulse(RIGHT, RIGHT, WRONG).publish()
    thinking = Play(tempo="brisk").publish().tap("ready").attempts(RIGHT, RIGHT, WRONG).publish()
    for play in (choosing, bluffing, thinking):
        assert play.host(Leave, 3).table.phase == "gather"
        assert play.reveal().table.totals == (300, 300, 300, 0)


def test_the_last_solver_still_reads_when_the_only_unsolved_seat_leaves():
    play = Play().pulse(RIGHT).enter(RIGHT).host(Leave, 3)
    assert (play.table.phase, play.tap("pass").table.phase) == ("read", "gather")


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_seat_that_solved_and_left_keeps_its_points_and_they_count_in_the_median(comes_back):
    play = Play().pulse(RIGHT, WRONG, WRONG).host(Leave, 1)
    if comes_back:
        play.host(ComeBack, 1)
    (shown,) = play.pulse(RIGHT, WRONG).pulse(WRONG, RIGHT).reveal().table.past
    assert (shown.points, shown.away) == ((200, 300, 200, 100), ())


def test_an_operator_who_sent_a_packet_and_left_keeps_the_median_of_that_round_only():
    play = Play().pulse(RIGHT, WRONG, WRONG).host(Leave, 0).attempts(WRONG, RIGHT, RIGHT).reveal()
    assert play.table.totals == (200, 300, 200, 200)
    assert play.go_on().round(1, 1).table.past[-1].away == (0,)


def test_an_operator_earns_nothing_by_packets_sent_while_away():
    play = Play().host(Leave, 0).host(ComeBack, 0).host(Leave, 0).attempts(RIGHT, RIGHT, RIGHT)
    assert play.reveal().table.totals == (0, 300, 300, 300)


def test_a_round_dealt_again_leaves_nothing_to_keep():
    play = Play().pulse(RIGHT, WRONG, WRONG).host(Leave, 1).host(DealAgain)
    assert play.round(2, 2).table.totals == (200, 0, 200, 200)


@pytest.mark.parametrize(("first", "totals"), [(RIGHT, (300, 300, 0, 0)), (WRONG, (0, 0, 0, 0))])
def test_a_round_that_every_analyst_has_left_is_revealed_whoever_solved(first, totals):
    play = Play().pulse(first, WRONG, WRONG)
    for seat in (1, 2, 3):
        play.host(Leave, seat).host(ComeBack, seat)
    assert play.reveal().table.totals == totals


def test_leaving_does_not_show_whether_the_seat_had_solved():
    solved, unsolved = (Play().pulse(first, WRONG, WRONG).host(Leave, 1) for first in (RIGHT, WRONG))
    assert (solved.table, solved.match.log[-1]) == (unsolved.table, unsolved.match.log[-1])


def test_a_logged_leave_still_forfeits_the_round():
    play = Play().pulse(RIGHT, WRONG, WRONG).pulse(WRONG, RIGHT, WRONG).pulse(WRONG, WRONG, RIGHT)
    assert play.logged(Leave, 1).reveal().table.totals == (150, 0, 200, 100)
    assert Play().pulse(RIGHT, RIGHT, RIGHT).logged(Leave, 0).reveal().table.totals == (0, 300, 300, 300)


def test_an_absent_seat_has_no_operator_round_and_cannot_win():
    play = Play().round(1, 0, 0).host(Leave, 1)
    assert play.table.rounds == 3
    play.go_on().round(3, 0).go_on().round(0, 0).go_on()
    assert [round_.operator for round_ in play.table.past] == [0, 2, 3]
    assert (play.table.totals, play.table.winners, play.table.ended_early) == ((0, 300, 50, 100), (3,), False)


def test_a_seat_comes_back_from_the_next_round():
    play = Play().host(Leave, 1).host(ComeBack, 1)
    assert (play.table.returning, play.table.rounds, play.table.players[1].away) == ((1,), 4, True)
    assert play.round(1, 1).table.totals == (300, 0, 300, 300)
    assert (play.go_on().table.operator, play.table.returning, play.table.players[1].away) == (1, (), False)


def test_a_seat_that_missed_its_operator_round_gets_it_on_coming_back():
    play = Play().host(Leave, 1).round(1, 1).go_on()
    assert play.table.operator == 2
    assert play.host(ComeBack, 1).round(1, 1).go_on().table.operator == 1


def test_a_seat_can_leave_again_before_it_is_back():
    play = Play().host(Leave, 1).host(ComeBack, 1).host(Leave, 1)
    assert play.round(1, 1).go_on().table.players[1].away


def test_ending_early_keeps_the_finished_rounds_only():
    table = Play().round(1, 2, 3).go_on().pulse(RIGHT, RIGHT, WRONG).host(EndEarly).table
    assert (table.phase, table.ended_early, len(table.past)) == ("over", True, 1)
    assert (table.totals, table.winners) == ((200, 300, 200, 100), (1,))


def test_with_no_finished_round_nobody_wins():
    play = Play().publish().host(EndEarly)
    assert (play.turn, play.table.winners, GAME.report(play.state)["rounds"]) == (None, (), [])


def scoreless():
    return Play().round(0, 0, 0)


def test_an_early_end_with_no_points_has_no_winner():
    awaiting_reveal = Play().pulse(*[WRONG] * 3).pulse(*[WRONG] * 3).pulse(*[WRONG] * 3)
    for play in (
        scoreless().host(EndEarly),
        scoreless().go_on().host(EndEarly),
        scoreless().host(Leave, 1).host(Leave, 2),
        awaiting_reveal.host(EndEarly),
        Play().round(1, 0, 0).host(Leave, 1).host(EndEarly),
    ):
        assert (play.turn, len(play.table.past), play.table.winners) == (None, 1, ())


def test_a_match_with_points_cannot_be_called_off():
    play = Play().round(1, 0, 0)
    assert play.refusal(CallOff(play.key)) == "not_now"


def test_a_logged_early_end_with_no_points_keeps_its_winners():
    assert scoreless().logged(EndEarly).table.winners == (0, 1, 2, 3)
    assert scoreless().logged(Leave, 1).logged(Leave, 2).table.winners == (0, 3)


def test_ending_in_the_last_reveal_is_not_early():
    play = Play()
    for _ in range(3):
        play.round(1, 1, 1).go_on()
    assert not play.round(1, 1, 1).host(EndEarly).table.ended_early


def test_the_match_ends_when_fewer_than_three_seats_remain():
    play = Play().round(1, 2, 3).go_on().host(Leave, 1)
    assert play.turn
    assert (play.host(Leave, 3).turn, play.table.ended_early, play.table.winners) == (None, True, (0, 2))


def test_seats_waiting_to_come_back_count_as_remaining():
    play = Play()
    for seat in (1, 2):
        play.host(Leave, seat).host(ComeBack, seat)
    table = play.host(Leave, 3).table
    assert (table.phase, table.operator, table.past) == ("choose", 1, ())


def test_a_bot_takes_over_a_seat_with_its_points_and_its_turn():
    play = Play().round(1, 2, 3).go_on()
    turn = play.turn
    table = play.host(HandToBot, 1, Strength.SKILLED).table
    assert (table.players[1].bot, table.totals[1], play.turn) == (Strength.SKILLED, 300, turn)


def test_a_bot_that_takes_over_from_a_reader_hands_on():
    assert Play().publish().enter(WRONG).host(HandToBot, 1, Strength.SKILLED).turn.seat == 2


def test_a_bot_takes_over_an_absent_seat_from_the_next_round():
    play = Play().host(Leave, 1).host(HandToBot, 1, Strength.NOVICE).round(1, 1).go_on()
    assert (play.turn.actor, play.table.players[1].bot) == (1, Strength.NOVICE)


def test_the_round_is_dealt_again_with_the_same_operator():
    play = Play().round(1, 1, 1).go_on().publish().tap("mark", 3).enter(RIGHT)
    before, after = play.table, play.host(DealAgain).table
    assert (after.operator, after.round, after.rounds, after.totals) == (1, 2, 4, before.totals)
    assert (after.phase, after.pulse, after.packets) == ("choose", 1, ())
    assert not set(before.panel) & set(after.panel)
    assert (play.view(2).attempts, play.view(2).solved, play.draft(2).marks) == ((), False, ())


def test_a_revealed_round_is_not_dealt_again():
    play = Play().round(1, 1, 1)
    assert play.refusal(DealAgain(play.key)) == "not_now"


@pytest.mark.parametrize(
    "asked",
    [
        (Leave, 2),
        (StepAway, 2),
        (CallOff,),
        (ComeBack, 4),
        (HandToBot, 2, Strength.SKILLED),
        (HandToBot, 4, Strength.SKILLED),
        (DealAgain,),
        (EndEarly,),
    ],
)
def test_a_repeated_host_action_is_refused(asked):
    play = Play(5).host(Leave, 4)
    action = asked[0](play.key, *asked[1:])
    assert play.do(action).refusal(action)
