"""The game on one tablet."""

from random import Random

import pytest

from pulse_trail.playing import RIGHT, WRONG, Play
from pulse_trail.secrets_of_pulse_trail import redraw
from signaltable.games.pulse_trail.actions import Enter, Pass, TimeOut
from signaltable.games.pulse_trail.game import GAME
from signaltable.games.pulse_trail.rounds import Attempt, Pauses
from signaltable.simulate import new_match, steps


def test_the_table_shows_the_round_the_settled_totals_and_who_is_next():
    table = Play().round(1, 2, 0).go_on().publish().attempts(RIGHT).table
    assert (table.round, table.rounds, table.pulse, table.operator, table.actor) == (2, 4, 1, 1, 3)
    assert table.totals == (200, 300, 200, 0)


def test_the_tablet_goes_round_from_the_operators_left():
    play = Play().round(1, 1, 1).go_on().publish()
    assert [play.turn.seat, play.attempts(WRONG).turn.seat, play.attempts(WRONG).turn.seat] == [2, 3, 0]


def test_the_rules_take_analysts_in_any_order():
    play = Play().publish()
    play.do(Enter("1.1.attempt.3", 3, RIGHT))
    assert play.turn.seat == 3
    assert play.tap("pass").turn.seat == 1
    assert play.attempts(RIGHT, RIGHT).table.phase == "gather"


def test_the_reveal_shows_who_paused_and_for_how_long():
    play = Play()
    play.do(GAME.on_lift(play.state, play.turn.seat, 7)).publish()
    table = play.table
    play.do(GAME.on_lift(play.state, play.turn.seat, 5)).do(GAME.on_lift(play.state, play.turn.seat, 5))
    assert play.table == table
    assert play.refusal(play.match.log[-1])
    assert play.attempts(RIGHT, RIGHT, RIGHT).reveal().table.past[0].pauses == (
        Pauses(0, count=1, seconds=7),
        Pauses(1, count=2, seconds=10),
    )


def test_only_stopping_a_seats_clock_is_a_pause():
    assert GAME.on_lift(Play().state, 0, None) is None
    for play in (Play(tempo="relaxed"), Play().publish().enter(WRONG), Play().round(1, 1, 1)):
        assert GAME.on_lift(play.state, play.turn.seat, 5) is None


@pytest.mark.parametrize("seconds", [-5, 10**17])
def test_a_pause_of_any_length_can_be_logged(seconds):
    play = Play()
    assert play.refusal(GAME.on_lift(play.state, play.turn.seat, seconds)) is None


@pytest.mark.parametrize("taps", [[("card", *WRONG), ("confirm",), ("pass",)], None])
def test_a_bluff_has_the_same_turns_taps_clock_and_time_out(taps):
    def seen(first):
        play = Play().pulse(first, WRONG, WRONG).publish()
        yield play.turn, play.table
        for tap in taps or [None, ("pass",)]:
            play.tap(*tap) if tap else play.time_out()
            yield play.turn, play.table

    assert list(seen(RIGHT)) == list(seen(WRONG))


def test_a_bluff_is_logged_as_a_pass_and_never_scored_or_reported():
    play = Play().pulse(RIGHT, WRONG, WRONG).publish()
    assert play.view(1).bluffing
    play.tap("slot", 2, 3).tap("confirm")
    assert isinstance(play.match.log[-1], Pass)
    assert play.view(1).entered == Attempt(1, WRONG, hits=None)
    play.tap("pass").attempts(RIGHT, WRONG).pulse(None, WRONG, WRONG).reveal()
    (round_,) = GAME.report(play.state)["rounds"]
    assert [[each["seat"] for each in pulse["attempts"]] for pulse in round_["pulses"]] == [
        [1, 2, 3],
        [2, 3],
        [3],
    ]
    assert round_["points"][1] == 300


def test_reading_the_solving_count_is_not_yet_a_bluff():
    assert not Play().publish().enter(RIGHT).view(1).bluffing


@pytest.mark.parametrize("kind", [Enter, Pass])
@pytest.mark.parametrize("first", [RIGHT, WRONG])
def test_no_refusal_tells_who_has_solved(kind, first):
    play = Play().pulse(first, WRONG, WRONG).publish()
    play.do(kind(play.key, 1, RIGHT)).tap("pass").attempts(RIGHT, WRONG).pulse(WRONG, WRONG, WRONG)
    assert play.reveal().table.totals[1] == (300 if first == RIGHT else 200 if kind is Enter else 0)


def test_the_pulse_waits_for_a_bluff_unless_all_have_solved():
    assert Play().pulse(WRONG, WRONG, RIGHT).pulse(RIGHT, WRONG).turn.seat == 3
    assert Play().pulse(WRONG, WRONG, RIGHT).pulse(RIGHT, RIGHT).table.phase == "gather"


def test_an_attempt_is_four_cards_and_confirm_and_one_more_tap_passes_it_on():
    play = Play().publish().tap("card", *WRONG).tap("confirm")
    assert (play.turn.seat, bool(play.turn.follow_up), play.turn.seconds) == (1, True, None)
    assert (play.tap("pass").turn.seat, bool(play.turn.follow_up)) == (2, False)


def test_the_operators_selection_lasts_the_turn():
    play = Play().tap("packet", 2).tap("confirm").attempts(WRONG, WRONG, WRONG)
    assert play.draft(0).packet is None


def test_the_last_analyst_reads_and_passes_like_any_other_and_one_tap_starts_the_reveal():
    play, unsolved = Play().pulse(RIGHT, RIGHT).enter(RIGHT), Play().pulse(WRONG, WRONG).enter(WRONG)
    assert (play.turn, play.table) == (unsolved.turn, unsolved.table)
    assert (play.tap("pass").table.phase, play.turn.seat, play.turn.seconds) == ("gather", None, None)
    assert play.tap("reveal").table.phase == "reveal"


def test_past_reveals_stay_readable():
    play = Play().round(1, 2, 3)
    assert play.table.past == play.go_on().publish().table.past != ()


def test_the_brisk_tempo_gives_all_20_seconds_to_think_and_each_15_to_enter():
    play = Play(tempo="brisk")
    assert play.turn.seconds == 20
    assert (play.publish().table.phase, play.turn.seat, play.turn.seconds) == ("think", None, 20)
    assert (play.time_out().turn.seat, play.turn.seconds) == (1, 15)
    assert Play(tempo="brisk").publish().tap("ready").turn == play.turn


def test_the_relaxed_tempo_has_no_clocks():
    for match in steps(new_match(GAME, 4, tempo="relaxed"), Random(1)):
        if turn := match.turn:
            assert (turn.seconds, turn.timeout) == (None, None)
            assert match.play(TimeOut(turn.key)).cause == "no_clock"


def test_redrawn_secrets_differ_but_look_the_same_and_can_be_played_on():
    rng, differing = Random(1), set()
    for match in steps(new_match(GAME, 4), rng):
        for seat in (None, 1):
            state, other = match.state, redraw(match.state, seat, rng)
            assert (GAME.view(other, seat), GAME.turns(other)) == (GAME.view(state, seat), match.turns)
            assert not match.turn or GAME.apply(other, GAME.random_move(other, rng)).phase
            ours, theirs = vars(state) | vars(state.round), vars(other) | vars(other.round)
            differing |= {name for name in ours if ours[name] != theirs[name]}
    assert differing == {"queue", "round", "route", "offered", "pulses", "pauses", "entered"}
