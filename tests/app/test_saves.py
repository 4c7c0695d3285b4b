"""No game is lost: damaged and newer saves, storage that fails, and two tabs."""

import json

import pytest

from app.tablets import go, keep, named, parked, winners, wins
from signaltable import games
from signaltable.storage import saves
from signaltable.storage.documents import VERSION
from tools.headless import FakeStorage, HeadlessApp

GAME = "pulse_trail"
KEY = f"signaltable.save.{GAME}"


def left_in_mid_game():
    app = HeadlessApp().start(GAME).play(20)
    return app, app.storage.texts[KEY], app.match.log


def asides(app):
    return [text for key, text in app.storage.texts.items() if ".aside." in key]


def with_entry(text, index, entry):
    data = json.loads(text)
    data["log"][index] = entry or data["log"][index - 1]
    return json.dumps(data)


@pytest.mark.parametrize("game", games.playable())
def test_every_action_is_stored_before_it_is_shown(game):
    app = HeadlessApp().start(game)
    for _ in range(15):
        app.play(1)
        assert saves.read(app.storage.texts[f"signaltable.save.{game}"]).match.state == app.match.state


def test_one_game_of_each_kind_waits_on_the_home_screen():
    app, states = HeadlessApp(), {}
    for game in games.main_games():
        states[game] = app.start(game).play(3).match.state
        app.tap("home")
    app.reload()
    for game in games.main_games():
        app.tap("resume-game", game)
        assert app.match.state == states[game]
        app.tap("home")


def test_starting_over_asks_first():
    app, text, _ = left_in_mid_game()
    app.tap("home")
    app.start(GAME)
    assert (app.screen, app.storage.texts[KEY]) == ("restart", text)
    app.tap("start")
    assert app.match.state.phase == "choose"


@pytest.mark.parametrize(
    ("damage", "valid"),
    [
        (lambda text: text[:-10], -1),
        (lambda text: with_entry(text, 9, {"is": "Nonsense"}), 9),
        (lambda text: with_entry(text, 9, None), 9),
    ],
    ids=["cut off", "unknown entry", "illegal entry"],
)
def test_a_damaged_save_is_set_aside_and_its_valid_part_offered(damage, valid):
    app, text, log = left_in_mid_game()
    app.storage.texts[KEY] = damage(text)
    app.kill()
    assert (app.screen, asides(app)) == ("salvaged", [damage(text)])
    app.tap("resume-game")
    assert app.match.log[: len(log[:valid])] == log[:valid]
    assert len(app.match.log) <= len(log)
    for tap in (("menu",), ("settings",), ("files",), ("export", "aside.1"), ("export",)):
        app.tap(*tap)
    assert json.loads(app.downloads[0])["aside"] == [damage(text)]


@pytest.mark.parametrize("text", ["", "null", "{", "[" * 100_000, '{"version":1}'], ids=lambda text: text[:9])
def test_a_new_game_never_overwrites_an_unreadable_save(text):
    app = HeadlessApp(FakeStorage({KEY: text})).start(GAME)
    assert (app.screen, asides(app)) == ("lost", [text])
    assert app.start(GAME).screen == "table"


def test_a_damaged_save_stays_in_place_when_there_is_no_room_for_its_copy():
    app, text, _ = left_in_mid_game()
    app.storage.texts[KEY] = text[:-10]
    app.storage.room = sum(map(len, app.storage.texts.values())) + 100
    app.kill()
    app.tap("resume-game")
    app.play(3)
    assert app.storage.texts[KEY] == text[:-10]
    assert "Not being saved" in app.html


def test_an_unreadable_save_with_no_room_for_its_copy_does_not_block_a_new_game():
    storage = FakeStorage({KEY: "{oops"})
    storage.room = 5
    app = HeadlessApp(storage).start(GAME)
    assert app.screen == "lost"
    assert (app.start(GAME).screen, storage.texts[KEY]) == ("table", "{oops")


def test_a_save_from_a_newer_version_is_left_alone():
    app, text, _ = left_in_mid_game()
    newer = app.storage.texts[KEY] = text.replace(f'"version":{VERSION}', f'"version":{VERSION + 1}')
    app.kill()
    assert app.screen == "newer"
    app.tap("back")
    assert app.start(GAME).screen == "newer"
    assert app.storage.texts[KEY] == newer


@pytest.mark.parametrize("key", ["settings", "evening", "seen", f"desk.{GAME}"])
def test_other_documents_are_kept_too_when_damaged(key):
    damaged = HeadlessApp(FakeStorage({f"signaltable.{key}": "{oops"})).start(GAME).play()
    assert (damaged.screen, asides(damaged)) == ("final", ["{oops"])


def but_for_the_owner(texts):
    return {key: text for key, text in texts.items() if key != "signaltable.owner"}


