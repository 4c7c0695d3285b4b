"""Export and import."""

import codecs
import json
import re

import pytest

from app.tablets import export, go, parked, take, winners, wins
from tools.headless import FakeStorage, HeadlessApp

GAME = "pulse_trail"


@pytest.fixture
def source():
    """A finished match, a word list, and a running match in mid-turn."""
    app = HeadlessApp(language="ru")
    app.tap("words")
    app.tap("list-text", content=",".join("абвгдежзиклм"))
    app.tap("keep-list")
    app.tap("back")
    app.start(GAME).play().tap("rematch")
    for tap in (("lift",), ("packet", 2)):
        app.tap(*tap)
    app.wait(6000)
    return app


def test_a_file_made_during_a_game_warns_first_and_shows_on_the_table(source):
    for tap in ("menu", "settings", "files", "export"):
        source.tap(tap)
    assert (source.screen, source.downloads) == ("export", [])
    source.tap("export")
    source.reload()
    assert "сохранили в файл" in source.html


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: codecs.BOM_UTF8 + text.encode() + b"\r\n",
        lambda text: json.dumps(json.loads(text), indent=4, sort_keys=True).replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
    ],
    ids=["as made", "bom", "re-indented crlf", "utf-16"],
)
def test_everything_moves_to_another_tablet(source, saved):
    state = source.match.state
    target = take(HeadlessApp(seed=2, language="ru"), saved(export(source)))
    for part in ("evening", "word_lists", "seen"):
        assert getattr(target.stores, part) == getattr(source.stores, part)
    assert target.stores.past.results == source.stores.past.results != []
    target.tap("home")
    target.tap("resume-game", GAME)
    assert target.match.state == state
    target.tap("lift")
    assert (target.seconds, target.model().draft.packet) == (14, 2)


def test_import_never_replaces_another_running_game(source):
    theirs, target = source.match.state, HeadlessApp(seed=2, language="ru").start(GAME).play(5)
    ours = target.match.state
    take(target, export(source))
    for state in (theirs, ours):
        target.send("files")
        target.tap("unpark")
        assert target.match.state == state
        target.settle()


def test_a_match_comes_back_further_on_but_is_never_wound_back(source):
    early = export(source)
    target = take(HeadlessApp(seed=2, language="ru"), early)
    target.send("resume-game", GAME)
    later = target.play(5).match.state
    target.settle()
    for data in (export(target), early):
        take(source, data).send("resume-game", GAME)
        assert source.match.state == later
    assert source.stores.storage.asides() == []


def test_the_download_of_a_game_that_is_set_aside_is_taken_back_with_its_people(source):
    app = take(HeadlessApp(seed=2).start(GAME), export(source))
    for tap in (("export", "aside.1"), ("export",), ("discard",), ("agree",)):
        app.tap(*tap)
    assert parked(app.stores) == []
    for tablet in (app, HeadlessApp(seed=3)):
        take(tablet, app.downloads[-1]).tap("unpark")
        assert tablet.match.log == go(source, "resume-game", GAME).match.log
        before = sum(wins(tablet).values())
        assert sum(wins(tablet.play()).values()) - before == len(winners(tablet)) > 0


def test_the_download_of_damaged_data_is_taken_back_as_it_was():
    app = go(HeadlessApp(FakeStorage({"signaltable.aside.1": "{oops"})), "files")
    app.tap("export", "aside.1")
    other = take(HeadlessApp(), app.downloads[-1])
    assert other.storage.texts["signaltable.aside.1"] == "{oops"
    assert ("use-settings", "") not in other.controls()


@pytest.mark.parametrize("place", ["played", "options", "draft"])
def test_a_fraction_where_any_value_may_stand_does_not_stop_an_import(source, place):
    data = json.loads(export(source))
    (profile,), desk = data["evening"]["games"], data["games"][0]["desk"]
    holder, key = {
        "played": (profile["played"][0], "options"),
        "options": (profile, "options"),
        "draft": (desk["drafts"][0], 1),
    }[place]
    holder[key] = 1.5
    target = take(HeadlessApp(seed=2), json.dumps(data))
    assert wins(target) == wins(go(source, "language", "en"))
    assert go(target, "resume-game", GAME).play().screen == "final"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: b"\x89PNG\r\n\xff", "not a Signal Table file"),
        (lambda text: b"", "not a Signal Table file"),
        (lambda text: '{"version": 7, "name": "another app"}', "not a Signal Table file"),
        (lambda text: '{"game": "pulse_trail", "level": "easy"}', "one game’s report"),
        (lambda text: text[: len(text) // 2], "damaged or incomplete"),
        (lambda text: text + " " * 32 * 2**20, "the limit is 32 MB"),
        (lambda text: "[" * 1_000_000, "nested too deeply"),
        (lambda text: text.replace('"version":', '"version":9', 1), "newer version"),
        (lambda text: text.replace('"turn":"1.1.choose', '"turn":"1.2.choose'), "breaks the rules"),
        (
            lambda text: re.sub('"id":"\\w+","other_ids"', '"id":"a","other_ids"', text),
            "damaged or incomplete",
        ),
        (lambda text: text.replace("Лиса", "\\ud800"), "damaged or incomplete"),
        (
            lambda text: text.replace('"people":[{', '"people":[' + '{"name":"A","avatar":""},' * 200 + "{"),
            "many people",
        ),
    ],
    ids=[
        "picture",
        "empty",
        "other json",
        "report",
        "cut",
        "huge",
        "deep",
        "newer",
        "illegal",
        "one id for two",
        "surrogate",
        "crowd",
    ],
)
def test_a_bad_file_is_refused_by_cause_and_changes_nothing(source, spoil, cause):
    target = HeadlessApp(seed=2)
    stored = dict(target.storage.texts)
    take(target, spoil(export(source)))
    assert (target.screen, target.storage.texts) == ("refused", stored)
    assert cause in target.html
