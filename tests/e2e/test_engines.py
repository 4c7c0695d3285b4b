"""Whole games in the other two engines. WebKit is the iPad's."""

import pytest

from e2e import engines
from e2e.hand_clock import HandClockTablet
from e2e.matches import play_each_variant, play_out, start, uncover
from signaltable import games


@pytest.mark.parametrize("engine", [engines.webkit, pytest.param(engines.firefox, marks=pytest.mark.long)])
def test_a_whole_game_of_each_kind(playwright, site, engine):
    with engine(playwright) as page:
        tablet = HandClockTablet(page, site).open()
        for game in games.main_games():
            seat = uncover(start(tablet, game, games.load(game).player_counts[0]), game).seat
            assert tablet.reload().seat is None
            assert uncover(tablet, game).seat == seat
            play_out(tablet, game)
            match = tablet.match(game)
            winners = [match.players[seat].name for seat in match.game.outcome(match.state).winners]
            assert winners
            assert all(name in tablet.text for name in winners)
            tablet.tap("home")
        play_each_variant(tablet)
        assert tablet.errors == []


@pytest.mark.long
def test_firefox_plays_with_cookies_off(playwright, site):
    with engines.firefox(playwright, {"network.cookie.cookieBehavior": 2}) as page:
        tablet = start(HandClockTablet(page, site).open(), "pulse_trail")
        tablet.tap("lift")
        assert (tablet.screen, "Not being saved" in tablet.text, tablet.errors) == ("operator", True, [])