def test_an_app_that_meets_a_newer_evening_says_so_and_changes_nothing():
    app = HeadlessApp().start(GAME).play()  # its slot is yet to be freed
    app.storage.texts["signaltable.evening"] = '{"version":99}'
    stored = but_for_the_owner(app.storage.texts)
    app.kill()
    assert app.screen == "outdated"
    app.tap("home")
    app.start(GAME).play().wait(2000)
    assert "a newer version of the app has been used here" in app.html
    assert but_for_the_owner(app.storage.texts) == stored


@pytest.mark.parametrize("key", ["settings", "seen", "resets", "result.a-b", f"desk.{GAME}"])
def test_no_newer_document_is_changed_and_the_screen_says_why_nothing_is_saved(key):
    app = go(HeadlessApp(FakeStorage({f"signaltable.{key}": '{"version":99}'})), "home").start(GAME).play()
    assert app.storage.texts[f"signaltable.{key}"] == '{"version":99}'
    assert "a newer version of the app has been used here" in app.html


@pytest.mark.parametrize("failure", [{"blocked": True}, {"room": 0}])
def test_with_no_storage_the_game_plays_on_says_so_and_exports(failure):
    storage = FakeStorage()
    vars(storage).update(failure)
    app = HeadlessApp(storage).start(GAME).play(10)
    assert "Not being saved" in app.html
    for tap in ("files", "export", "export"):
        app.tap(tap)
    assert saves.restore(json.loads(app.downloads[0])["games"][0]["save"]).match == app.match


def test_saving_catches_up_once_there_is_room():
    app, _, _ = left_in_mid_game()
    app.storage.room = 0
    state = app.play(3).match.state
    app.storage.room = None
    app.wait(1000)
    assert "Not being saved" not in app.html
    app.kill()
    assert app.match.state == state


def test_a_list_that_had_no_room_is_saved_once_there_is_with_no_game_on_screen():
    app = go(HeadlessApp(), "words")
    app.storage.room = 0
    keep(app, "Mine", list("abcdefghijkl"))
    assert ("Not being saved" in app.html, app.shell.needs_ticks) == (True, True)
    app.storage.room = None
    app.wait(1000)
    app.kill()
    assert app.stores.word_lists.names == ["Mine"]


def test_storage_that_was_blocked_and_then_allowed_keeps_what_it_held_and_what_was_played_meanwhile():
    app = named(HeadlessApp(), "Ann", "Bob", "Cy", "Di")
    app.tap("start")
    won = len(winners(app.play()))
    app.tap("rematch")
    waiting = app.play(4).match.log
    app.storage.blocked = True
    app.kill()
    won += len(winners(app.start(GAME).play()))
    app.tap("rematch")
    playing = app.play(6).match.log
    app.storage.blocked = False
    app.wait(1000)
    for _ in ("at once", "after a restart"):
        assert (app.match.log, [save.match.log for save in parked(app.stores)]) == (playing, [waiting])
        assert (sum(wins(app).values()), app.party.people[0].name) == (won, "Ann")
        assert not any(text in app.html for text in ("another tab", "Not being saved", "secrets were saved"))
        app.kill()


def test_the_tab_left_behind_covers_itself_and_never_writes():
    old = HeadlessApp().start(GAME)
    old.tap("lift")
    old.tap("packet", 0)
    new = HeadlessApp(old.storage)
    stored = dict(new.storage.texts)
    old.send("confirm")
    old.wait(60_000)
    old.shell.look_away(hold=True)
    assert (old.screen, old.controls()) == ("displaced", [("take-over", "")])
    assert new.storage.texts == stored


def test_an_error_covers_the_secret_keeps_the_save_and_offers_a_report():
    app = HeadlessApp().start(GAME)
    app.tap("lift")
    state = app.match.state
    app.shell.fail("ZeroDivisionError")
    assert (app.screen, app.seat) == ("error", None)
    app.tap("export", "bug")
    assert (app.screen, app.downloads) == ("export", [])
    app.tap("export")
    assert "ZeroDivisionError" in json.loads(app.downloads[0])["bug"]
    app.tap("resume-game")
    assert (app.match.state, app.seat) == (state, None)
    assert "secrets were saved" in app.html


def test_a_practice_left_between_lessons_does_not_cut_a_real_game_short():
    app = HeadlessApp()
    app.tap("practise", "first_contact")
    while app.screen != "lesson":
        app.play(1).shell.tick()
    app.tap("back")
    app.start("pulse_trail").wait(1000)
    assert app.screen == "table"


def test_cleared_storage_does_not_bring_back_the_tab_left_behind():
    first = HeadlessApp().start("pulse_trail")
    HeadlessApp(first.storage)
    assert first.screen == "displaced"
    first.storage.texts.clear()
    first.wait(5000)
    assert (first.screen, first.storage.texts) == ("displaced", {})
