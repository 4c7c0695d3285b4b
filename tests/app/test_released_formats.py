"""What a released version stored still opens, whole. The files in tests/fixtures are never edited."""

import json

import pytest

from app.tablets import export, fixture, go, past_games, replays, take, wins, wins_in_order
from signaltable import games
from signaltable.games.first_contact.missions.campaign import stars
from signaltable.storage import documents, saves
from signaltable.storage.results import Result, all_records
from tools.headless import FakeStorage, HeadlessApp


def from_storage(version, name="storage"):
    return HeadlessApp(FakeStorage(json.loads(fixture(version, name))))


def from_export(version, name="export"):
    app = HeadlessApp()
    app.tap("files")
    app.tap("import", content=fixture(version, name))
    if ("use-settings", "") in app.controls():
        app.tap("use-settings")
    return app


def holds(now, then):
    """Later reports may have more keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def listed(app):
    """Each past game's match, winners and length, as Past games has them."""
    return [
        (game.id.partition("-")[0], [seat.title for seat in game.seats if seat.won], game.seconds)
        for game in past_games(app)
    ]


def reports(stores):
    texts = [
        *map(stores.running.text, stores.running.waiting()),
        *map(stores.past.replay_text, stores.past.with_replay),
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
    assert (app.play().match.state.field_number, len(replays(app))) == (3, 2)


@pytest.mark.parametrize(("opened", "name"), [(from_storage, "storage"), (from_export, "export")])
def test_the_variants_of_version_3_keep_their_reports_stars_and_times_and_play_on(opened, name):
    app = opened(3, f"variants-{name}")
    assert holds(reports(app.stores), json.loads(fixture(3, "variants-reports")))
    best = stars(all_records("missions", app.stores.past.results))
    assert list(best.values()) == [2, 1, 3, 2, 1, 3, 2, 1, 3, 3, 3]
    app.reload()
    for result in app.stores.past.results:
        assert result == Result.of(saves.read(app.stores.past.replay_text(result.id)), result.seconds)
    assert [person.time for person in app.party.people][1:] == ["double", "unlimited", "usual"]
    for game in ("pulse_trail", "open_table", "missions"):
        assert go(app, "resume-game", game).play().match.over
    assert (len(replays(app)), app.stores.storage.asides()) == (15, [])


@pytest.mark.parametrize(("opened", "name"), [(from_storage, "storage"), (from_export, "export")])
def test_an_evening_of_version_4_keeps_its_opinions_missions_and_days_signal_and_plays_on(opened, name):
    app = opened(4, f"evening-{name}")
    assert holds(reports(app.stores), json.loads(fixture(4, "evening-reports")))
    results = app.stores.past.results
    assert list(stars(all_records("missions", results)).values()) == [3, 3, 2, 2, 3, 2, 3, 2, 2, 3, 3, 2]
    assert ("daily", ("2027-01-15", 3)) in all_records("daily", results)
    assert [result.record[1] for result in results if result.game == "open_table"] == [225]
    app.settle()
    assert len(go(app, "resume-game", "missions").match.state.unseen) == 2
    for game in ("missions", "open_table"):
        assert go(app, "resume-game", game).play().match.over
    assert (len(replays(app)), app.stores.storage.asides()) == (16, [])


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
    assert wins_in_order(app) == [each["wins"] for each in evening["party"]["people"]]
    (options,) = (each["options"] for each in evening["games"] if each["game"] == "first_contact")
    names = {person.id: person.name for person in app.party.people}
    assert [names[alien] for alien in app.setup("first_contact").options.aliens] == options["aliens"]
    assert listed(app) == [(each["id"], each["winners"], each["seconds"]) for each in index["entries"]]


def test_a_tablet_of_version_1_gains_nothing_from_its_own_export():
    app = from_storage(1)
    before = app.party, app.stores.word_lists, app.stores.past.results
    assert "уже есть" in take(app, fixture(1, "export")).html
    assert (app.party, app.stores.word_lists, app.stores.past.results) == before


def test_a_match_of_version_1_credits_someone_who_was_renamed_since():
    app = from_storage(1)
    app.settle()
    app.send("setup", "pulse_trail")
    for place in range(5):
        app.tap("rename", place, f"Гость {place}")
        app.tap("avatar", place)
    before = sum(wins_in_order(app))
    app.send("resume-game", "pulse_trail")
    won = sum(len(app.play().match.players[seat].names) for seat in app.play().match.state.winners)
    assert sum(wins_in_order(app)) == before + won > before


@pytest.mark.parametrize("counted", [True, False], ids=["storage was full", "killed before the wins"])
def test_a_match_that_version_1_left_half_finished_is_repaired(counted):
    """The index lists the match, and its only copy is in the slot."""
    stored, match = json.loads(fixture(1, "storage")), "2af43ff0c33c"
    whole = from_storage(1)
    stored["signaltable.save.pulse_trail"] = stored.pop(f"signaltable.archive.{match}")
    del stored["signaltable.open"]
    if not counted:
        evening = json.loads(stored["signaltable.evening"])
        (winners,) = (winners for each, winners, _ in listed(whole) if each == match)
        for person in evening["party"]["people"]:
            person["wins"] -= any(person["name"] in title for title in winners)
        (profile,) = (each for each in evening["games"] if each["game"] == "pulse_trail")
        profile["played"].pop()
        stored["signaltable.evening"] = json.dumps(evening)
    app = HeadlessApp(FakeStorage(stored))
    app.kill()
    assert {save.ending for save in replays(app)} == {save.ending for save in replays(whole)}
    assert wins(app) == wins(whole)
    assert ("resume-game", "pulse_trail") not in app.controls()


@pytest.mark.parametrize("index", ["{oops", '{"version":1,"entries":[]}'])
def test_the_past_games_of_version_1_need_no_index(index):
    app = HeadlessApp(FakeStorage(json.loads(fixture(1, "storage")) | {"signaltable.archive": index}))
    assert sorted(each[:2] for each in listed(app)) == sorted(each[:2] for each in listed(from_storage(1)))
    assert wins(app) == wins(from_storage(1))


@pytest.mark.parametrize("game", games.main_games())
def test_a_rename_reaches_a_waiting_match_of_version_1(game):
    app = go(from_storage(1), "setup", game)
    app.tap("rename", 2, "Вера")
    assert go(app, "resume-game", game).match.players[2].name == "Вера"
    app.play(3).kill()
    assert app.play().match.players[2].name == "Вера"


def test_version_2_keeps_the_wins_and_records_of_games_that_it_dropped_and_gets_those_that_it_missed():
    """It had reset the wins once, and had not counted Ann's win in a match that ended on two tablets."""
    app = from_storage(2, "long-evening-storage")
    for tablet in (app, take(HeadlessApp(seed=2), export(app))):
        assert wins(tablet) == {"Ann": 3, "Bob": 1, "Cy": 1, "Di": 1}
        assert tablet.stores.past.best("first_contact", "standard/1+3/3") == 3
        assert len(past_games(tablet)) == len(replays(tablet)) == 20


def with_people_changed(name, change):
    stored = json.loads(fixture(2, name))
    evening = json.loads(stored["signaltable.evening"])
    evening["party"]["people"] = [person | change(person) for person in evening["party"]["people"]]
    return HeadlessApp(FakeStorage(stored | {"signaltable.evening": json.dumps(evening)}))


def test_wins_that_version_2_had_reset_stay_reset_until_they_are_asked_for():
    app = with_people_changed("storage", lambda person: {"wins": 0, "won": []})
    assert (wins(app), len(past_games(app))) == ({}, 3)
    take(app, fixture(2, "export")).tap("count-wins")
    assert wins(app) == wins(from_storage(2))


def test_wins_that_no_match_explains_are_merged_as_the_larger_count():
    few, many = (
        with_people_changed("storage", lambda person, n=n: {"wins": person["wins"] + n}) for n in (2, 5)
    )
    assert wins(take(few, export(many))) == wins(many) == {k: n + 5 for k, n in wins(from_storage(2)).items()}


def test_a_game_that_an_older_copy_of_the_app_filed_meanwhile_is_counted():
    old = json.loads(fixture(2, "storage"))
    app = from_storage(2)
    before = wins(app)
    for result in app.stores.past.results:
        app.stores.past.delete(result.id)
    app.storage.texts |= {key: text for key, text in old.items() if ".archive." in key}
    app.kill()
    assert wins(app) == before != {}


def test_a_save_that_version_2_handed_out_bare_is_taken_back():
    app = take(HeadlessApp(), fixture(2, "set-aside-download"))
    app.tap("unpark")
    assert app.play().screen == "final"
