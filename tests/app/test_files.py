"""Export and import."""

import codecs
import json

import pytest

from app.tablets import export, take
from signaltable.storage import archive
from tools.headless import HeadlessApp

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
    for tap in ("menu", "files", "export"):
        source.tap(tap)
    assert (source.screen, source.downloads) == ("export", [])
    source.tap("export")
    source.reload()
    assert "файл с секретами" in source.html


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
    assert len(target.stores.archive.entries) == 1
    target.tap("home")
    target.tap("resume-game", GAME)
    assert target.match.state == state
    target.tap("lift")
    assert (target.seconds, target.model().draft.packet) == (14, 2)


def test_import_never_replaces_another_running_game(source):
    theirs, target = source.match.state, HeadlessApp(seed=2).start(GAME).play(5)
    ours = target.match.state
    take(target, export(source))
    for state in (theirs, ours):
        target.send("files")
        target.tap("unpark")
        assert target.match.state == state
        target.settle()


def test_a_match_comes_back_further_on_but_is_never_wound_back(source):
    early = export(source)
    target = take(HeadlessApp(seed=2), early)
    target.send("resume-game", GAME)
    later = target.play(5).match.state
    target.settle()
    for data in (export(target), early):
        take(source, data).send("resume-game", GAME)
        assert source.match.state == later
    assert source.stores.storage.asides() == []


def test_import_pushes_nothing_out_of_a_full_archive(source, monkeypatch):
    monkeypatch.setattr(archive, "MOST_MATCHES", 1)
    target = HeadlessApp(seed=2).start(GAME).play()
    entries = target.stores.archive.entries
    take(target, export(source))
    assert target.stores.archive.entries == entries
    assert "the archive is full: 1" in target.html


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: b"\x89PNG\r\n\xff", "not a Signal Table file"),
        (lambda text: b"", "not a Signal Table file"),
        (lambda text: '{"version": 7, "name": "another app"}', "not a Signal Table file"),
        (lambda text: '{"game": "pulse_trail", "level": "easy"}', "one game’s report"),
        (lambda text: text[: len(text) // 2], "damaged or incomplete"),
        (lambda text: text + " " * 10 * 2**20, "the limit is 10 MB"),
        (lambda text: "[" * 1_000_000, "nested too deeply"),
        (lambda text: text.replace('"version":', '"version":9', 1), "newer version"),
        (lambda text: text.replace('"turn":"1.1.choose', '"turn":"1.2.choose'), "breaks the rules"),
        (lambda text: text.replace("Лиса", "\\ud800"), "damaged or incomplete"),
    ],
    ids=["picture", "empty", "other json", "report", "cut", "huge", "deep", "newer", "illegal", "surrogate"],
)
def test_a_bad_file_is_refused_by_cause_and_changes_nothing(source, spoil, cause):
    target = HeadlessApp(seed=2)
    stored = dict(target.storage.texts)
    take(target, spoil(export(source)))
    assert (target.screen, target.storage.texts) == ("refused", stored)
    assert cause in target.html
