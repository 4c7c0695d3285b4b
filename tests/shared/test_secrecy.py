"""Change what a seat may not know, and nothing that it gets changes.

Each game brings `redraw(state, seat, rng)` in tests/GAME/secrets_of_GAME.py.
"""

from dataclasses import replace
from importlib import import_module
from itertools import pairwise
from random import Random

import pytest

from session.memory import MemoryRecorder
from signaltable import games
from signaltable.core.players import Strength
from signaltable.session.open_match import OpenMatch
from signaltable.shell.navigation import Open
from signaltable.shell.places import Playing
from signaltable.simulate import new_match, steps
from signaltable.ui.context import rendering
from signaltable.ui.match import match_page
from tools.headless import HeadlessApp, with_setup


def redraw(match, seat, rng):
    name = match.game.name
    return replace(match, state=import_module(f"{name}.secrets_of_{name}").redraw(match.state, seat, rng))


def moments(name, seed, bot=None, **options):
    game = games.load(name)
    level = {"level": game.levels[seed % len(game.levels)]} if game.levels else {}
    match = new_match(game, 4 + seed % 2, bot, **level, **options)
    return [match for match in steps(match, Random(seed)) if match.turn]


def page(match, seat, progress=None):
    """The curtain, or the screen of the seat whose turn it is."""
    tablet = OpenMatch(match, MemoryRecorder(progress), 0, resumed=True).tablet
    if seat is not None:
        tablet.lift()
    with rendering(language="ru"):
        return match_page(tablet.model(), hints=True)


def scribble(match, rng):
    """The progress after the acting seat has spent some time and tapped about, confirming nothing."""
    recorder, app = MemoryRecorder(), HeadlessApp()
    open_match = OpenMatch(match, recorder, app.now(), resumed=True)
    app.shell.navigate(Open(Playing(open_match)))
    open_match.tablet.lift()
    app.wait(rng.randrange(700, 9000))
    drafting = [tap for tap in app.controls() if tap[1].isalnum() and tap[0] not in ("language", "hints")]
    for tap in rng.sample(drafting, min(4, len(drafting))):
        app.send(*tap)
    return recorder.progress


@pytest.mark.parametrize(
    ("name", "seed", "options"),
    [
        *((name, seed, {}) for name in with_setup() for seed in range(3)),
        *(("missions", 1, {"mission": mission}) for mission in (1, 5, 6, 9, 10, 12)),
        ("daily", 0, {}),
        ("first_contact", 0, {"expedition": True}),
        ("open_table", 0, {"form": "teams"}),
        ("open_table", 0, {"facts_only": True}),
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


@pytest.mark.parametrize("name", with_setup())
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


@pytest.mark.parametrize("bot", [Strength.NOVICE, Strength.EXPERT])
@pytest.mark.parametrize("name", games.playable())
def test_a_bot_makes_the_same_move_whatever_it_may_not_know(name, bot):
    rng, moves = Random(1), 0
    for match in moments(name, 1, bot):
        if (seat := match.turn.actor) is not None:
            views = [match.game.view(each.state, seat) for each in (match, redraw(match, seat, rng))]
            assert match.game.bots.move(views[0], seat, Random(7)) == match.game.bots.move(
                views[1], seat, Random(7)
            )
            moves += 1
    assert moves > 10
