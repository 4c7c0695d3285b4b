"""Import merges, and says what it did."""

import json
from collections import Counter

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from app.tablets import export, go, keep, list_id, named, parked, take, winners, wins
from signaltable import games
from signaltable.storage import saves
from tools.headless import FakeStorage, HeadlessApp

GAME = "pulse_trail"
WORDS = tuple("abcdefghijklmnop")


def names(app):
    return [person.name for person in app.party.people]


def contents(app):
    stores = app.stores
    past = sorted(saves.read(stores.archive.text(entry.id)).entries for entry in stores.archive.entries)
    running = {game: stores.running.load(game).entries for game in stores.running.waiting()}
    aside = sorted(save.entries for save in parked(stores))
    people = [(each.name, each.avatar, each.resting, each.wins) for each in app.party.people]
    lists = [(each.name, each.words) for each in stores.word_lists.lists]
    records = {profile.game: sorted(profile.records) for profile in stores.evening.games}
    return past, running, aside, people, lists, records, stores.settings, stores.seen


def do(app, step, number, other):
    game = games.NAMES[number % 2]
    match step:
        case "start":
            go(app, "setup", game).send("start")
            if app.screen == "restart":
                app.tap("start")
        case "move" | "finish" if game in app.stores.running.waiting():
            go(app, "resume-game", game).play(3 if step == "move" else 10_000)
        case "rename":
            go(app, "setup", game).tap("rename", number % 4, ("Ann", "ANN", "Bob", "Owl")[number // 2])
        case "list":
            go(app, "words")
            if number % 2 and app.stores.word_lists.lists:
                app.tap("edit-list")
            keep(app, "", WORDS[number // 2 :])
        case "swap" if parked(app.stores):
            go(app, "files").tap("unpark")
        case "language":
            go(app, "language", ("en", "ru")[number % 2])
        case "import":
            take(app, export(other))
    go(app, "home")
    go(other, "home")


STEPS = st.tuples(
    st.booleans(),
    st.sampled_from(["start", "move", "finish", "rename", "list", "swap", "language", "import"]),
    st.integers(0, 7),
)


def merged_once_twice_and_there_and_back(steps):
    one, other = HeadlessApp(seed=1).start(GAME), HeadlessApp(seed=2).start(GAME)
    for on_one, step, number in steps:
        do(one if on_one else other, step, number, other if on_one else one)
    file = export(other)
    once = contents(take(one, file))
    assert len({person.avatar for person in one.party.people}) == len(one.party.people)
    assert contents(take(one, file)) == once
    assert not any(vars(one.shell.place.imported).values())
    assert contents(take(one, export(take(other, export(one))))) == once


steady = settings(deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))


@settings(steady, max_examples=30)
@example([(False, "list", 4), (True, "import", 0), (False, "list", 1), (False, "list", 4)])
@given(st.lists(STEPS, min_size=6, max_size=16))
def test_importing_twice_or_there_and_back_equals_importing_once(steps):
    merged_once_twice_and_there_and_back(steps)


@pytest.mark.long
@settings(steady, max_examples=600)
@given(st.lists(STEPS, min_size=10, max_size=30))
def test_longer_histories_merge_the_same_way(steps):
    merged_once_twice_and_there_and_back(steps)


def test_two_full_parties_are_kept_whole_and_the_newcomers_win_their_game():
    theirs = named(HeadlessApp(), *(f"Guest {n}" for n in range(12)))
    theirs.tap("start")
    ours = take(named(HeadlessApp(seed=2), *(f"Host {n}" for n in range(12))), export(theirs))
    assert "New people in the party: 12" in ours.html
    assert len({person.avatar for person in ours.party.people}) == 24
    assert wins(go(ours, "resume-game", GAME).play()) == winners(ours)

    third = named(HeadlessApp(seed=3), "Ann", "Bob", "Cy", "Host 0")
    assert "as the party is full: Ann, Bob, Cy." in take(ours, export(third)).html


def test_someone_on_both_tablets_gets_the_wins_of_both_and_a_reset_lasts():
    one, other = (named(HeadlessApp(seed=seed), "Ann", "Bob", "Cy", "Di") for seed in (1, 2))
    for app in (one, other):
        app.tap("start")
        app.play()
    both, file = Counter(wins(one)) + Counter(wins(other)), export(other)
    assert (wins(take(one, file)), len(names(one))) == (both, 4)
    for tap in (("setup", GAME), ("new-evening",), ("agree",)):
        go(one, *tap)
    assert wins(take(one, file)) == {}


def test_default_names_in_another_language_are_the_same_people():
    ours = HeadlessApp(seed=2).start(GAME)
    assert names(take(ours, export(HeadlessApp(language="ru").start(GAME)))) == [
        "Fox",
        "Owl",
        "Panda",
        "Frog",
    ]


def test_settings_and_options_change_only_when_asked():
    theirs = HeadlessApp().start(GAME, ("level", "hard"))
    for tap in (("menu",), ("theme", "dark"), ("language", "ru")):
        theirs.tap(*tap)
    ours = named(HeadlessApp(seed=2), "Ann")
    before = ours.stores.settings
    take(ours, export(theirs))
    assert (ours.stores.settings, ours.setup(GAME).options.level) == (before, "standard")
    ours.tap("use-settings")
    assert ours.stores.settings == theirs.stores.settings


def test_an_older_export_does_not_revive_a_finished_match():
    app = HeadlessApp().start(GAME).play(5)
    early = export(app)
    go(app, "resume-game", GAME).play()
    assert "Everything in this file is here already" in take(app, early).html
    assert (app.stores.running.waiting(), app.stores.storage.asides()) == ({}, [])


def test_a_match_finished_elsewhere_loses_its_continue_and_brings_its_wins():
    here = HeadlessApp().start(GAME).play(5)
    there = go(take(HeadlessApp(seed=2), export(here)), "resume-game", GAME).play()
    won = winners(there)
    assert "ended on the other tablet: 1" in take(here, export(there)).html
    assert ("resume-game", GAME) not in go(here, "home").controls()
    assert (wins(here), len(here.stores.archive.entries)) == (won, 1)


def test_a_match_played_on_differently_on_each_tablet_keeps_both_endings():
    here = HeadlessApp().start(GAME).play(5)
    there = go(take(HeadlessApp(seed=2), export(here)), "resume-game", GAME).play()
    endings = [there.match]
    go(here, "resume-game", GAME).play(9)
    take(here, export(there)).tap("unpark")
    endings.insert(0, here.play().match)
    archive = here.stores.archive
    assert [saves.read(archive.text(entry.id)).match for entry in archive.entries] == endings


def test_a_later_state_of_a_set_aside_match_takes_its_place():
    theirs, ours = HeadlessApp().start(GAME), HeadlessApp(seed=2).start(GAME)
    for _ in range(3):
        later = go(theirs, "resume-game", GAME).play(3).match
        take(ours, export(theirs))
    assert [save.match for save in parked(ours.stores)] == [later]


def test_only_a_game_that_was_in_a_file_says_so_and_home_names_what_is_set_aside():
    ours = take(HeadlessApp(seed=2).start(GAME), export(HeadlessApp().start(GAME)))
    ours.tap("unpark")
    assert "secrets was made" in ours.html
    assert "1 unfinished game is set aside" in go(ours, "home").html
    go(ours, "files").tap("unpark")
    assert "secrets was made" not in ours.html


def test_a_file_whose_only_secrets_are_set_aside_warns_and_marks_that_game():
    ours = take(HeadlessApp(seed=2).start(GAME), export(HeadlessApp().start(GAME)))
    ours.tap("unpark")
    go(ours.play(), "home")
    go(ours, "files").tap("export", "")
    assert ours.screen == "export"
    ours.tap("export")
    ours.tap("unpark")
    assert "secrets was made" in ours.html


def test_a_list_is_brought_up_to_date_but_never_wound_back_or_doubled():
    theirs, ours = go(HeadlessApp(), "words"), go(HeadlessApp(seed=2), "words")
    keep(ours, "", WORDS[:12])
    keep(theirs, "", WORDS[1:])
    early = export(theirs)
    go(theirs, "words").tap("edit-list", list_id(theirs, "My words"))
    keep(theirs, "", WORDS[2:])
    for file in (early, export(theirs), early):
        take(ours, file)
    assert [(each.name, each.words) for each in ours.stores.word_lists.lists] == [
        ("My words", WORDS[:12]),
        ("My words 2", WORDS[2:]),
    ]


def with_lists(lists):
    data = json.loads(export(HeadlessApp()))
    return json.dumps(data | {"words": {"lists": [{"name": name, "words": words} for name, words in lists]}})


def test_imported_lists_are_checked():
    app = take(
        HeadlessApp(),
        with_lists([("Repeats", WORDS * 2), ("Few", ["a", "b"] * 20), ("Long", [*WORDS, "x" * 31])]),
    )
    assert "cannot be dealt: Few, Long." in app.html
    assert go(app, "home").start(GAME, ("word-list", list_id(app, "Repeats"))).screen == "table"


def test_many_lists_are_imported_and_too_many_are_refused_as_that():
    assert "Word lists: 301" in take(HeadlessApp(), with_lists((f"L{n}", WORDS) for n in range(301))).html
    assert (
        "too many word lists" in take(HeadlessApp(), with_lists((f"L{n}", WORDS) for n in range(1001))).html
    )


def test_an_import_that_cannot_be_saved_says_so():
    storage = FakeStorage()
    storage.room = 500
    assert "Imported, but not saved" in take(HeadlessApp(storage), export(HeadlessApp().start(GAME))).html
