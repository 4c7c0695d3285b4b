"""What phones and a TV show and sound through an evening."""

import pytest

from app.tablets import go, host, text, until
from room.playing import CONTACT, OPEN_TABLE, PULSE, WITHOUT_PHONES, analysing, attempt, roles, started
from signaltable import games
from signaltable.storage.past_games import Resets
from tools.headless_room import Board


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


@pytest.mark.parametrize("game", games.REGISTER)
def test_in_play_the_code_is_one_tap_away_on_every_device(game):
    board = started(game)
    television, link = television_at(board), board.room.model().link
    for device, action in ((board.phones[0], "room"), (television, "room"), (board, "phones")):
        assert link not in device.html
        device.tap(action)
        assert f'data-join="{link}"' in device.html


@pytest.mark.parametrize("game", WITHOUT_PHONES)
def test_in_a_way_without_phones_they_show_the_table_and_send_the_party_to_the_tablet(game):
    board = started(game)
    for phone in board.phones:
        assert (phone.screen, "play it on the tablet" in phone.html) == (board.screen, True)
        assert "watching" not in text(phone.html)
    assert "play it on the tablet" not in television_at(board).html


def test_with_two_teams_every_phone_is_headed_by_its_own_team():
    board, phases = started(OPEN_TABLE, 4, None, ("form", "teams")), set()
    while len((state := board.match.state).past) < 2:
        board.wait(0)
        phases.add(state.phase)
        for team, name in enumerate(("Team Sun", "Team Moon")):
            for phone in (board.phones[seat] for seat in state.teams[team]):
                assert f"{name}</h1>" in phone.html
                if state.phase == "call" and team != state.round.team:
                    assert "Your team makes its call" in phone.html
        board.play(1)
    assert phases >= {"opine", "clues", "attempt", "call", "count", "reveal"}


def test_an_open_tables_clock_waits_for_a_tap_though_everyone_is_on_a_phone():
    board = until(started(OPEN_TABLE), lambda state: state.phase == "clues")
    board.wait(120_000)
    assert (board.screen, board.seconds) == ("open-clues", None)
    assert sum("go on at the tablet" in phone.html for phone in board.phones) == 3
    board.tap("ready")
    assert board.seconds == 60


@pytest.mark.parametrize(("phones", "may_withdraw"), [((1,), False), ((0,), False), ((2, 3), True)])
def test_a_question_cannot_be_taken_back_once_any_aliens_phone_has_shown_it(phones, may_withdraw):
    board = Board().invite(CONTACT, 4, phones=0)
    for seat in phones:
        board.scan().tap("claim", board.party.people[seat].id)
    for tap in (("start",), ("cell", 2), ("confirm",)):
        board.tap(*tap)
    for seat in phones:
        board.send("to-tablet", board.party.people[seat].id)
    board.settle()
    assert (board.match.state.phase, "withdraw" in dict(board.controls())) == ("answer", may_withdraw)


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
