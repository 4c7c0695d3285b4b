"""Both games with phones, and with any mix of phones and the tablet."""

import pytest

from app.tablets import host, until, winners, wins
from room.playing import CONTACT, PULSE, WITH_PHONES, analysing, attempt, roles, started
from signaltable.games.first_contact.actions import Pin
from signaltable.games.first_contact.history import LookEvent
from signaltable.session.tablet import STAGED_FOR


def seconds(*devices):
    return [device.model.match.seconds for device in devices]


def test_analysts_share_one_clock_and_the_pulse_ends_when_the_last_confirms():
    board, operator, analysts = analysing()
    board.wait(10_000)
    assert (board.seconds, seconds(operator, *analysts)) == (20, [20] * 4)
    for phone in analysts[::-1]:
        assert board.match.state.pulse == 1
        attempt(board, phone)
        assert "In the right place: 0 of 4." in phone.html
    assert (board.match.state.pulse, operator.screen) == (2, "operator")


def test_a_tap_on_a_card_sends_nothing():
    board, _, analysts = analysing()
    sent = len(board.network.sent)
    analysts[0].tap("card", 3)
    analysts[0].tap("mark", 1)
    assert (analysts[0].model.match.draft.cards, len(board.network.sent)) == ((3,), sent)


def test_nobody_bluffs_and_a_solved_phone_looks_like_a_waiting_one():
    board, operator, (solver, first, second) = analysing()
    for phone in (solver, first, second):
        attempt(board, phone, right=phone is solver)
    board.wait(20_000)
    attempt(board, first)
    assert solver.screen == first.screen == "analyst-waiting"
    assert [action for action, _ in solver.controls()] == [action for action, _ in first.controls()]
    attempt(board, second)
    assert operator.screen == "operator"


@pytest.mark.parametrize("rounds", [1, pytest.param(12, marks=pytest.mark.long)])
def test_twelve_phones_that_use_every_deadline_finish_within_35_minutes_untouched(rounds):
    board = started(PULSE, 12)
    began = board.time
    while not board.match.over and board.match.state.deal <= rounds:
        board.wait(1000)
    assert 33 * 60_000 <= (board.time - began) * 12 / rounds <= 35 * 60_000


def test_the_reveal_plays_everywhere_and_only_the_tablet_moves_on():
    board, _, analysts = analysing()
    spectator = board.scan()
    spectator.tap("watch")
    for phone in analysts:
        attempt(board, phone, right=True)
    board.wait(8000)
    assert {board.screen, *(phone.screen for phone in board.phones)} == {"reveal"}
    for phone in board.phones:
        phone.send("continue")
    assert (board.screen, set(dict(spectator.controls()))) == ("reveal", {"room", "sound", "join"})


def test_a_seat_without_a_phone_takes_the_tablet_on_its_own_clock():
    board = started(PULSE, 4, 3)
    while board.match.state.round.operator == 3 or board.match.state.phase != "attempt":
        board.play(1)
    board.wait(31_000)
    assert [each.route for each in board.match.state.round.pulses[0].attempts] == [None, None]
    board.tap("lift")
    assert (board.seat, board.seconds) == ("3", 30)


def test_a_crew_plays_on_the_tablet_and_its_phones_say_so():
    board = started(PULSE, 5, None, ("crews", 4))
    assert [phone.model.lobby.elsewhere for phone in board.phones] == [None, None, None, "crew", "crew"]


def test_leaving_coming_back_bots_and_wins_work_as_on_one_tablet():
    board, _, (leaver, handed, _) = analysing(4)
    seats = board.match.state.analysts
    host(host(board, f"leave:{seats[0]}"), f"bot:{seats[1]}").wait(1000)
    assert [phone.model.lobby.elsewhere for phone in (leaver, handed)] == ["away", "bot"]
    host(host(board, f"return:{seats[0]}"), f"person:{seats[1]}")
    while len(board.match.state.past) < 2:
        board.wait(5000)
    assert [phone.model.match.holder for phone in (leaver, handed)] == list(seats[:2])
    assert wins(board.play()) == winners(board)


def voting():
    board = started(CONTACT, 5)
    lead, other, *earthlings = board.phones
    for earthling in earthlings:
        earthling.tap("cell", 4)
        earthling.tap("confirm")
        assert ("trait" in dict(other.controls()), "withdraw" in dict(board.controls())) == (False, False)
        lead.tap("trait")
        lead.tap("confirm")
    lead.tap("trait")
    lead.tap("confirm")
    return board, earthlings


def test_earthlings_vote_at_once_and_the_table_says_who_has_yet_to():
    board, (first, second, third) = voting()
    for phone in (first, second, third):
        phone.tap("cell", 1)
    third.tap("confirm")
    assert "Yet to vote: Panda, Frog." in board.html
    first.tap("confirm")
    second.tap("confirm")
    board.wait(3000)
    assert [vote.seat for vote in board.match.state.messages[0].votes] == [2, 3, 4]


def test_notes_are_edited_at_any_time_which_is_no_look_and_tells_nobody():
    board, (first, *_) = voting()
    first.tap("cell", 1)
    first.tap("confirm")
    board.wait(100)
    page, sent = board.html, len(board.network.sent)
    first.tap("sign", 0)
    first.tap("pin")
    state = board.match.state
    assert (len(state.notes[2]), any(isinstance(event, LookEvent) for event in state.history)) == (1, False)
    assert (board.html, len(board.network.sent)) == (page, sent + 2)


