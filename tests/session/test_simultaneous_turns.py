"""Several seats act at once, each with its own draft and clock. Shown on Pulse Trail's Analysts."""

import pytest

from pulse_trail.playing import POOL, RIGHT, WRONG, Play
from session.memory import MemoryRecorder
from signaltable.core.turns import TABLE, Tap, Viewpoint
from signaltable.session.runner import MatchRunner


@pytest.fixture
def recorder():
    return MemoryRecorder(pool=POOL)


@pytest.fixture
def runner(recorder):
    return MatchRunner(Play().publish().match, recorder, 0)


def tap(runner, seat, action, *args):
    for arg in args or [""]:
        runner.tap(Viewpoint(seat), Tap(action, str(arg)))


def run(runner, milliseconds, *seats):
    for seat in seats:
        runner.set_present(Viewpoint(seat), True)
    runner.tick(runner.now + milliseconds)
    for seat in seats:
        runner.set_present(Viewpoint(seat), False)


def seconds_left(runner):
    return {turn.seat: runner.model_for(Viewpoint(turn.seat)).seconds for turn in runner.match.turns}


def test_every_waiting_analyst_has_a_turn_in_the_order_that_one_tablet_takes_them(runner):
    assert [(turn.seat, turn.seconds) for turn in runner.match.turns] == [(1, 30), (2, 30), (3, 30)]


def test_a_seats_draft_and_clock_outlast_the_moves_of_others(runner):
    run(runner, 12_000, 1, 3)
    tap(runner, 1, "card", *RIGHT[:2])
    tap(runner, 3, "card", *WRONG)
    tap(runner, 3, "confirm")
    assert seconds_left(runner) == {3: None, 1: 18, 2: 30}
    tap(runner, 1, "card", *RIGHT[2:])
    tap(runner, 1, "confirm")
    assert [runner.view(Viewpoint(seat)).entered.hits for seat in (1, 3)] == [4, 2]


def test_each_seat_runs_out_of_time_on_its_own(runner):
    run(runner, 30_000, 2)
    assert (
        runner.view(Viewpoint(2)).entered.route,
        runner.view(Viewpoint(1)).entered,
        runner.view(Viewpoint(1)).my_turn,
    ) == (
        None,
        None,
        True,
    )


def test_the_pulse_ends_when_the_last_seat_has_read_its_count_whoever_began(runner):
    for seat in (3, 1, 2):
        tap(runner, seat, "card", *WRONG)
        tap(runner, seat, "confirm")
    for seat in (2, 3, 1):
        assert runner.view(TABLE).pulse == 1
        tap(runner, seat, "pass")
    assert (runner.view(TABLE).pulse, runner.view(TABLE).phase) == (2, "choose")


def test_every_clock_and_draft_survives_a_reload(runner, recorder):
    run(runner, 5000, 2, 3)
    run(runner, 4000, 3)
    tap(runner, 3, "card", 5)
    reloaded = MatchRunner(runner.match, recorder, 0)
    assert seconds_left(reloaded) == {1: 30, 2: 25, 3: 21}
    assert reloaded.model_for(Viewpoint(3)).draft.cards == (5,)


def test_the_revision_rises_with_everything_but_a_clock(runner):
    runner.set_present(Viewpoint(1), True)
    revisions = [runner.revision]
    runner.tick(5000)
    assert (runner.revision, seconds_left(runner)[1]) == (revisions[0], 25)
    for change in (
        lambda: tap(runner, 1, "card", 0),
        lambda: runner.open_tab(TABLE, "round:0"),
        lambda: runner.set_waiting("resume", True),
        lambda: runner.set_phones(frozenset({2})),
        lambda: runner.set_present(Viewpoint(2, on_phone=True), True),
        lambda: runner.tick(30_000),
    ):
        change()
        revisions.append(runner.revision)
    assert revisions == sorted(set(revisions))
