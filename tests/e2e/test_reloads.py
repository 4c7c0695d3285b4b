"""A reload after every single tap changes nothing."""

import json

import pytest

from e2e.matches import ONE_GAME_IN_CI, moments, moves, play_out, play_turn, put_on, start
from signaltable import games

FEWEST = {"pulse_trail": 4, "first_contact": 2}
ROUND_IS_OVER = {
    "pulse_trail": lambda state: state.deal > 1,
    "first_contact": lambda state: state.round > 1,
}


def reload_after_every_tap(tablet):
    """Each reload must land on the public table, from which one tap brings back the very same screen."""
    tap = tablet.tap

    def look():
        return tablet.page.evaluate("document.querySelector('main .body').textContent"), tablet.seat

    def tap_and_reload(action, arg=None):
        tap(action, arg)
        if tablet.screen != "reveal" and tablet.has("continue"):  # a reload does not stage a delivery again
            tap("continue")
        before = look()
        assert tablet.reload().seat is None
        if before[1] is not None:
            tap("lift")
        elif tablet.has("resume"):
            tap("resume")
        assert look() == before

    tablet.tap = tap_and_reload


def played(tablet, game, play, *, reloading):
    """The moves that `play` makes, the screen that it ends on, and the winners in the archive."""
    if reloading:
        reload_after_every_tap(tablet)
    play(tablet, game)
    vars(tablet).pop("tap", None)
    filed = json.loads(tablet.stored("archive") or "{}").get("entries", [])
    return moves(tablet, game), tablet.screen, [entry["winners"] for entry in filed]


def play_a_round(tablet, game):
    while not ROUND_IS_OVER[game](tablet.match(game).state):
        play_turn(tablet, game)


@pytest.mark.parametrize("game", ONE_GAME_IN_CI)
def test_one_round_and_the_ending(new_tablet, game):
    # Not during a look, which a reload ends.
    *_, near_the_end, _, _, _ = (
        match for match in moments(game, FEWEST[game]) if not (match.turn and match.turn.on_cover)
    )

    def results(*, reloading):
        tablet = start(new_tablet().open(), game, FEWEST[game])
        first_round = played(tablet, game, play_a_round, reloading=reloading)
        return first_round, played(put_on(tablet, near_the_end), game, play_out, reloading=reloading)

    assert results(reloading=True) == results(reloading=False)


@pytest.mark.long
@pytest.mark.parametrize("game", games.NAMES)
def test_a_whole_match(new_tablet, game):
    def result(*, reloading):
        return played(start(new_tablet().open(), game), game, play_out, reloading=reloading)

    assert result(reloading=True) == result(reloading=False)
