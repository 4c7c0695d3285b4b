"""Wrong taps, swapped names, renaming and coming late: every phone is told where it stands."""

import pytest

from app.tablets import go, until
from room.playing import CONTACT, OPEN_TABLE, PULSE, WITH_PHONES, started
from signaltable.core.players import Strength
from signaltable.ui.spectator import spectator_page
from tools.headless_room import Board


def names(people):
    return [person.name for person in people]


def newcomer(board, name):
    phone = board.scan()
    phone.tap("name", content=name)
    phone.tap("claim", "")
    if phone.screen == "asking":
        board.tap("allow")
    return phone


def test_a_phone_renames_only_a_person_whom_it_added():
    board = Board().invite(PULSE, 4, phones=1)
    for phone, name in ((board.phones[0], "Eve"), (newcomer(board, "Anne"), "Ann")):
        assert ("Change your name" in phone.html) == (name == "Ann")
        phone.tap("name", content=name)
        phone.send("claim", phone.model.lobby.you.id)
    assert names(board.party.people) == ["Fox", "Ann", "Panda", "Frog"]


@pytest.mark.parametrize("game", WITH_PHONES)
@pytest.mark.parametrize("by", ["the guest", "the host"])
def test_a_rename_reaches_the_running_match_on_every_screen(game, by):
    board = Board().invite(game, 4, phones=2)
    phone, television = newcomer(board, "Anne"), board.scan()
    television.tap("watch")
    board.tap("start")
    if game == OPEN_TABLE:  # it names only the Operator, and who has the final say
        until(board, lambda state: state.phase == "attempt" and state.last_word == 2)
    else:
        board.play(3)
    log, person = board.match.log, board.party.people[2]
    if by == "the guest":
        for tap in (("room",), ("name", 0, "Zoe"), ("claim", person.id), ("back",)):
            phone.tap(*tap)
    else:
        board.stores.save_party(board.party.renamed({person.id: "Zoe"}))
    board.wait(0)
    for page in (board.html, television.html, spectator_page(board.shell.public_model(), "en").html):
        assert ("Zoe" in page, "Anne" in page) == (True, False)
    for each in board.phones:
        assert "Zoe" in names(each.model.match.view.players)
    assert (board.match.log, phone.model.match.holder is None) == (log, False)
    board.play(1).kill()
    assert (len(board.match.log) > len(log), "Zoe" in names(board.match.players_now)) == (True, True)


def test_typed_names_replace_the_default_seats_of_a_new_room():
    board, typed = Board().invite(PULSE, 4, phones=0), ["Ann", "Bob", "Cy", "Di", "Ed"]
    for count, name in enumerate(typed, 1):
        newcomer(board, name)
        assert names(board.party.people) == typed[:count] + ["Fox", "Owl", "Panda", "Frog"][count:]


def test_a_typed_name_replaces_the_phones_own_default_seat_first_and_fits_a_full_party():
    board = Board().invite(PULSE, 12, phones=0)
    phone = board.scan()
    for tap in (("claim", board.party.people[2].id), ("name", 0, "Ann"), ("claim", "")):
        phone.tap(*tap)
    assert names(board.party.people)[:4] == ["Fox", "Owl", "Ann", "Frog"]


@pytest.mark.parametrize("use", ["a running match", "a past match", "the host's changes"])
def test_a_typed_name_replaces_no_seat_that_was_used(use):
    board = Board().invite(PULSE, 4, phones=1)
    if use == "the host's changes":
        for tap in (
            ("rename", 1, "Bob"),
            ("person", 2),
            ("rest", 2),
            ("person", 3),
            ("played-by", Strength.SKILLED),
        ):
            board.tap(*tap)
    else:
        board.tap("start")
        go(board.play() if use == "a past match" else board, "home")
    before = names(board.party.people)
    newcomer(board, "Ann")
    assert names(board.party.people) == [*before, "Ann"]


@pytest.mark.parametrize("in_play", [False, True])
def test_a_device_that_took_a_name_can_go_back_to_watching(in_play):
    board = Board().invite(PULSE, 4, phones=1)
    (television,) = board.phones
    if in_play:
        board.tap("start")
        television.tap("room")
    television.tap("watch")
    television.kill()
    board.wait(1000)
    assert (television.model.watching, television.screen) == (True, board.screen if in_play else "waiting")
    assert (board.room.model().phones, board.room.model().watching) == ((), 1)


def test_a_claim_can_be_taken_back():
    board = Board().invite(PULSE, 4, phones=1)
    phone = board.scan()
    phone.tap("claim", board.party.people[0].id)
    phone.tap("dismiss")
    assert (phone.screen, "allow" in dict(board.controls())) == ("join", False)


def test_two_guests_who_took_each_others_names_swap_with_one_tap_on_the_tablet():
    board = Board().invite(PULSE, 4, phones=2)
    for phone, person in zip(board.phones, board.party.people[1::-1], strict=True):
        phone.tap("claim", person.id)
    board.tap("allow")
    assert [(each.screen, each.model.lobby.you.name) for each in board.phones] == [
        ("joined", "Owl"),
        ("joined", "Fox"),
    ]


@pytest.mark.parametrize(
    ("news", "then"), [("refused", "joined"), ("removed", "join"), ("replaced", "join"), ("unlisted", "join")]
)
def test_a_phone_is_told_what_the_tablet_did_to_it(news, then):
    board = Board().invite(PULSE, 4, phones=2)
    (phone, other), (own, others, *_) = board.phones, board.party.people
    if news == "refused":
        phone.tap("claim", others.id)
        board.tap("refuse")
    elif news == "replaced":
        other.tap("claim", own.id)
        board.tap("allow")
    else:
        board.send(*(("remove-phone", own.id) if news == "removed" else ("remove", 0)))
    phone.kill()
    board.wait(1000)
    assert phone.screen == news
    phone.tap("dismiss")
    assert phone.screen == then


def test_someone_who_sits_out_is_told_so_and_is_promised_no_game():
    board = Board().invite(PULSE, 5)
    phone = board.phones[4]
    board.send("rest", 4)
    assert ("sitting out" in phone.html, "You’re in" in phone.html) == (True, False)
    board.tap("start")
    assert ("sitting out" in phone.html, "play the next" in phone.html) == (True, False)
    assert len(go(board.play(), "rematch").match.players) == 4


@pytest.mark.parametrize(("game", "rotate"), [*((game, "") for game in WITH_PHONES), (CONTACT, "rotate")])
def test_a_latecomer_is_seated_in_the_rematch(game, rotate):
    board = started(game)
    phone = newcomer(board, "Ann")
    assert "can play the next" in phone.html
    go(board.play(), "rematch", rotate)
    assert board.match.players_now[phone.model.match.holder].name == "Ann"
    assert len(board.play().stores.past.results) == 2


def test_a_latecomer_for_whom_the_game_has_no_seat_sends_the_rematch_to_set_up():
    board = started(CONTACT, 7, 1)
    newcomer(board, "Ann")
    assert "at most 7 players" in go(board.play(), "rematch").html
