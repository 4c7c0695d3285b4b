"""A result is kept until it is deleted, and a replay while there is room."""

import pytest

from app.tablets import export, go, host, past_games, replays, take, until, winners, wins
from signaltable import games
from signaltable.shell.archive import PAGE
from signaltable.storage import past_games as kept
from signaltable.storage.saves import Save
from tools.headless import HeadlessApp

GAME = "pulse_trail"


def one_round(app):
    host(until(app, lambda state: state.past), "end:")
    return go(app, "home").stores.past.results[-1].id


def party_game(app):
    return one_round(app.start(GAME))


def solo_game(app):
    return one_round(go(app, "play-alone", GAME))


@pytest.fixture
def room_for_three(monkeypatch):
    """Every save is padded to one size."""
    monkeypatch.setattr(Save, "text", property(lambda save: save.text_with().ljust(10_000)))
    monkeypatch.setattr(kept, "ROOM_FOR_REPLAYS", 30_000)


def test_the_number_of_past_games_has_no_limit_and_the_earlier_ones_are_a_tap_away():
    app = HeadlessApp()
    endings = [party_game(app) for _ in range(PAGE + 2)]
    assert [game.id for game in past_games(app)] == endings[:1:-1]
    app.tap("earlier")
    assert [arg for action, arg in app.controls() if action == "watch"] == endings[::-1]


@pytest.mark.usefixtures("room_for_three")
def test_solo_replays_go_first_then_the_oldest_and_no_result_goes():
    app = HeadlessApp()
    first, solo = party_game(app), [solo_game(app) for _ in range(5)]
    assert app.stores.past.with_replay == {first, *solo[-2:]}
    later = [party_game(app) for _ in range(3)]
    last = solo_game(app)
    app.kill()
    assert [(game.id, game.has_replay) for game in past_games(app)][::-1] == [
        (each, each in later) for each in (first, *solo, *later, last)
    ]
    assert app.html.count("No replay") == 7


@pytest.mark.usefixtures("room_for_three")
def test_the_date_does_not_decide_which_replay_goes():
    app = HeadlessApp()
    endings = [party_game(app) for _ in range(3)]
    app.today = lambda: "2001-01-01"
    endings += [party_game(app) for _ in range(2)]
    assert app.stores.past.with_replay == set(endings[2:])


@pytest.mark.usefixtures("room_for_three")
def test_a_full_tablet_imports_every_result_and_gives_up_its_own_replays_only_when_asked():
    ours, theirs = HeadlessApp(), HeadlessApp(seed=2)
    own, new = [party_game(ours) for _ in range(3)], [party_game(theirs) for _ in range(2)]
    assert "no room for: 2" in take(ours, export(theirs)).html
    assert [result.id for result in ours.stores.past.results] == own + new
    assert (ours.stores.past.with_replay, "2 for 2" in ours.html) == (set(own), True)
    ours.tap("swap-replays")
    assert "no room for" not in ours.html
    ours.kill()
    assert ours.stores.past.with_replay == {own[-1], *new}


def test_a_mission_is_not_given_up_before_older_games():
    app = HeadlessApp()
    first = party_game(app)
    mission = go(app.start("missions").play(), "home").stores.past.results[-1].id
    solo = solo_game(app)
    assert app.stores.storage.optional_keys() == [f"replay.{each}" for each in (solo, first, mission)]


@pytest.mark.parametrize("game", [name for name in games.playable() if name != "daily"])  # that one is lost
def test_a_match_in_which_nothing_was_played_is_not_filed(game):
    app = host(HeadlessApp().start(game), "end:")
    assert past_games(take(HeadlessApp(seed=2), export(app))) == ()
    assert (past_games(go(app, "home")), app.stores.running.waiting()) == ((), {})


def test_a_past_game_is_deleted_after_a_question_with_its_wins_and_its_record():
    app = HeadlessApp().start(GAME).play()
    won = winners(app)
    go(app, "home").start("first_contact", ("side", 1)).play()
    kind, _ = app.stores.past.results[-1].record
    for tap in ("home", "archive", "delete"):
        app.tap(tap)
    assert "Its wins go with it. The record set in it goes too." in app.html
    app.tap("back")
    assert len(past_games(app)) == 2
    for tap in ("delete", "agree"):
        app.tap(tap)
    app.kill()
    assert (wins(app), app.stores.past.best("first_contact", kind), len(replays(app))) == (won, None, 1)


def two_games():
    app = HeadlessApp().start(GAME).play()
    app.tap("rematch")
    app.play().tap("home")
    return app, *(result.id for result in app.stores.past.results)


def test_a_damaged_replay_is_set_aside_and_its_result_stays():
    app, _, newest = two_games()
    won = wins(app)
    app.storage.texts[f"signaltable.replay.{newest}"] = "{oops"
    app.kill()
    go(app, "archive").tap("watch", newest)
    assert (app.screen, app.storage.texts["signaltable.aside.1"]) == ("past-damaged", "{oops")
    assert ([game.has_replay for game in past_games(app)], wins(app)) == ([False, True], won)


def test_a_damaged_result_is_worked_out_from_its_replay_or_else_says_where_it_went():
    app, oldest, newest = two_games()
    won = wins(app)
    app.storage.texts[f"signaltable.result.{newest}"] = "{oops"
    app.kill()
    assert wins(app) == won
    del app.storage.texts[f"signaltable.replay.{newest}"]
    app.kill()
    assert [arg for action, arg in go(app, "archive").controls() if action == "watch"] == [oldest, newest]
    app.tap("watch", newest)
    assert (app.screen, app.storage.texts["signaltable.aside.1"]) == ("past-damaged", "{oops")


@pytest.mark.parametrize(("language", "date"), [("en", "2026-12-25"), ("ru", "25.12.2026")])
def test_a_date_is_written_as_its_language_writes_it(language, date):
    app = HeadlessApp(language=language)
    ending = party_game(app)
    assert date in go(app, "archive").html
    assert date in go(app, "delete", ending).html
