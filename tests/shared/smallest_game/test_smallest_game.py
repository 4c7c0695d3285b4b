"""A game with only rules, views and taps is whole: it is set up, saved, watched, counted and replayed."""

from pathlib import Path
from random import Random

import pytest

from app.tablets import export, go, take, wins
from signaltable import games, ui
from signaltable.session import snapshot
from signaltable.shell import ahead
from signaltable.ui.spectator import spectator_page
from tools.headless import HeadlessApp
from tools.headless_room import Board

GAME = "odd_one_out"


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    for package, folder in ((games, "games"), (ui, "ui")):
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(Path(__file__).with_name(folder))])
    monkeypatch.setitem(games.REGISTER, GAME, games.Entry())


@pytest.fixture
def streaks(monkeypatch):
    """A tablet on the map of the smallest variant."""
    monkeypatch.setitem(games.REGISTER, "streaks", games.Entry(variant_of=GAME))
    return go(HeadlessApp(), "streaks")


def pick(app, *sides):
    for side in sides:
        app.tap("lift")
        app.tap("pick", side)
    return app


def test_its_set_up_is_made_ready_between_taps():
    app = HeadlessApp()
    models = filter(None, ahead.next_models(app.shell.place, app.shell.context))
    assert GAME in [model.setup.game.name for model in models]


def test_it_is_played_behind_the_curtain_through_a_reload_and_its_win_counts():
    app = pick(HeadlessApp().start(GAME), "heads", "tails")
    app.reload()
    assert (app.screen, "tails" in app.html) == ("table", False)
    pick(app, "heads", "heads")
    assert ("Won: Owl" in app.html, wins(app)) == (True, {"Owl": 1})
    assert (
        "Won: Owl"
        in spectator_page(snapshot.patched(None, snapshot.changes(None, app.model(), {})), "en").html
    )
    app.tap("rematch")
    assert app.screen == "table"


def test_it_is_exported_and_replayed_on_another_tablet():
    app = pick(HeadlessApp().start(GAME), "tails", "heads", "heads", "heads")
    other = go(take(HeadlessApp(seed=2), export(go(app, "home"))), "archive")
    other.tap("watch")
    other.tap(*other.controls()[-1])  # the last turn
    other.tap("report")
    assert ("Won: Fox" in other.html, '"tails"' in other.downloads[-1]) == (True, True)


def test_no_screen_offers_the_parts_that_it_lacks():
    board = Board()
    assert [action for action, arg in board.controls() if arg == GAME] == ["setup"]
    for action in ("practise", "play-alone"):
        board.send(action, GAME)
    board.tap("setup", GAME)
    assert not {("add", "bot"), ("phones", "")} & set(board.controls())
    assert "About" not in board.html
    board.tap("start")
    board.tap("menu")
    assert "ask" not in dict(board.controls())


def test_in_a_room_its_phones_watch_while_the_tablet_is_passed():
    board = go(Board().invite("pulse_trail", 4), "setup", GAME)
    board.tap("start")
    pick(board, "heads").wait(1000)
    assert [phone.model.lobby.elsewhere for phone in board.phones] == ["no_phones"] * 4
    assert {phone.screen for phone in board.phones} == {"table"}


def test_every_control_on_offer_can_be_tapped():
    app, rng, screens = HeadlessApp().start(GAME), Random(1), set()
    for _ in range(300):
        if app.screen == "home":
            app.tap("setup", GAME)
        app.settle()
        controls = [each for each in app.controls() if each[0] not in ("files", "words")]
        onward = [each for each in controls if each[0] in ("start", "lift", "pick", "back")]
        app.send(*rng.choice(onward if onward and rng.random() < 0.6 else controls))
        screens.add(app.screen)
    assert {"setup", "table", "pick", "final", "rules", "menu"} <= screens


def chapters(app):
    return [arg for action, arg in app.controls() if action == "chapter"]


def play_chapter(app, *sides):
    app.tap("start")
    for side in sides:
        app.tap("pick", side)
    return app


def test_a_variants_campaign_opens_chapters_by_its_own_records_here_and_on_another_tablet(streaks):
    assert chapters(streaks) == ["1"]
    assert "Best: 0" in play_chapter(streaks, "tails").html
    streaks.tap("rematch")
    streaks.tap("pick", "heads")
    assert "Best: 1" in streaks.html
    other = take(HeadlessApp(seed=2), export(go(streaks, "home")))
    for app in (streaks, other):
        app.send("home")
        assert (chapters(go(app, "streaks")), "Start 2" in app.html) == (["1", "2"], True)
        app.send("chapter", "3")
        assert "Start 2" in app.html


def test_a_variant_has_its_own_save_and_describes_its_own_results(streaks):
    go(play_chapter(streaks, "heads"), "streaks")
    play_chapter(streaks, "heads").reload()
    assert list(streaks.stores.running.waiting()) == ["streaks"]
    go(streaks, "streaks").tap("chapter", "1")
    streaks.tap("start")
    assert "An unfinished game of Streaks is waiting" in streaks.html
    streaks.tap("start")
    assert streaks.match.options.length == 1
    go(streaks, "archive")
    assert ("Streak of 1" in streaks.html, "Heads: 1" in streaks.html) == (True, True)
