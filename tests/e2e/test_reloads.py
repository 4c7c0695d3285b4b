"""A real reload changes nothing. app/test_reloads.py reloads after every tap of whole matches."""

import pytest

from e2e.matches import ONE_GAME_IN_CI, moments, play_out, play_turn, put_on, start
from e2e.reloading import always, played
from tools.headless import with_setup

FEWEST = {"pulse_trail": 4, "first_contact": 2}
ROUND_IS_OVER = {
    "pulse_trail": lambda state: state.deal > 1,
    "first_contact": lambda state: state.round > 1,
}


def play_a_round(tablet, game):
    while not ROUND_IS_OVER[game](tablet.match(game).state):
        play_turn(tablet, game)


def first_of_each_kind():
    """Chooses the first tap that leads to each screen, and the first that only changes a draft."""
    met = set()

    def is_first(action, screen):
        is_new = (kind := (screen, action in ("card", "cell"))) not in met
        met.add(kind)
        return is_new

    return is_first


@pytest.mark.parametrize("game", ONE_GAME_IN_CI)
def test_one_round_and_the_ending(tablet, game):
    # Not during a look, which a reload ends.
    *_, near_the_end, _, _, _ = (
        match
        for match in moments(game, FEWEST[game])
        if not (match.turn and match.turn.follow_up and match.turn.follow_up.ends_when_covered)
    )

    def results(reloads):
        start(tablet.start_afresh(), game, FEWEST[game])
        first_round = played(tablet, game, play_a_round, reloads)
        return first_round, played(put_on(tablet, near_the_end), game, play_out, reloads)

    assert results(first_of_each_kind()) == results(None)


@pytest.mark.long
@pytest.mark.parametrize("game", with_setup())
def test_a_whole_match(new_tablet, game):
    def result(reloads):
        return played(start(new_tablet().open(), game), game, play_out, reloads)

    assert result(always) == result(None)
