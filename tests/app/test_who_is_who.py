"""Only the host can say that two people are one."""

import json

import pytest

from app.tablets import choose_file, export, fixture, go, named, past_games, take, winners, wins
from tools.headless import FakeStorage, HeadlessApp

GAME = "pulse_trail"
DEFAULTS = ["Fox", "Owl", "Panda", "Frog"]


def names(app):
    return [person.name for person in app.party.people]


def looks(players):
    return [(player.name, player.avatar) for player in players]


def rows(app):
    return app.shell.page_model().content.newcomers


def played(*typed, seed=1):
    """A tablet with one past game, and another that waits."""
    app = named(HeadlessApp(seed=seed), *typed)
    app.tap("start")
    app.play().tap("rematch")
    return app.play(5)


def say(app, newcomer, person):
    app.tap("newcomer", rows(app)[newcomer].player.id)
    app.tap("same-as", "" if person is None else app.party.people[person].id)


def test_unnamed_avatars_are_someone_new_whatever_they_are_called_later():
    theirs, ours = played(), HeadlessApp(seed=2).start(GAME)
    won, file, stored = wins(theirs), export(theirs), dict(go(ours, "home").storage.texts)
    choose_file(ours, file)
    assert (ours.screen, ours.storage.texts) == ("who-is-who", stored)
    assert [(row.player.name, row.games, row.wins, row.same_as) for row in rows(ours)] == [
        (name, 2, won.get(name, 0), None) for name in DEFAULTS
    ]
    ours.tap("agree")
    named(ours, "Ann", "Bob", "Cy", "Di")
    assert (len(names(ours)), sum(wins(ours).values())) == (8, sum(won.values()))
    assert wins(ours).keys().isdisjoint({"Ann", "Bob", "Cy", "Di"})


def test_cancelling_writes_nothing():
    ours = go(HeadlessApp(seed=2).start(GAME), "home")
    stored = dict(ours.storage.texts)
    choose_file(ours, export(played())).tap("back")
    assert (ours.screen, ours.storage.texts) == ("files", stored)


def test_only_the_same_typed_name_is_proposed_and_the_answer_is_remembered():
    file = export(played("ann", "Owl", "Cy"))
    ours = choose_file(named(HeadlessApp(seed=2), "Ann"), file)
    assert [row.same_as and row.same_as.name for row in rows(ours)] == ["Ann", None, None, None]
    say(ours, 0, None)
    say(ours, 2, 2)
    ours.tap("agree")
    assert {"Owl 2", "ann 2"} < set(names(ours))
    ours.kill()
    assert (choose_file(ours, file).screen, len(names(ours))) == ("files", 7)


def test_two_people_of_one_file_are_never_one_person_here():
    ours = choose_file(named(HeadlessApp(seed=2), "Ann"), export(played("Ann")))
    say(ours, 1, 0)
    assert [row.same_as and row.same_as.name for row in rows(ours)] == [None, "Ann", None, None]


def test_a_join_that_another_tablet_made_is_proposed_and_not_taken_unasked():
    one = played("Ann", "Bob", "Cy", "Di")
    other = take(played("Ann", "Bob", "Cy", "Di", seed=2), export(one))
    choose_file(named(one, "Anna"), export(other))
    assert [row.same_as.name for row in rows(one)] == ["Anna", "Bob", "Cy", "Di"]


def test_a_join_is_undone_from_the_party_and_the_wins_go_back():
    theirs, ours = played("Ann", "Bob", "Cy", "Di"), played("Ann", "Bob", "Cy", "Di", seed=2)
    own, brought, file = wins(ours), wins(theirs), export(theirs)
    go(take(ours, file), "setup", GAME)
    for place in range(4):
        ours.tap("person", place)
        ours.tap("separate")
    ours.kill()
    assert wins(ours) == own | {f"{name} 2": count for name, count in brought.items()}
    assert (choose_file(ours, file).screen, len(names(ours))) == ("files", 8)


def test_a_join_that_version_3_made_unasked_is_undone_too():
    stored = json.loads(fixture(3, "storage"))
    whole = HeadlessApp(FakeStorage(stored))
    evening = json.loads(stored["signaltable.evening"])
    people = evening["party"]["people"]
    gone = next(person for person in reversed(people) if person["name"] in wins(whole))
    people.remove(gone)
    people[0]["other_ids"] = [gone["id"]]
    app = go(HeadlessApp(FakeStorage(stored | {"signaltable.evening": json.dumps(evening)})), "setup", GAME)
    app.tap("person", 0)
    app.tap("separate")
    assert wins(app) == wins(whole)


@pytest.mark.parametrize("joined", [False, True])
def test_a_moved_match_keeps_its_names_and_avatars_until_someone_is_renamed(joined):
    theirs = played("Ann")
    before = looks(theirs.match.players)
    ours = choose_file(named(HeadlessApp(seed=2), "Zoe", "Yan"), export(theirs))
    for newcomer in range(4 * joined):
        say(ours, newcomer, 3 - newcomer)
    ours.tap("agree")
    assert [seat.title for seat in past_games(ours)[0].seats] == [name for name, _ in before]
    assert looks(go(ours, "resume-game", GAME).match.players) == before
    place = ours.party.place_of(theirs.match.players[1].id)
    go(ours, "setup", GAME).tap("rename", place, "Bob")
    now = [before[0], ("Bob", ours.party.people[place].avatar), *before[2:]]
    assert looks(go(ours, "resume-game", GAME).match.players) == now
    assert sum(wins(ours.play()).values()) == sum(wins(theirs).values()) + len(winners(ours))


def test_the_rematch_of_a_moved_match_is_played_by_the_people_here():
    ours = take(
        named(HeadlessApp(seed=2), "Di", "Cy", "Bob", "Ann"), export(played("Ann", "Bob", "Cy", "Di"))
    )
    go(ours, "resume-game", GAME).play().tap("rematch")
    assert set(ours.match.players) == set(ours.party.playing)


def test_a_rename_on_the_other_tablet_reaches_the_games_that_come_from_it():
    file = export(named(played(), "Ann"))
    ours = take(HeadlessApp(seed=2).start(GAME), file)
    assert [seat.title for seat in past_games(ours)[0].seats] == ["Ann", *DEFAULTS[1:]]


def test_someone_who_was_renamed_and_then_removed_keeps_the_later_name():
    app = named(played("Ann"), "Anna")
    for tap in (("person", 0), ("remove", 0), ("agree",)):
        app.tap(*tap)
    app.kill()
    for tablet in (app, take(HeadlessApp(seed=2).start(GAME), export(app))):
        assert past_games(tablet)[0].seats[0].title == "Anna"


def test_a_game_that_is_set_aside_follows_a_rename():
    ours = take(HeadlessApp(seed=2).start(GAME), export(played("Ann")))
    go(ours, "setup", GAME).tap("rename", names(ours).index("Ann"), "Zoe")
    assert ("Zoe" in go(ours, "files").html, "Ann" in ours.html) == (True, False)
