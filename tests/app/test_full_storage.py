"""Storage gives up the cheapest thing first, and a failed read is not an empty one."""

import json

import pytest

from app.tablets import choose_file, export, fixture, go, keep, past_games, replays, take, wins
from signaltable.core.faults import MOST_LISTS
from signaltable.storage.merging import room
from tools.headless import FakeStorage, HeadlessApp

GAME = "pulse_trail"
WORDS = [f"word {n}" for n in range(400)]


def fill(app, spare=0):
    app.storage.room = sum(map(len, app.storage.texts.values())) + spare
    return app


def after_games(count, seed=1):
    app = HeadlessApp(seed=seed)
    for _ in range(count):
        go(app.start(GAME).play(), "home")
    return app


def endings(app):
    return [result.id for result in app.stores.past.results]


def test_new_games_results_and_lists_are_saved_in_the_place_of_the_oldest_replays():
    app = fill(after_games(4))
    for _ in range(2):
        app.start(GAME)
        while not app.match.over:
            assert not app.play(1).stores.storage.failing
        go(app, "home")
    keep(go(app, "words"), "Mine", WORDS)
    won, running = wins(app), go(app, "home").start(GAME).play(9).match
    app.kill()
    assert (len(endings(app)), wins(app), app.match, app.stores.word_lists.names) == (
        6,
        won,
        running,
        ["Mine"],
    )
    kept = [save.ending for save in replays(app)]
    assert kept == endings(app)[-len(kept) :] != []


def test_no_replay_is_given_up_for_what_would_not_fit_anyway():
    app = fill(after_games(2))
    keep(go(app, "words"), "Long", [f"{word} {n}" for word in WORDS for n in range(10)])
    assert "Not being saved" in app.html
    app.kill()
    assert len(replays(app)) == 2


def test_an_import_asks_before_it_gives_up_replays_and_gives_up_as_many_as_it_said():
    app = after_games(3)
    theirs = take(HeadlessApp(seed=2), export(app))
    keep(go(theirs, "words"), "Theirs", WORDS)
    file, stored = export(go(theirs, "home").start(GAME).play()), dict(fill(app).storage.texts)
    assert (choose_file(app, file).screen, app.storage.texts) == ("make-room", stored)
    going, own = app.shell.page_model().content.replays_going, endings(app)
    app.tap("agree")
    assert "not saved" not in app.html
    app.kill()
    assert (len(endings(app)), app.stores.word_lists.names) == (4, ["Theirs"])
    assert app.stores.past.with_replay & set(own) == set(own[going:]) != set()


def test_imported_replays_take_only_the_room_that_is_free():
    app = fill(after_games(2), spare=6000)
    own = set(endings(app))
    assert "no room for: " in take(app, export(after_games(3, seed=2))).html
    assert not app.stores.storage.failing
    app.kill()
    assert (len(endings(app)), app.stores.past.with_replay >= own) == (5, True)


@pytest.mark.parametrize(("version", "name"), [(1, "storage"), (2, "long-evening-storage"), (3, "storage")])
def test_an_upgrade_with_no_room_keeps_every_result_and_running_game(version, name):
    texts = json.loads(fixture(version, name))
    whole, storage = HeadlessApp(FakeStorage(texts)), FakeStorage(texts)
    storage.room = sum(map(len, texts.values()))
    app = HeadlessApp(storage)
    assert not app.stores.storage.failing
    app.kill()
    assert (wins(app), endings(app)) == (wins(whole), endings(whole))
    assert app.stores.running.waiting() == whole.stores.running.waiting()
    assert len(replays(app)) >= len(replays(whole)) * 0.6
    assert not app.stores.storage.keys("archive")


def test_the_missions_of_version_3_are_no_longer_solo_games():
    opened = HeadlessApp(FakeStorage(json.loads(fixture(3, "variants-storage"))))
    opened.kill()
    for app in (opened, take(HeadlessApp(), fixture(3, "variants-export"))):
        assert {result.solo for result in app.stores.past.results if result.game == "missions"} == {False}


