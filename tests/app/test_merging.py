"""Import merges, and says what it did."""

import json
from collections import Counter
from itertools import permutations

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from app.tablets import (
    export,
    go,
    host,
    keep,
    list_id,
    named,
    parked,
    replays,
    reset_wins,
    take,
    until,
    winners,
    wins,
)
from signaltable import games
from tools.headless import FakeStorage, HeadlessApp

GAME = "pulse_trail"
WORDS = tuple("abcdefghijklmnop")


def names(app):
    return [person.name for person in app.party.people]


def contents(app):
    stores = app.stores
    past = stores.past.results, [save.entries for save in replays(app)]
    running = {game: stores.running.load(game).entries for game in stores.running.waiting()}
    aside = sorted(save.entries for save in parked(stores))
    people = [(each.name, each.avatar, each.resting) for each in app.party.people]
    lists = [(each.name, each.words) for each in stores.word_lists.lists]
    return past, running, aside, people, lists, wins(app), stores.settings, stores.seen


def do(app, step, number, other):
    game = games.main_games()[number % 2]
    match step:
        case "start":
            go(app, "setup", game).send("start")
            if app.screen == "restart":
                app.tap("start")
        case "move" | "finish" if game in app.stores.running.waiting():
            go(app, "resume-game", game).play(3 if step == "move" else 10_000)
        case "end" if game in app.stores.running.waiting():
            if not go(app, "resume-game", game).play(5 * number).match.over:
                host(app, "end:").play()
        case "reset":
            reset_wins(app)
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
    st.sampled_from(
        ["start", "move", "finish", "end", "reset", "rename", "list", "swap", "language", "import"]
    ),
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
    # Only what was not done is reported again.
    reported = {name for name, value in vars(one.shell.place.imported).items() if value}
    assert reported <= {"reset_wins", "reset_results", "other_names", "lists_named_otherwise", "have_results"}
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


def same_results_everywhere(steps, order, shared_party):
    tablets = [HeadlessApp(seed=seed) for seed in range(3)]
    tablets[0].start(GAME).play(20)
    for tablet in tablets[1:]:
        take(tablet, export(tablets[0])) if shared_party else tablet.start(GAME)
    for (one, other, _), step, number in steps:
        do(tablets[one], step, number, tablets[other])
    played = {result.id for tablet in tablets for result in tablet.stores.past.results}
    first, second, third = (tablets[place] for place in order)
    for source, target in ((first, second), (second, third), (third, first), (first, second)):
        take(target, export(source))

    def results(tablet):
        return {
            result.id: ([(seat.score, seat.won) for seat in result.seats], result.record)
            for result in tablet.stores.past.results
        }

    assert set(results(first)) == played == {save.ending for save in replays(first)}
    assert results(first) == results(second) == results(third)
    won = Counter(person for result in first.stores.past.results for person in result.winners)
    for tablet in tablets:
        counts, party = tablet.stores.past.wins(tablet.party), tablet.party
        assert counts == Counter(party.people[party.place_of(person)].id for person in won.elements())


HISTORIES = st.tuples(
    st.permutations(range(3)),
    st.sampled_from(["start", "move", "finish", "end", "rename", "swap", "import"]),
    st.integers(0, 7),
)


@settings(steady, max_examples=25)
@example([((0, 1, 2), "end", 4), ((1, 0, 2), "finish", 0), ((2, 0, 1), "finish", 0)], (0, 1, 2), True)
@given(st.lists(HISTORIES, min_size=6, max_size=14), st.permutations(range(3)), st.booleans())
def test_any_history_on_three_tablets_ends_with_the_same_results_on_all(steps, order, shared_party):
    same_results_everywhere(steps, order, shared_party)


@pytest.mark.long
@settings(steady, max_examples=400)
@given(st.lists(HISTORIES, min_size=10, max_size=30), st.permutations(range(3)), st.booleans())
def test_longer_histories_end_with_the_same_results_too(steps, order, shared_party):
    same_results_everywhere(steps, order, shared_party)


def test_two_full_parties_are_kept_whole_and_the_newcomers_win_their_game():
    theirs = named(HeadlessApp(), *(f"Guest {n}" for n in range(12)))
    theirs.tap("start")
    ours = take(named(HeadlessApp(seed=2), *(f"Host {n}" for n in range(12))), export(theirs))
    assert "New people in the party: 12" in ours.html
    assert len({person.avatar for person in ours.party.people}) == 24
    assert wins(go(ours, "resume-game", GAME).play()) == winners(ours)

    third = named(HeadlessApp(seed=3), "Ann", "Bob", "Cy", "Di")
    third.tap("start")
    won = wins(ours) | winners(third.play())
    assert (wins(take(ours, export(third))), len(ours.party.people)) == (won, 28)
    go(ours, "setup", GAME)
    for place in (*range(8), *range(12, 16), *range(24, 28)):
        ours.tap("person", place)
        ours.tap("rest", place)
    assert len({player.avatar for player in ours.party.playing}) == 12


