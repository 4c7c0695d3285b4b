"""What a released version stored still opens, whole. The files in tests/fixtures are never edited."""

import json
from pathlib import Path

import pytest

from signaltable.storage import documents, saves
from tools.headless import FakeStorage, HeadlessApp

FIXTURES = Path(__file__).parent.parent / "fixtures"


def fixture(version, name):
    return (FIXTURES / f"version-{version}" / f"{name}.json").read_bytes()


def from_storage(version):
    return HeadlessApp(FakeStorage(json.loads(fixture(version, "storage"))))


def from_export(version):
    app = HeadlessApp()
    app.tap("files")
    app.tap("import", content=fixture(version, "export"))
    return app


def holds(now, then):
    """Later reports may have more keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("opened", [from_storage, from_export])
@pytest.mark.parametrize("version", range(1, documents.VERSION + 1))
def test_every_match_replays_to_the_report_that_it_had(version, opened):
    stores = opened(version).stores
    texts = [
        *map(stores.running.text, stores.running.waiting()),
        *(stores.archive.text(e.id) for e in stores.archive.entries),
    ]
    reports = {save.header.id: save.match.game.report(save.match.state) for save in map(saves.read, texts)}
    assert holds(reports, json.loads(fixture(version, "reports")))
    assert stores.storage.asides() == []


@pytest.mark.parametrize("opened", [from_storage, from_export])
def test_version_1_keeps_its_party_settings_words_draft_and_clock_and_plays_on(opened):
    app = opened(1)
    stores = app.stores
    assert (stores.settings.language, stores.settings.theme) == ("ru", "dark")
    assert [person.name for person in app.party.people] == [
        "Аня 🌟",
        "Сова",
        "Панда",
        "Лягушка",
        "Тигр",
    ]
    assert stores.word_lists.words("Мои слова")[:2] == ("чай", "кофе")

    app.settle()
    app.send("resume-game", "pulse_trail")
    app.tap("lift")
    draft = app.model().draft
    assert (draft.places, draft.marks, app.seconds) == ((4, 1, None, None), (0,), 23)
    for game in ("pulse_trail", "first_contact"):
        app.settle()
        app.send("resume-game", game)
        assert app.play().screen == "final"