@pytest.mark.parametrize("blocked_at_start", [False, True])
def test_a_moment_of_blocked_storage_erases_nothing(blocked_at_start):
    app = after_games(1)
    keep(go(app, "words"), "Old", WORDS)
    waiting = go(app, "home").start("first_contact").play(4).match
    go(app, "home").storage.blocked = blocked_at_start
    app.kill()
    app.storage.blocked = True
    for screen in ("archive", "home", "words"):
        assert go(app, screen).html
    app.storage.blocked = False
    keep(app, "New", WORDS[1:])
    go(app, "home").start("first_contact").wait(1000)
    app.kill()
    assert (app.stores.word_lists.names, len(past_games(app))) == (["Old", "New"], 1)
    assert any(
        waiting.log[-1].turn in text and '"first_contact"' in text for text in app.storage.texts.values()
    )


def test_a_list_that_is_being_made_outlasts_another_tab():
    app = go(HeadlessApp(), "words")
    app.tap("list-text", content="\n".join(WORDS))
    keep(go(HeadlessApp(app.storage, seed=2), "words"), "Other tab", WORDS[1:])
    assert app.screen == "displaced"
    app.tap("take-over")
    app.tap("keep-list")
    app.kill()
    assert [len(each.words) for each in app.stores.word_lists.lists] == [399, 400]


def test_a_list_that_had_no_room_outlasts_another_tab():
    app = fill(go(HeadlessApp(), "words"))
    keep(app, "First tab", WORDS)
    app.storage.room = None
    keep(go(HeadlessApp(app.storage, seed=2), "words"), "Other tab", WORDS[1:])
    app.tap("take-over")
    app.kill()
    assert app.stores.word_lists.names == ["Other tab", "First tab"]


def with_lists(lists):
    return json.dumps(json.loads(export(HeadlessApp())) | {"words": {"lists": lists}}, ensure_ascii=False)


def test_the_export_of_the_fullest_storage_is_taken_back():
    """Chromium holds 5.2 million characters, and these take three bytes each."""
    words = [f"{n:05}{'語' * 25}" for n in range(20_000)]
    app = take(HeadlessApp(), with_lists([{"name": f"L{n}", "words": words[n:]} for n in range(8)]))
    file = export(app)
    assert len(file.encode()) > 12 * 2**20
    assert take(HeadlessApp(), file).stores.word_lists == app.stores.word_lists


def test_a_tablet_never_takes_in_more_than_its_export_may_hold(monkeypatch):
    lists = [{"name": f"L{n}", "words": [*WORDS[:12], str(n)]} for n in range(MOST_LISTS + 1)]
    app = take(HeadlessApp(), with_lists(lists[1:]))
    assert "more than one export can hold" in take(app, with_lists(lists[:1])).html
    keep(go(app, "words"), "One more", WORDS)
    assert "more than one export can hold" in app.html
    assert len(take(HeadlessApp(), export(app)).stores.word_lists.lists) == MOST_LISTS
    monkeypatch.setattr(room, "LARGEST_FILE", 3000)
    assert take(HeadlessApp(), with_lists([{"name": "Long", "words": WORDS}])).screen == "refused"


def work_to_import(count, part):
    """How often storage is touched."""

    class Counted(FakeStorage):
        touches = 0

        def _check(self):
            self.touches += 1

    data = json.loads(export(after_games(1).start(GAME)))
    (result,), running = data["results"], data["games"][0]
    results = [result | {"id": f"{n}-0"} for n in range(count)]
    aside = [json.dumps(running["save"] | {"id": str(n), "desk": {}}) for n in range(count)]
    more = {
        "results": {"results": results, "reset": [each["id"] for each in results]},
        "aside": {"aside": aside},
    }
    app = fill(HeadlessApp(Counted()))
    take(app, json.dumps(data | more[part]))
    return app.storage.touches


@pytest.mark.parametrize("part", ["results", "aside"])
def test_importing_ten_times_as_much_into_full_storage_touches_it_at_most_ten_times_as_often(part):
    assert work_to_import(200, part) <= 10 * work_to_import(20, part)


def test_a_match_that_is_exported_from_its_menu_waits_for_resume():
    app = go(HeadlessApp(), "play-alone", GAME)
    while not app.model(public=True).status.bot:
        app.play(1)
    for tap in ("menu", "settings", "files", "export", "export", "back", "back", "back"):
        app.tap(tap)
    log = app.match.log
    app.wait(600_000)
    assert app.match.log == log
    app.tap("resume")
    app.wait(10_000)
    assert len(app.match.log) > len(log)
