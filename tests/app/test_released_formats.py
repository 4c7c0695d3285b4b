"""What a released version stored still opens, whole. The files in tests/fixtures are never edited."""

import json
from pathlib import Path

import pytest

from app.tablets import take
from signaltable.storage import documents, saves
from tools.headless import FakeStorage, HeadlessApp

FIXTURES = Path(__file__).parent.parent / "fixtures"


def fixture(version, name):
    return (FIXTURES / f"version-{version}" / f"{name}.json").read_bytes()


def from_storage(version, name="storage"):
    return HeadlessApp(FakeStorage(json.loads(fixture(version, name))))


def from_export(version):
    app = HeadlessApp()
    app.tap("files")
    app.tap("import", content=fixture(version, "export"))
    app.tap("use-settings")
    return app


def holds(now, then):
    """Later reports may have more keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def reports(stores):
    texts = [
        *map(stores.running.text, stores.running.waiting()),
        *(stores.archive.text(e.id) for e in stores.archive.entries),
    ]
    return {save.header.id: save.match.game.report(save.match.state) for save in map(saves.read, texts)}


@pytest.mark.parametrize("opened", [from_storage, from_export])
@pytest.mark.parametrize("version", range(1, documents.VERSION + 1))
def test_every_match_replays_to_the_report_that_it_had(version, opened):
    stores = opened(version).stores
    assert holds(reports(stores), json.loads(fixture(version, "reports")))
    assert stores.storage.asides() == []


def test_a_finished_expedition_of_version_2_replays_and_one_on_its_second_field_plays_on():
    app = from_storage(2, "expedition-storage")
    assert holds(reports(app.stores), json.loads(fixture(2, "expedition-reports")))
    assert app.match.state.field_number == 2
    assert (app.play().match.state.field_number, len(app.stores.archive.entries)) == (3, 2)


def test_a_practice_of_version_2_goes_on_with_its_note():
    app = from_storage(2, "practice-storage")
    assert "animal" in [note.trait for note in app.match.state.notes[app.match.state.actor]]
    assert app.stores.storage.asides() == []


@pytest.mark.parametrize("opened", [from_storage, from_export])
@pytest.mark.parametrize("version", range(1, documents.VERSION + 1))
def test_the_party_settings_words_draft_and_clock_are_kept_and_play_goes_on(version, opened):
    app = opened(version)
    stores = app.stores
    assert (stores.settings.language, stores.settings.theme) == ("ru", "dark")
    assert [person.name for person in app.party.people] == [
        "Аня 🌟",
        "Сова",
        "Панда",
        "Лягушка",
        "Тигр",
    ]
    assert [(each.name, each.words[:2]) for each in stores.word_lists.lists] == [
        ("Мои слова", ("чай", "кофе"))
    ]

    app.settle()
    app.send("resume-game", "pulse_trail")
    app.tap("lift")
    draft = app.model().draft
    assert (draft.places, draft.marks, app.seconds) == ((4, 1, None, None), (0,), 23)
    for game in ("pulse_trail", "first_contact"):
        app.settle()
        app.send("resume-game", game)
        assert app.play().screen == "final"


@pytest.mark.parametrize("opened", [from_storage, from_export])
def test_version_1_keeps_its_wins_sides_and_past_games(opened):
    app = opened(1)
    stored = json.loads(fixture(1, "storage"))
    evening, index = (json.loads(stored[f"signaltable.{key}"]) for key in ("evening", "archive"))
    assert [person.wins for person in app.party.people] == [
        each["wins"] for each in evening["party"]["people"]
    ]
    (options,) = (each["options"] for each in evening["games"] if each["game"] == "first_contact")
    names = {person.id: person.name for person in app.party.people}
    assert [names[alien] for alien in app.setup("first_contact").options.aliens] == options["aliens"]
    assert [(each.id, list(each.winners), each.seconds) for each in app.stores.archive.entries] == [
        (each["id"], each["winners"], each["seconds"]) for each in index["entries"]
    ]


def test_a_tablet_of_version_1_gains_nothing_from_its_own_export():
    app = from_storage(1)
    before = app.party, app.stores.word_lists, app.stores.archive.entries
    assert "уже есть" in take(app, fixture(1, "export")).html
    assert (app.party, app.stores.word_lists, app.stores.archive.entries) == before


def test_a_match_of_version_1_credits_someone_who_was_renamed_since():
    app = from_storage(1)
    app.settle()
    app.send("setup", "pulse_trail")
    for place in range(5):
        app.tap("rename", place, f"Гость {place}")
        app.tap("avatar", place)
    before = sum(person.wins for person in app.party.people)
    app.send("resume-game", "pulse_trail")
    won = sum(len(app.play().match.players[seat].names) for seat in app.play().match.state.winners)
    assert sum(person.wins for person in app.party.people) == before + won > before


@pytest.mark.parametrize("counted", [True, False], ids=["storage was full", "killed before the wins"])
def test_a_match_that_version_1_left_half_finished_is_repaired(counted):
    """The index lists the match, and its only copy is in the slot."""
    stored, match = json.loads(fixture(1, "storage")), "2af43ff0c33c"
    whole = from_storage(1)
    stored["signaltable.save.pulse_trail"] = stored.pop(f"signaltable.archive.{match}")
    del stored["signaltable.open"]
    if not counted:
        evening = json.loads(stored["signaltable.evening"])
        (winners,) = (entry.winners for entry in whole.stores.archive.entries if entry.id == match)
        for person in evening["party"]["people"]:
            person["wins"] -= any(person["name"] in title for title in winners)
        (profile,) = (each for each in evening["games"] if each["game"] == "pulse_trail")
        profile["played"].pop()
        stored["signaltable.evening"] = json.dumps(evening)
    app = HeadlessApp(FakeStorage(stored))
    app.kill()
    assert (
        saves.read(app.stores.archive.text(match)).match == saves.read(whole.stores.archive.text(match)).match
    )
    assert [person.wins for person in app.party.people] == [person.wins for person in whole.party.people]
    assert ("resume-game", "pulse_trail") not in app.controls()


@pytest.mark.parametrize("index", ["{oops", '{"version":1,"entries":[]}'])
def test_the_past_games_of_version_1_need_no_index(index):
    app = HeadlessApp(FakeStorage(json.loads(fixture(1, "storage")) | {"signaltable.archive": index}))
    listed = {entry.id: entry.winners for entry in app.stores.archive.entries}
    assert listed == {entry.id: entry.winners for entry in from_storage(1).stores.archive.entries}
