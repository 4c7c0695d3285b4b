"""What phones and a TV show and sound through an evening."""

import pytest

from app.tablets import go, host, until
from room.playing import CONTACT, PULSE, analysing, attempt, roles, started
from signaltable.storage.past_games import Resets


def television_at(board):
    television = board.scan()
    television.tap("watch")
    return television


def send_packet(operator):
    operator.tap("packet", 0)
    operator.tap("confirm")


def test_between_games_a_tv_shows_the_code_who_is_in_and_the_wins():
    board = started(PULSE, 4, 3)
    television = television_at(board)
    go(board.play(), "home")
    wins, page = board.stores.past.wins(board.party), television.html
    assert television.model.lobby.wins == tuple(wins[person.id] for person in board.party.people)
    assert page.count("Wins: 1.") == wins.total() > 0
    assert (page.count('"On a phone"'), board.room.model().invitation.code in page) == (3, True)
    board.stores.past.save_resets(Resets((board.stores.past.results[0].id,)))
    board.wait(0)
    assert "Wins: 1." not in television.html


@pytest.mark.parametrize("game", [PULSE, CONTACT])
def test_in_play_the_code_is_one_tap_away_on_every_device(game):
    board = started(game)
    television, link = television_at(board), board.room.model().link
    for device, action in ((board.phones[0], "room"), (television, "room"), (board, "phones")):
        assert link not in device.html
        device.tap(action)
        assert f'data-join="{link}"' in device.html


def test_a_tv_does_not_offer_to_ask_here():
    board = started(CONTACT)
    assert ("or here" in board.html, "or here" in television_at(board).html) == (True, False)


@pytest.mark.parametrize("opened", ["rules", "room"])
def test_a_turn_that_begins_says_so_over_whatever_is_open(opened):
    board = started()
    operator, (phone, *_) = roles(board)
    phone.tap(opened)
    assert "your turn" not in phone.html
    send_packet(operator)
    assert ("It is your turn." in phone.html, "30 s left" in phone.html) == (True, True)
    phone.tap("to-turn")
    assert phone.screen == "analyst"


def test_every_analysts_phone_is_called_to_each_pulse_whether_or_not_it_has_solved():
    board, operator, (solver, *others) = analysing()
    first = solver.model.cue_key
    attempt(board, solver, right=True)
    assert (first != "", {each.model.cue_key for each in (solver, *others)}) == (True, {first})
    assert operator.model.cue_key == ""
    for phone in others:
        attempt(board, phone)
    assert (operator.model.cue_key != "", solver.model.cue_key) == (True, "")
    send_packet(operator)
    (second,) = {each.model.cue_key for each in (solver, *others)}
    assert second not in ("", first)


def test_in_first_contact_only_those_who_move_are_called():
    board = started(CONTACT, 5)
    television = television_at(board)
    for phase, called in (("question", [2]), ("answer", [0]), ("message", [0]), ("vote", [2, 3, 4])):
        until(board, lambda state, phase=phase: state.phase == phase).wait(0)
        assert [seat for seat, phone in enumerate(board.phones) if phone.model.cue_key] == called
    assert television.model.cue_key == ""


def test_the_board_and_the_tv_show_the_phones_clock_while_a_tablet_seat_waits():
    board = started(PULSE, 4, 3)
    television = television_at(board)
    until(board, lambda state: state.phase == "attempt" and state.round.operator != 3).wait(10_000)
    assert "lift" in dict(board.controls())
    assert all("20 s left" in page for page in (board.html, television.html))
    board.wait(20_000)
    assert not any("s left" in page for page in (board.html, television.html))


def test_a_refused_move_is_not_mentioned_in_a_later_turn():
    board, _, (phone, *_) = analysing()
    board.network.weather.drop = 1
    attempt(board, phone)
    host(board, "deal:")
    board.network.weather.drop = 0
    board.wait(1000)
    assert "did not take that move" in phone.html
    board.play(1).wait(0)
    assert "did not take that move" not in phone.html


def test_twelve_phones_and_six_spectators_keep_up_on_a_relay_that_takes_ten_messages_a_second():
    board = started(PULSE, 12)
    for _ in range(6):
        television_at(board)
        board.wait(100)
    board.port.interval = 100
    board.wait(3000)
    sent = len(board.network.sent)
    board.wait(10_000)
    assert sum(not topic.endswith("/tablet") for topic, _ in board.network.sent[sent:]) <= 25
    operator, analysts = roles(board)
    for _ in range(3):
        for move in (lambda: send_packet(operator), lambda: [attempt(board, each) for each in analysts]):
            move()
            board.wait(500)
            views = [each.model.match.view for each in board.phones]
            assert {(view.pulse, view.phase) for view in views} == {
                (board.match.state.pulse, board.match.state.phase)
            }
