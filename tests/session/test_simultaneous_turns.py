"""Several seats act at once, each with its own draft and clock. Shown on Pulse Trail's Analysts."""

from random import Random

import pytest

from pulse_trail.playing import POOL, RIGHT, WRONG, Play
from signaltable.core.turns import Tap
from signaltable.session.match_session import MatchSession
from signaltable.storage.progress import TurnProgress


class MemoryRecorder:
    def deal_and_save(self, match):
        return match.deal(POOL, Random(1))

    def save_progress(self, progress):
        self.progress = progress


@pytest.fixture
def recorder():
    return MemoryRecorder()


@pytest.fixture
def session(recorder):
    return MatchSession(Play().publish().match, TurnProgress(), recorder)


def turn_of(session, seat):
    (turn,) = (turn for turn in session.turns if turn.seat == seat)
    return turn


def tap(session, seat, action, *args):
    for arg in args or [""]:
        if confirmed := session.tap(seat, Tap(action, str(arg))):
            assert session.play(confirmed)


def run(session, milliseconds, *seats):
    turns = [turn_of(session, seat) for seat in seats]
    for turn in turns:
        session.start_clock(turn)
    session.advance(milliseconds, [turn.key for turn in turns], on_screen=True)


def seconds_left(session):
    return {turn.seat: session.clock(turn).seconds_left for turn in session.turns}


def test_every_waiting_analyst_has_a_turn_in_the_order_that_one_tablet_takes_them(session):
    assert [(turn.seat, turn.seconds) for turn in session.turns] == [(1, 30), (2, 30), (3, 30)]


def test_a_seats_draft_and_clock_outlast_the_moves_of_others(session):
    run(session, 12_000, 1, 3)
    tap(session, 1, "card", *RIGHT[:2])
    tap(session, 3, "card", *WRONG)
    tap(session, 3, "confirm")
    assert seconds_left(session) == {3: None, 1: 18, 2: 30}
    tap(session, 1, "card", *RIGHT[2:])
    tap(session, 1, "confirm")
    assert [session.view(seat).entered.hits for seat in (1, 3)] == [4, 2]


def test_each_seat_runs_out_of_time_on_its_own(session):
    run(session, 30_000, 2)
    assert [turn.seat for turn in session.turns if session.clock(turn).expired] == [2]
    assert session.play(turn_of(session, 2).timeout)
    assert (session.view(2).entered.route, session.view(1).entered, session.view(1).my_turn) == (
        None,
        None,
        True,
    )


def test_the_pulse_ends_when_the_last_seat_has_read_its_count_whoever_began(session):
    for seat in (3, 1, 2):
        tap(session, seat, "card", *WRONG)
        tap(session, seat, "confirm")
    for seat in (2, 3, 1):
        assert session.view(None).pulse == 1
        tap(session, seat, "pass")
    assert (session.view(None).pulse, session.view(None).phase) == (2, "choose")


def test_every_clock_and_draft_survives_a_reload(session, recorder):
    run(session, 5000, 2, 3)
    session.advance(4000, [turn_of(session, 3).key], on_screen=True)
    tap(session, 3, "card", 5)
    session.save_progress((), 0)
    reloaded = MatchSession(session.match, recorder.progress, recorder)
    assert seconds_left(reloaded) == {1: 30, 2: 25, 3: 21}
    assert reloaded.draft(3, reloaded.view(3)).cards == (5,)
