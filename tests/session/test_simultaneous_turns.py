"""Several seats act at once, each with its own draft and clock. Shown on Pulse Trail's Analysts."""

import pytest

from pulse_trail.playing import POOL, RIGHT, WRONG, Play
from session.memory import MemoryRecorder
from signaltable.core.turns import Tap, Viewpoint
from signaltable.session.open_match import OpenMatch
from signaltable.session.runner import MatchRunner
from signaltable.session.waiting import Waiting


@pytest.fixture
def recorder():
    return MemoryRecorder(pool=POOL)


@pytest.fixture
def runner(recorder):
    return MatchRunner(Play().publish().match, recorder, 0)


@pytest.fixture
def tap(runner):
    """As the tablet does, but for any seat."""
    drafts = runner.drafts

    def tap(seat, action, *args):
        for arg in args or [""]:
            seen = view(runner, seat)
            draft, move = runner.match.game.tap(seen, drafts.get(seat, seen), Tap(action, str(arg)))
            drafts.save(seat, draft)
            if move:
                runner.submit(Viewpoint(seat), move)

    return tap


def view(runner, seat=None):
    return runner.model_for(Viewpoint(seat)).view


def run(runner, milliseconds, *seats):
    for seat in seats:
        runner.set_present(Viewpoint(seat), True)
    runner.tick(runner.clocks.now + milliseconds)
    for seat in seats:
        runner.set_present(Viewpoint(seat), False)


def seconds_left(runner):
    return {turn.seat: runner.model_for(Viewpoint(turn.seat)).seconds for turn in runner.match.turns}


def test_every_waiting_analyst_has_a_turn_in_the_order_that_one_tablet_takes_them(runner):
    assert [(turn.seat, turn.seconds) for turn in runner.match.turns] == [(1, 30), (2, 30), (3, 30)]


def test_a_seats_draft_and_clock_outlast_the_moves_of_others(runner, tap):
    run(runner, 12_000, 1, 3)
    tap(1, "card", *RIGHT[:2])
    tap(3, "card", *WRONG)
    tap(3, "confirm")
    assert seconds_left(runner) == {3: None, 1: 18, 2: 30}
    tap(1, "card", *RIGHT[2:])
    tap(1, "confirm")
    assert [view(runner, seat).entered.hits for seat in (1, 3)] == [4, 2]


def test_each_seat_runs_out_of_time_on_its_own(runner):
    run(runner, 30_000, 2)
    assert (
        view(runner, 2).entered.route,
        view(runner, 1).entered,
        view(runner, 1).my_turn,
    ) == (
        None,
        None,
        True,
    )


def test_the_pulse_ends_when_the_last_seat_has_read_its_count_whoever_began(runner, tap):
    for seat in (3, 1, 2):
        tap(seat, "card", *WRONG)
        tap(seat, "confirm")
    for seat in (2, 3, 1):
        assert view(runner).pulse == 1
        tap(seat, "pass")
    assert (view(runner).pulse, view(runner).phase) == (2, "choose")


def test_every_clock_and_draft_survives_a_reload(runner, recorder, tap):
    run(runner, 5000, 2, 3)
    run(runner, 4000, 3)
    tap(3, "card", 5)
    reloaded = OpenMatch(runner.match, recorder, 0, resumed=True)
    assert seconds_left(reloaded) == {1: 30, 2: 25, 3: 21}
    assert reloaded.model_for(Viewpoint(3)).draft.cards == (5,)


def test_the_revision_rises_with_everything_but_a_clock(recorder):
    match = OpenMatch(Play().publish().match, recorder, 0, resumed=False)
    match.tablet.lift()
    revisions, phone = [match.revision], frozenset({2})
    match.tablet.tick(5000)
    assert (match.revision, seconds_left(match)[1]) == (revisions[0], 25)
    for change in (
        lambda: match.tablet.tap(Tap("card", "0")),
        lambda: match.tablet.open_tab("round:0"),
        lambda: match.phones.update(5000, frozenset(), frozenset(), {Waiting.FOR_TABLET}),
        lambda: match.phones.update(5000, phone, frozenset(), {Waiting.FOR_TABLET}),
        lambda: match.phones.update(5000, phone, phone, {Waiting.FOR_TABLET}),
        lambda: match.tablet.tick(30_000),
    ):
        change()
        revisions.append(match.revision)
    assert revisions == sorted(set(revisions))