def test_someone_on_both_tablets_gets_the_wins_of_both_and_a_reset_lasts():
    one, other = (named(HeadlessApp(seed=seed), "Ann", "Bob", "Cy", "Di") for seed in (1, 2))
    for app in (one, other):
        app.tap("start")
        app.play()
    both, file = Counter(wins(one)) + Counter(wins(other)), export(other)
    assert (wins(take(one, file)), len(names(one))) == (both, 4)
    assert wins(take(reset_wins(one), file)) == {}


def test_a_backup_after_a_reset_says_which_wins_it_left_and_counts_them_in_one_tap():
    app = HeadlessApp().start(GAME).play()
    won, backup = wins(app), export(app)
    take(reset_wins(app), backup)
    assert all(f"{name}\u00a0+1" in app.html for name in won)
    assert "here already" not in app.html
    app.tap("count-wins")
    app.kill()
    assert wins(app) == won


def test_with_a_reset_on_one_of_two_tablets_a_third_gets_the_same_wins_in_either_order():
    one = HeadlessApp().start(GAME).play()
    other = take(HeadlessApp(seed=2), export(one))
    go(reset_wins(one), "home").start(GAME).play()
    both = Counter(wins(one)) + Counter(wins(other))
    for files in permutations([export(one), export(other)]):
        third = take(HeadlessApp(seed=3), files[0])
        assert wins(third) in (wins(one), wins(other))
        assert wins(take(third, files[1])) == both


def test_other_names_for_people_are_reported_and_taken_in_one_tap():
    ours = named(HeadlessApp(), "Ann", "Bob")
    theirs = named(take(HeadlessApp(seed=2), export(ours)), "Cy", "Ann", "Di")
    take(ours, export(theirs))
    assert ("Ann\u00a0→ Cy" in ours.html, "here already" in ours.html) == (True, False)
    assert names(ours) == ["Ann", "Bob", "Panda", "Frog"]
    ours.tap("use-names")
    assert names(ours) == ["Cy", "Ann", "Di", "Frog"]


def test_settings_and_options_change_only_when_asked():
    theirs = HeadlessApp().start(GAME, ("level", "hard"))
    for tap in (("menu",), ("settings",), ("theme", "dark"), ("language", "ru")):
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
    assert "Unfinished games that already have a result here: 1" in take(app, early).html
    assert (app.stores.running.waiting(), app.stores.storage.asides()) == ({}, [])


def test_a_match_finished_elsewhere_loses_its_continue_and_brings_its_wins():
    here = HeadlessApp().start(GAME).play(5)
    there = go(take(HeadlessApp(seed=2), export(here)), "resume-game", GAME).play()
    won = winners(there)
    assert "ended on the other device: 1" in take(here, export(there)).html
    assert ("resume-game", GAME) not in go(here, "home").controls()
    assert (wins(here), len(replays(here))) == (won, 1)


def test_a_match_played_on_differently_on_each_tablet_keeps_both_endings():
    here = HeadlessApp().start(GAME).play(5)
    there = go(take(HeadlessApp(seed=2), export(here)), "resume-game", GAME).play()
    endings = [there.match]
    go(here, "resume-game", GAME).play(9)
    assert "Unfinished games that already have a result here: 1" in take(here, export(there)).html
    go(here, "resume-game", GAME)
    endings.append(here.play().match)
    assert [save.match for save in replays(here)] == endings


def test_a_match_ended_early_here_and_finished_there_brings_its_wins_and_both_tablets_agree():
    here = until(HeadlessApp().start(GAME), lambda state: state.past)
    there = go(take(HeadlessApp(seed=2), export(here)), "resume-game", GAME).play()
    host(go(here, "resume-game", GAME), "end:")
    both, files = Counter(winners(here)) + Counter(winners(there)), (export(here), export(there))
    assert "Wins: " in take(here, files[1]).html
    assert wins(here) == wins(take(there, files[0])) == both


def test_a_later_state_of_a_set_aside_match_takes_its_place():
    theirs, ours = HeadlessApp().start(GAME), HeadlessApp(seed=2).start(GAME)
    for _ in range(3):
        later = go(theirs, "resume-game", GAME).play(3).match
        take(ours, export(theirs))
    assert [save.match for save in parked(ours.stores)] == [later]


def test_only_a_game_that_was_in_a_file_says_so_and_home_names_what_is_set_aside():
    ours = take(HeadlessApp(seed=2).start(GAME), export(HeadlessApp().start(GAME)))
    ours.tap("unpark")
    assert "secrets were saved" in ours.html
    assert "1 unfinished game is set aside" in go(ours, "home").html
    go(ours, "files").tap("unpark")
    assert "secrets were saved" not in ours.html


def test_a_file_whose_only_secrets_are_set_aside_warns_and_marks_that_game():
    ours = take(HeadlessApp(seed=2).start(GAME), export(HeadlessApp().start(GAME)))
    ours.tap("unpark")
    go(ours.play(), "home")
    go(ours, "files").tap("export", "")
    assert ours.screen == "export"
    ours.tap("export")
    ours.tap("unpark")
    assert "secrets were saved" in ours.html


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
