"""Change what a seat may not know, and nothing that it gets changes.

Each game brings `redraw(state, seat, rng)` in tests/GAME/secrets_of_GAME.py.
"""

from dataclasses import replace
from importlib import import_module
from itertools import pairwise
from random import Random

import pytest

from signaltable import games
from signaltable.simulate import sit_down, steps
from signaltable.table.desk import Desk
from signaltable.table.sitting import Sitting
from signaltable.table.table import MATCH
from signaltable.ui.ambient import drawing
from signaltable.ui.match import match_page
from table.bench import Bench


class NoKeeper:
    def advance(self, match):
        return match

    def keep(self, desk):
        self.desk = desk


def redraw(match, seat, rng):
    name = match.game.name
    return replace(match, state=import_module(f"{name}.secrets_of_{name}").redraw(match.state, seat, rng))


def moments(name, seed, bot=None):
    game = games.load(name)
    match = sit_down(game, 4 + seed % 2, bot, level=game.levels[seed % len(game.levels)])
    return [match for match in steps(match, Random(seed)) if match.turn]


def page(match, seat, desk=None):
    """The curtain, or the screen of the seat whose turn it is."""
    sitting = Sitting(match, desk or Desk(), NoKeeper(), Bench(), resumed=True)
    if seat is not None:
        sitting.lift()
    with drawing(language="ru"):
        return match_page(sitting.stage(), hints=True)


def scribble(match, rng):
    """The desk after the seat whose turn it is has spent some time and tapped about, confirming nothing."""
    keeper, bench = NoKeeper(), Bench()
    bench.table.sitting = sitting = Sitting(match, Desk(), keeper, bench, resumed=True)
    bench.table.places.append(MATCH)
    sitting.lift()
    bench.wait(rng.randrange(700, 9000))
    drafting = [tap for tap in bench.controls() if tap[1].isalnum() and tap[0] not in ("language", "hints")]
    for tap in rng.sample(drafting, min(4, len(drafting))):
        bench.send(*tap)
    return keeper.desk


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", games.NAMES)
def test_a_seat_gets_the_same_view_and_page_whatever_it_may_not_know(name, seed):
    rng, changed = Random(seed), 0
    for match in moments(name, seed):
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


@pytest.mark.parametrize("name", games.NAMES)
def test_one_seats_draft_marks_and_clock_reach_no_other(name):
    rng, private = Random(1), [match for match in moments(name, 1) if match.turn.seat is not None][:25]
    own_differs = 0
    for match, later in pairwise(private):
        desk = scribble(match, rng)
        own_differs += page(match, match.turn.seat, desk) != page(match, match.turn.seat)
        assert page(match, None, desk) == page(match, None)
        if later.turn.seat != match.turn.seat:
            assert page(later, later.turn.seat, desk) == page(later, later.turn.seat)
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
