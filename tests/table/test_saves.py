"""No game is lost: damaged and newer saves, storage that fails, and two tabs."""

import json

import pytest

from signaltable import games
from signaltable.table import saves
from table.bench import Bench, Storage

GAME = "pulse_trail"
KEY = f"signaltable.save.{GAME}"


def left_in_mid_game():
    bench = Bench().start(GAME).play(20)
    return bench, bench.storage.texts[KEY], bench.match.log


def asides(bench):
    return [text for key, text in bench.storage.texts.items() if ".aside." in key]


def with_entry(text, index, entry):
    data = json.loads(text)
    data["log"][index] = entry or data["log"][index - 1]
    return json.dumps(data)


@pytest.mark.parametrize("game", games.NAMES)
def test_every_action_is_stored_before_it_is_shown(game):
    bench = Bench().start(game)
    for _ in range(15):
        bench.play(1)
        assert saves.read(bench.storage.texts[f"signaltable.save.{game}"]).match.state == bench.match.state


def test_one_game_of_each_kind_waits_on_the_home_screen():
    bench, states = Bench(), {}
    for game in games.NAMES:
        states[game] = bench.start(game).play(3).match.state
        bench.tap("home")
    bench.reload()
    for game in games.NAMES:
        bench.tap("resume-game", game)
        assert bench.match.state == states[game]
        bench.tap("home")


def test_starting_over_asks_first():
    bench, text, _ = left_in_mid_game()
    bench.tap("home")
    bench.start(GAME)
    assert (bench.screen, bench.storage.texts[KEY]) == ("restart", text)
    bench.tap("start")
    assert bench.match.state.phase == "choose"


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
    bench, text, log = left_in_mid_game()
    bench.storage.texts[KEY] = damage(text)
    bench.kill()
    assert (bench.screen, asides(bench)) == ("salvaged", [damage(text)])
    bench.tap("resume-game")
    assert bench.match.log[: len(log[:valid])] == log[:valid]
    assert len(bench.match.log) <= len(log)
    for tap in (("menu",), ("files",), ("export", "aside.1"), ("export",)):
        bench.tap(*tap)
    assert bench.downloads == [damage(text)]


@pytest.mark.parametrize("text", ["", "null", "{", "[" * 100_000, '{"version":1}'], ids=lambda text: text[:9])
def test_a_new_game_never_overwrites_an_unreadable_save(text):
    bench = Bench(Storage({KEY: text})).start(GAME)
    assert (bench.screen, asides(bench)) == ("lost", [text])
    assert bench.start(GAME).screen == "table"


def test_a_damaged_save_stays_in_place_when_there_is_no_room_for_its_copy():
    bench, text, _ = left_in_mid_game()
    bench.storage.texts[KEY] = text[:-10]
    bench.storage.room = sum(map(len, bench.storage.texts.values())) + 100
    bench.kill()
    bench.tap("resume-game")
    bench.play(3)
    assert bench.storage.texts[KEY] == text[:-10]
    assert "Not being saved" in bench.html


def test_an_unreadable_save_with_no_room_for_its_copy_does_not_block_a_new_game():
    storage = Storage({KEY: "{oops"})
    storage.room = 5
    bench = Bench(storage).start(GAME)
    assert bench.screen == "lost"
    assert (bench.start(GAME).screen, storage.texts[KEY]) == ("table", "{oops")


def test_a_save_from_a_newer_version_is_left_alone():
    bench, text, _ = left_in_mid_game()
    newer = bench.storage.texts[KEY] = text.replace('"version":1', '"version":2')
    bench.kill()
    assert bench.screen == "newer"
    bench.tap("back")
    assert bench.start(GAME).screen == "newer"
    assert bench.storage.texts[KEY] == newer


@pytest.mark.parametrize("key", ["settings", "evening", "seen", "archive", f"desk.{GAME}"])
def test_other_documents_are_kept_too_when_damaged_or_newer(key):
    damaged = Bench(Storage({f"signaltable.{key}": "{oops"})).start(GAME).play()
    assert (damaged.screen, asides(damaged)) == ("final", ["{oops"])
    newer = Bench(Storage({f"signaltable.{key}": '{"version":2}'})).start(GAME).play()
    assert (newer.screen, newer.storage.texts[f"signaltable.{key}"]) == ("final", '{"version":2}')


@pytest.mark.parametrize("failure", [{"blocked": True}, {"room": 0}])
def test_with_no_storage_the_game_plays_on_says_so_and_exports(failure):
    storage = Storage()
    vars(storage).update(failure)
    bench = Bench(storage).start(GAME).play(10)
    assert "Not being saved" in bench.html
    for tap in ("files", "export", "export"):
        bench.tap(tap)
    assert saves.restore(json.loads(bench.downloads[0])["games"][0]["save"]).match == bench.match


def test_saving_catches_up_once_there_is_room():
    bench, _, _ = left_in_mid_game()
    bench.storage.room = 0
    state = bench.play(3).match.state
    bench.storage.room = None
    bench.wait(1000)
    assert "Not being saved" not in bench.html
    bench.kill()
    assert bench.match.state == state


def test_the_tab_left_behind_covers_itself_and_never_writes():
    old = Bench().start(GAME)
    old.tap("lift")
    old.tap("packet", 0)
    new = Bench(old.storage)
    stored = dict(new.storage.texts)
    old.send("confirm")
    old.wait(60_000)
    old.table.look_away(hold=True)
    assert (old.screen, old.controls()) == ("displaced", [("take-over", "")])
    assert new.storage.texts == stored


def test_an_error_covers_the_secret_keeps_the_save_and_offers_a_report():
    bench = Bench().start(GAME)
    bench.tap("lift")
    state = bench.match.state
    bench.table.fail("ZeroDivisionError")
    assert (bench.screen, bench.seat) == ("error", None)
    bench.tap("export", "bug")
    assert (bench.screen, bench.downloads) == ("export", [])
    bench.tap("export")
    assert "ZeroDivisionError" in json.loads(bench.downloads[0])["bug"]
    bench.tap("resume-game")
    assert (bench.match.state, bench.seat) == (state, None)
    assert "secrets was made" in bench.html


def test_a_practice_left_between_lessons_does_not_cut_a_real_game_short():
    bench = Bench()
    bench.tap("practise", "first_contact")
    while bench.screen != "lesson":
        bench.play(1).table.check_lesson()
    bench.tap("back")
    bench.start("pulse_trail").wait(1000)
    assert bench.screen == "table"


def test_cleared_storage_does_not_bring_back_the_tab_left_behind():
    first = Bench().start("pulse_trail")
    Bench(first.storage)
    assert first.screen == "displaced"
    first.storage.texts.clear()
    first.wait(5000)
    assert (first.screen, first.storage.texts) == ("displaced", {})
