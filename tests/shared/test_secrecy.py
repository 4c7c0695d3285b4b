"""Change what a seat may not know, and nothing that it gets changes.

Each game brings `redraw(state, seat, rng)` in tests/GAME/secrets_of_GAME.py.
"""

from dataclasses import replace
from importlib import import_module
from itertools import pairwise
from random import Random

import pytest

from signaltable import games
from signaltable.session.match_session import MatchSession
from signaltable.session.tablet import PassAndPlay
from signaltable.shell.navigation import Open
from signaltable.shell.places import Playing
from signaltable.simulate import new_match, steps
from signaltable.storage.progress import TurnProgress
from signaltable.ui.context import rendering
from signaltable.ui.match import match_page
from tools.headless import HeadlessApp


class MemoryRecorder:
    def deal_and_save(self, match):
        return match

    def save_progress(self, progress):
        self.progress = progress


def redraw(match, seat, rng):
    name = match.game.name
    return replace(match, state=import_module(f"{name}.secrets_of_{name}").redraw(match.state, seat, rng))


def moments(name, seed, bot=None, **options):
    game = games.load(name)
    match = new_match(game, 4 + seed % 2, bot, level=game.levels[seed % len(game.levels)], **options)
    return [match for match in steps(match, Random(seed)) if match.turn]


def page(match, seat, progress=None):
    """The curtain, or the screen of the seat whose turn it is."""
    session = MatchSession(match, progress or TurnProgress(), MemoryRecorder())
    tablet = PassAndPlay(session, HeadlessApp(), resumed=True)
    if seat is not None:
        tablet.lift()
    with rendering(language="ru"):
        return match_page(tablet.model(), hints=True)


def scribble(match, rng):
    """The progress after the acting seat has spent some time and tapped about, confirming nothing."""
    recorder, app = MemoryRecorder(), HeadlessApp()
    tablet = PassAndPlay(MatchSession(match, TurnProgress(), recorder), app, resumed=True)
    app.shell.navigate(Open(Playing(tablet, recorder)))
    tablet.lift()
    app.wait(rng.randrange(700, 9000))
    drafting = [tap for tap in app.controls() if tap[1].isalnum() and tap[0] not in ("language", "hints")]
    for tap in rng.sample(drafting, min(4, len(drafting))):
        app.send(*tap)
    return recorder.progress


@pytest.mark.parametrize(
    ("name", "seed", "options"),
    [
        *((name, seed, {}) for name in games.NAMES for seed in range(3)),
        ("first_contact", 0, {"expedition": True}),
    ],
)
def test_a_seat_gets_the_same_view_and_page_whatever_it_may_not_know(name, seed, options):
    rng, changed = Random(seed), 0
    for match in moments(name, seed, **options):
        game, turn = match.game, match.turn
        for seat in (None, turn.seat, *range(len(match.players))):
            other = redraw(match, seat, rng)
            changed += other.state != match.state
            assert game.view(other.state, seat) == game.view(match.state, seat)
            assert (other.turn.key, other.turn.seat, other.turn.seconds) == (
                turn.key,
                turn.seat,
                turn.seconds,
            )
            if seat in (None, turn.seat):
                assert page(other, seat) == page(match, seat)
    assert changed > 20


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", games.NAMES)
def test_a_table_that_is_laid_out_early_depends_on_nothing_that_the_mover_may_not_know(name, seed):
    def early(match, move):
        after = match.must_play(move)
        return game.is_foreseeable(match.state, after.state) and game.view(after.state, None)

    game, rng, laid_out = games.load(name), Random(seed), 0
    for match in moments(name, seed):
        move = game.random_move(match.state, rng)
        if match.turn.seat is not None:
            table = early(match, move)
            assert table == early(redraw(match, match.turn.seat, rng), move)
            laid_out += bool(table)
    assert laid_out > 5


@pytest.mark.parametrize("name", games.NAMES)
def test_one_seats_draft_marks_and_clock_reach_no_other(name):
    rng, private = Random(1), [match for match in moments(name, 1) if match.turn.seat is not None][:25]
    own_differs = 0
    for match, later in pairwise(private):
        progress = scribble(match, rng)
        own_differs += page(match, match.turn.seat, progress) != page(match, match.turn.seat)
        assert page(match, None, progress) == page(match, None)
        if later.turn.seat != match.turn.seat:
            assert page(later, later.turn.seat, progress) == page(later, later.turn.seat)
    assert own_differs > 3


@pytest.mark.parametrize("bot", ["novice", "expert"])
@pytest.mark.parametrize("name", games.NAMES)
def test_a_bot_makes_the_same_move_whatever_it_may_not_know(name, bot):
    rng, moves = Random(1), 0
    for match in moments(name, 1, bot):
        if (seat := match.turn.actor) is not None:
            views = [match.game.view(each.state, seat) for each in (match, redraw(match, seat, rng))]
            assert match.game.bot_move(views[0], seat, Random(7)) == match.game.bot_move(
                views[1], seat, Random(7)
            )
            moves += 1
    assert moves > 10
