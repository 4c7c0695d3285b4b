"""People are known by id, so names can change."""

import pytest

from app.tablets import go, named, past_games, winners, wins, wins_in_order
from signaltable import deck
from signaltable.core.players import AVATARS
from tools.headless import HeadlessApp, with_setup

GAME = "pulse_trail"


def names(app):
    return [person.name for person in app.party.people]


def aliens(app):
    setup = app.setup("first_contact")
    return [person.name for alien in setup.options.aliens for person in setup.people if person.key == alien]


@pytest.mark.parametrize("crews", [0, 4])
def test_those_renamed_while_their_game_waits_get_its_win_and_their_new_names_in_the_rematch(crews):
    app = named(HeadlessApp(), *"ABCDEF")
    app.tap("crews", crews)
    app.tap("start")
    go(named(app.play(5), *"GHIJKL"), "resume-game", GAME).play()
    assert wins(app) == winners(app)
    assert set(wins(app)) <= set("GHIJKL")
    app.tap("rematch")
    assert [name for player in app.match.players for name in player.names] == list("GHIJKL")


@pytest.mark.parametrize("game", with_setup())
def test_a_rename_reaches_the_waiting_game_the_big_screen_past_games_and_their_replays(game):
    app = named(HeadlessApp(), *(f"Before {n}" for n in range(4)), game=game)
    if game == "open_table":
        app.tap("form", "teams")  # Together has one score, so Past games names nobody
    app.tap("start")
    app.play().tap("rematch")
    named(app.play(5), *(f"After {n}" for n in range(4)))
    pages = [go(app, "resume-game", game).html, repr(app.shell.public_model()), go(app, "archive").html]
    app.tap("watch")
    assert [("After" in page, "Before" in page) for page in (*pages, app.html)] == [(True, False)] * 4


def test_a_rename_reaches_a_game_played_alone_which_still_wins_nobody_anything():
    app = go(named(HeadlessApp(), "Ann"), "play-alone", GAME).play(3)
    go(named(app, "Anna"), "resume-game", GAME).play()
    assert (app.match.players[0].name, wins(app)) == ("Anna", {})
    assert "Anna" in [seat.title for seat in past_games(named(app, "Anna"))[0].seats]


def test_a_rematch_does_not_seat_someone_who_was_removed_or_undo_a_rename():
    app = named(HeadlessApp(), *"ABCDE")
    app.tap("start")
    go(app, "setup", GAME)
    for tap in (("person", 4), ("remove", 4), ("agree",), ("rename", 0, "E")):
        app.tap(*tap)
    go(app, "resume-game", GAME).play()
    assert [player.name for player in app.match.players] == ["E", "B", "C", "D", "E 2"]
    for action in ("rematch", "start"):
        app.tap(action)
    assert [player.name for player in app.match.players] == list("EBCD")


def test_default_names_win_in_another_language():
    app = go(HeadlessApp().start(GAME), "language", "ru").play()
    assert wins_in_order(app) == [seat in app.match.state.winners for seat in range(4)]


def test_a_newcomer_with_the_name_of_someone_removed_does_not_get_their_win():
    app = named(HeadlessApp(), *"ABCD")
    app.tap("start")
    go(app, "setup", GAME)
    for name in "ABCD":
        for tap in (("add", ""), ("person", 0), ("remove", 0), ("agree",), ("rename", 3, name)):
            app.tap(*tap)
    assert (names(app), wins(go(app, "resume-game", GAME).play())) == (list("ABCD"), {})


def test_a_refused_name_saves_none_of_its_keystrokes():
    app = named(HeadlessApp(), "Anna", "Bob")
    go(app, "setup", GAME)
    for text in ("", "A", "An", "Ann", "Anna"):
        app.tap("rename", 1, text)
    app.tap("back")
    assert names(app)[:2] == ["Anna", "Bob"]


def test_sides_outlast_a_sixth_player_a_new_name_and_another_language():
    app = go(HeadlessApp(), "setup", "first_contact")
    for tap in (("add", ""), ("side", 4), ("side", 0), ("add", "")):
        app.tap(*tap)
    assert aliens(app) == ["Owl", "Tiger"]
    app.tap("rename", 1, "Ann")
    app.tap("language", "ru")
    assert aliens(app) == ["Ann", "Тигр"]


def test_removing_someone_with_wins_asks_first():
    app = HeadlessApp().start(GAME).play()
    winner, before = app.match.state.winners[0], names(app)
    for tap in (("setup",), ("person", winner), ("remove", winner)):
        app.tap(*tap)
    assert "Their 1 win goes too" in app.html
    app.tap("back")
    assert names(app) == before
    app.tap("remove", winner)
    app.tap("agree")
    assert names(app) == before[:winner] + before[winner + 1 :]


@pytest.mark.parametrize(("game", "cards"), [("pulse_trail", "panel"), ("first_contact", "field")])
def test_no_card_is_dealt_that_is_a_players_avatar(game, cards):
    app = HeadlessApp()
    app.shell.context.stores.save_seen(tuple(card for card in deck.card_ids() if card not in AVATARS))
    view = app.start(game).tablet.model().view
    dealt = set(getattr(view, cards))
    assert dealt & set(AVATARS)
    assert not dealt & {player.avatar for player in view.players}
