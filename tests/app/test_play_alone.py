"""Play with bots: one tap from Home, with bots seated."""

import pytest

from signaltable import games
from signaltable.games.pulse_trail.actions import Enter, Pass
from tools.headless import HeadlessApp

WITH_PLAY_ALONE = [name for name in games.main_games() if games.load(name).bots.alone]


@pytest.mark.parametrize("game", WITH_PLAY_ALONE)
def test_one_tap_starts_a_match_with_bots_and_leaves_the_party_and_its_options(game):
    app = HeadlessApp().start(game, ("level", "hard"), player_count=5).play()
    app.tap("home")
    before = app.party, app.setup(game).options
    app.tap("play-alone", game)
    assert [player.bot for player in app.match.players].count(None) == 1
    assert app.play().screen == "final"
    app.tap("rematch")
    app.play()
    assert (app.party, app.setup(game).options) == before


@pytest.mark.parametrize("game", WITH_PLAY_ALONE)
def test_it_asks_before_replacing_a_match_in_progress(game):
    app = HeadlessApp().start(game).play(2)
    log = app.match.log
    app.settle()
    app.send("home")
    app.tap("play-alone", game)
    app.tap("back")
    app.tap("resume-game", game)
    assert app.match.log == log
    app.settle()
    app.send("home")
    app.tap("play-alone", game)
    app.tap("start")
    assert any(player.bot for player in app.match.players)


def test_the_only_person_never_bluffs():
    app = HeadlessApp()
    app.tap("play-alone", "pulse_trail")
    while turn := app.match.turn:
        state = app.match.state
        if turn.seat == 0 and state.phase == "attempt":
            assert 0 not in state.round.solved
            app.tablet.play(Enter(turn.key, 0, state.round.route))
        else:
            app.play(1)
    assert any(isinstance(action, Pass) and action.seat == 0 for action in app.match.log)
