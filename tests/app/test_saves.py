"""No game is lost: damaged and newer saves, storage that fails, and two tabs."""

import json

import pytest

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


@pytest.mark.parametrize("game", games.NAMES)
def test_every_action_is_stored_before_it_is_shown(game):
    app = HeadlessApp().start(game)
    for _ in range(15):
        app.play(1)
        assert saves.read(app.storage.texts[f"signaltable.save.{game}"]).match.state == app.match.state


def test_one_game_of_each_kind_waits_on_the_home_screen():
    app, states = HeadlessApp(), {}
    for game in games.NAMES:
        states[game] = app.start(game).play(3).match.state
        app.tap("home")
    app.reload()
    for game in games.NAMES:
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
    for tap in (("menu",), ("files",), ("export", "aside.1"), ("export",)):
        app.tap(*tap)
    assert app.downloads == [damage(text)]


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
def test_other_documents_are_kept_too_when_damaged_or_newer(key):
    damaged = HeadlessApp(FakeStorage({f"signaltable.{key}": "{oops"})).start(GAME).play()
    assert (damaged.screen, asides(damaged)) == ("final", ["{oops"])
    newer = HeadlessApp(FakeStorage({f"signaltable.{key}": '{"version":99}'})).start(GAME).play()
    assert (newer.screen, newer.storage.texts[f"signaltable.{key}"]) == ("final", '{"version":99}')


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
    assert "secrets was made" in app.html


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
