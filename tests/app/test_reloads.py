"""A reload after every single tap changes nothing."""

import pytest

from app.headless_tablet import HeadlessTablet
from e2e.matches import play_out, start
from e2e.reloading import always, played
from signaltable import games


@pytest.mark.parametrize("game", games.playable())
def test_a_whole_match(game):
    def result(reloads):
        return played(start(HeadlessTablet(), game), game, play_out, reloads)

    assert result(always) == result(None)