def test_an_earthling_may_ask_on_the_table_but_the_table_cannot_open_a_phones_screen():
    board = started(CONTACT, 4, 3)
    board.settle()
    assert [arg for action, arg in board.controls() if action == "look"] == ["3"]
    board.send("look", 0)
    board.tap("cell", 2)
    board.tap("confirm")
    assert (board.seat, board.phones[0].model.match.view.task) == (None, "answer")


@pytest.mark.parametrize("game", WITH_PHONES)
def test_back_on_the_board_pauses_the_phones_until_resume(game):
    board = started(game)
    board.send("escape")
    assert all("paused on the tablet" in phone.html for phone in board.phones)
    board.tap("resume")
    assert not any("paused on the tablet" in phone.html for phone in board.phones)


def test_hide_takes_the_secret_off_the_page():
    operator, _ = roles(started())
    operator.tap("cover")
    assert ("data-seat" in operator.html, "card" in operator.html) == (False, False)
    operator.tap("lift")
    assert operator.screen == "operator"


@pytest.mark.parametrize("who", ["phone", "tablet"])
def test_a_reload_keeps_the_seat_the_draft_and_the_clock(who):
    board, _, (phone, *_) = analysing()
    phone.tap("card", 5)
    board.wait(10_000)
    (phone if who == "phone" else board).kill()
    board.wait(3000)
    assert (phone.screen, phone.model.match.draft.cards) == ("analyst", (5,))
    assert seconds(phone) == [17]


def test_a_move_is_resent_until_answered_and_not_shown_as_accepted_before():
    board, _, (phone, *_) = analysing()
    board.network.weather.drop = 1
    attempt(board, phone)
    board.wait(2000)
    phone.kill()
    board.network.weather.drop = 0
    assert board.match.state.round.pulses[0].attempts == ()
    board.wait(1000)
    assert (len(board.match.state.round.pulses[0].attempts), phone.screen) == (1, "analyst-waiting")


def test_a_move_for_a_turn_that_has_changed_is_refused_and_says_so():
    board, _, (phone, *_) = analysing()
    board.network.weather.drop = 1
    attempt(board, phone, right=True)
    assert ("Sending" in phone.html, phone.screen) == (True, "analyst")
    host(board, "deal:")
    board.network.weather.drop = 0
    board.wait(1000)
    assert (board.match.state.round.solved, "did not take that move" in phone.html) == ({}, True)


def test_one_tap_moves_a_lost_phones_seat_and_its_clock_either_way():
    board, _, (phone, *_) = analysing()
    board.wait(8000)
    phone.port.set_online(False)
    board.wait(8000)
    assert phone.screen == "no_relay"
    board.tap("to-tablet")
    board.tap("lift")
    assert (board.screen, board.seconds) == ("analyst", 22)
    board.tap("cover")
    phone.port.set_online(True)
    board.wait(1000)
    assert (phone.model.match.seat, "on the tablet" in phone.html) == (None, True)
    board.tap("to-phone")
    assert (phone.screen, seconds(phone)) == ("analyst", [22])


def test_a_hidden_tablet_stops_the_clocks_and_every_screen_says_why():
    board, _, (phone, *_) = analysing()
    board.scan().tap("watch")
    board.shell.look_away(hold=True)
    board.wait(60_000)
    assert all("not on the tablet’s screen" in each.html for each in board.phones)
    assert phone.screen == "stopped"
    board.shell.look_back()
    board.wait(1000)
    assert (phone.screen, seconds(phone)) == ("analyst", [29])


def test_a_tablet_without_its_relay_stops_the_clocks_and_no_device_shows_the_old_view():
    board, _, (phone, *_) = analysing()
    board.scan().tap("watch")
    board.port.set_online(False)
    board.wait(7000)
    assert ({each.screen for each in board.phones}, "clocks are stopped" in board.html) == (
        {"no_tablet"},
        True,
    )
    board.wait(60_000)
    board.port.set_online(True)
    board.wait(2500)
    assert (phone.screen, seconds(phone)) == ("analyst", [22])  # it showed the turn for the first 7 s


def test_a_phone_that_wakes_shows_nothing_until_the_tablet_answers():
    board, _, (phone, *_) = analysing()
    board.network.weather.drop = 1
    phone.guest.wake()
    assert phone.screen == "connecting"


def test_an_expeditions_notes_are_tested_on_a_phone_and_nobody_else_hears():
    board = started(CONTACT, 3, None, ("expedition",))
    state = until(board, lambda state: state.phase == "check").match.state
    board.wait(STAGED_FOR + 1000)
    phone, other = (board.phones[seat] for seat in state.earthlings)
    for sign in range(3):
        board.tablet.play(Pin(state.notes_key(state.earthlings[0]), sign, state.signs[sign].trait))
    board.wait(1000)
    before = other.html, board.html
    for tap in (("check", 0), ("check", 1), ("check", 2), ("confirm",)):
        phone.tap(*tap)
    assert "All three are right!" in phone.html
    assert (other.html, board.html) == before
    phone.tap("done")
    other.tap("done")
    assert {len(each.model.match.view.field) for each in board.phones} == {50}
