"""What a released version stored still opens, whole. The files in tests/fixtures are never edited."""

import json
from pathlib import Path

import pytest

from signaltable.table import documents, saves
from table.bench import Bench, Storage

FIXTURES = Path(__file__).parent.parent / "fixtures"


def fixture(version, name):
    return (FIXTURES / f"version-{version}" / f"{name}.json").read_bytes()


def from_storage(version):
    return Bench(Storage(json.loads(fixture(version, "storage"))))


def from_export(version):
    bench = Bench()
    bench.tap("files")
    bench.tap("import", content=fixture(version, "export"))
    return bench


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
    memory = opened(version).table.memory
    texts = [
        *map(memory.slots.text, memory.slots.waiting()),
        *(memory.archive.text(e.id) for e in memory.archive.entries),
    ]
    reports = {save.head.id: save.match.game.report(save.match.state) for save in map(saves.read, texts)}
    assert holds(reports, json.loads(fixture(version, "reports")))
    assert memory.vault.asides() == []


@pytest.mark.parametrize("opened", [from_storage, from_export])
def test_version_1_keeps_its_party_settings_words_draft_and_clock_and_plays_on(opened):
    bench = opened(1)
    memory = bench.table.memory
    assert (memory.settings.language, memory.settings.theme) == ("ru", "dark")
    assert [person.name for person in bench.table.party.people] == [
        "Аня 🌟",
        "Сова",
        "Панда",
        "Лягушка",
        "Тигр",
    ]
    assert memory.word_lists.words("Мои слова")[:2] == ("чай", "кофе")

    bench.table.resume("pulse_trail")
    bench.tap("lift")
    draft = bench.table.stage().draft
    assert (draft.places, draft.marks, bench.seconds) == ((4, 1, None, None), (0,), 23)
    for game in ("pulse_trail", "first_contact"):
        bench.table.resume(game)
        assert bench.play().screen == "final"
