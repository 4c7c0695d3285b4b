"""A turn's clock runs while its player can see the turn, and every screen says what ends a wait."""

import json
from random import Random

import pytest

from app.tablets import fixture, host, until
from room.playing import CONTACT, OPEN_TABLE, PULSE, WITH_PHONES, analysing, attempt, roles, started
from signaltable.session.clocks import MOST_GIVEN_BACK
from signaltable.session.waiting import Waiting
from tools.headless import HeadlessApp
from tools.headless_room import Board, HeadlessPhone

RELAXED = ("tempo", "relaxed")


def seconds(phone):
    return phone.model.match.seconds


def lose(board, *phones):
    for phone in phones:
        phone.port.set_online(False)
    board.wait(8000)


def bring_back(board, *phones):
    for phone in phones:
        phone.port.set_online(True)
    board.wait(500)


def attempts_of(board, phone):
    return board.match.state.round.attempts_of(board.phones.index(phone))


def with_a_tablet_analyst(*options):
    """The last seat has no phone."""
    board = started(PULSE, 4, 3, *options)
    until(board, lambda state: state.phase == "attempt" and state.round.operator != 3).wait(1000)
    return board


@pytest.mark.parametrize("phase", ["choose", "attempt", "gather", "reveal"])
def test_a_match_reopened_before_its_phones_does_not_play_itself(phase):
    board = until(started(), lambda state: state.phase == phase)
    log = board.match.log
    for phone in board.phones:
        phone.asleep = True
    board.reload()
    board.wait(600_000)
    assert (board.match.log, "resume" in dict(board.controls())) == (log, True)

    board.tap("resume")
    board.wait(600_000)
    state = board.match.state
    assert (state.phase in ("choose", "attempt"), len(state.past) <= 1) == (True, True)
    assert [action for action in board.match.log[len(log) :] if ".choose" in action.turn] == []
    assert "excuse" not in dict(board.controls())


def test_a_reopened_match_goes_on_when_its_last_phone_is_back():
    board, operator, (phone, *_) = analysing()
    operator.asleep = True
    board.reload()
    board.wait(60_000)
    name = board.match.players[board.phones.index(operator)].name
    assert (phone.screen, seconds(phone), f"No connection: {name}." in phone.html) == ("stopped", 30, True)
    operator.asleep = False
    board.wait(5000)
    assert (phone.screen, seconds(phone)) == ("analyst", 25)


@pytest.mark.parametrize(("confirmed_at", "offline_for"), [(18, 17), (29, 2), (29, 600)])
def test_a_move_confirmed_in_time_counts_when_it_arrives(confirmed_at, offline_for):
    board, _, (phone, *_) = analysing()
    board.wait(confirmed_at * 1000)
    phone.port.is_online = False  # as when the Wi-Fi fades, which the phone is not told
    attempt(board, phone, right=True)
    board.wait(offline_for * 1000)
    bring_back(board, phone)
    assert [each.hits for each in attempts_of(board, phone)] == [4]


def interrupt(board, phone, how, milliseconds):
    """The phone does not show the game for this long."""
    if how == "drop":
        phone.port.set_online(False)
    elif how == "reload":
        phone.asleep = True
        phone.port.close()
    else:
        phone.guest.sleep()
    board.wait(milliseconds)
    phone.asleep = False
    {"drop": lambda: phone.port.set_online(True), "reload": phone.kill, "hidden": phone.guest.wake}[how]()
    board.wait(0)
    while phone.model.trouble:
        board.wait(100)


@pytest.mark.parametrize("how", ["drop", "reload", "hidden"])
@pytest.mark.parametrize("game", [PULSE, OPEN_TABLE])
def test_short_outages_cost_an_operator_only_the_time_for_which_the_turn_was_shown(game, how):
    board = started(game)
    phone, turn = board.phones[board.match.turn.actor], board.match.turn
    for _ in range(5):
        board.wait(3000)
        interrupt(board, phone, how, 4000)
    assert seconds(phone) == board.seconds == turn.seconds - 15
    board.wait((turn.seconds - 15) * 1000 - 100)
    assert board.match.turn == turn
    board.wait(100)
    assert board.match.turn != turn


def test_short_outages_give_back_only_so_much_of_a_turn():
    board = started()
    phone, turn, began = roles(board)[0], board.match.turn, board.time
    while board.match.turn == turn:
        interrupt(board, phone, "drop", 5000)
    assert 0 <= board.time - began - (turn.seconds * 1000 + MOST_GIVEN_BACK) < 6000  # within one drop


def test_a_turn_whose_news_was_lost_begins_when_the_phone_shows_it():
    board = started()
    operator, (phone, *_) = roles(board)
    phone.port.is_online = False
    operator.tap("packet", 0)
    operator.tap("confirm")
    board.wait(4000)
    phone.port.is_online = True
    while phone.screen != "analyst":
        board.wait(100)
    board.wait(29_800)
    assert (attempts_of(board, phone), seconds(phone)) == ((), 1)


@pytest.mark.parametrize("who", ["phone", "tablet"])
def test_time_is_spent_while_a_phone_that_is_cut_off_still_shows_the_turn(who):
    board, _, (phone, *_) = analysing()
    port, shown = (phone if who == "phone" else board).port, 0
    if who == "tablet":
        port.set_online(False)
    port.is_online = False  # a phone is not told when its Wi-Fi fades
    while phone.screen == "analyst":
        board.wait(1000)
        shown += 1
    board.wait(60_000)
    port.set_online(True)
    while phone.screen != "analyst":
        board.wait(100)
    assert (shown, seconds(phone)) == (7, 23)


def test_a_phone_that_is_cut_off_takes_no_move_after_its_deadline():
    board, _, (phone, *_) = analysing()
    board.wait(28_000)
    phone.port.is_online = False
    board.wait(3000)
    for tap in (*(("card", card) for card in board.match.state.round.route), ("confirm",)):
        phone.send(*tap)
    bring_back(board, phone)
    assert [each.route for each in attempts_of(board, phone)] == [None]


def test_without_the_relay_the_tables_clock_runs_while_its_turn_can_be_read():
    board = until(started(OPEN_TABLE), lambda state: state.phase == "attempt")
    board.port.set_online(False)
    board.wait(10_000)
    assert (board.screen, board.seconds) == ("open-attempt", 50)
    board.reload()
    board.wait(10_000)
    assert (board.screen, board.seconds, "cannot reach the phones" in board.html) == (
        "open-curtain",
        50,
        True,
    )
    board.tap("resume")
    board.wait(10_000)
    assert (board.screen, board.seconds) == ("open-attempt", 40)


def test_a_phone_that_is_heard_from_runs_out_of_time_at_its_deadline():
    board, _, (phone, *_) = analysing()
    board.wait(700)
    phone.kill()  # so that its pings are out of step with the clock
    board.wait(29_200)
    assert attempts_of(board, phone) == ()
    board.wait(100)
    assert [each.route for each in attempts_of(board, phone)] == [None]


def test_a_lost_phones_clock_stops_from_when_it_was_last_heard_and_the_others_play_on():
    board, _, (phone, other, _) = analysing()
    board.wait(10_000)
    lose(board, phone)
    assert (other.screen, seconds(other)) == ("analyst", 12)
    board.wait(600_000)
    assert (board.match.state.pulse, attempts_of(board, phone)) == (1, ())
    assert "No connection: " in other.html
    bring_back(board, phone)
    assert (phone.screen, seconds(phone)) == ("analyst", 20)


def test_the_board_awaits_a_lost_phone_alike_whether_or_not_it_has_solved():
    seen = []
    for right in (True, False):
        board, operator, (phone, *others) = analysing()
        for each in (phone, *others):
            attempt(board, each, right=right and each is phone)
        lose(board, phone)
        operator.tap("packet", 0)
        operator.tap("confirm")
        for each in others:
            attempt(board, each)
        board.wait(60_000)
        seen.append([board.html, operator.html, *(each.html for each in others)])
        assert (board.match.state.pulse, {"to-tablet", "excuse"} <= dict(board.controls()).keys()) == (
            2,
            True,
        )
    assert seen[0] == seen[1]


@pytest.mark.parametrize("options", [(), (RELAXED,)], ids=["timed", "relaxed"])
def test_one_tap_goes_on_without_a_lost_phone_until_it_returns(options):
    board, operator, (phone, *others) = analysing(4, *options)
    lose(board, phone)
    board.tap("excuse")
    board.reload()
    board.wait(3000)
    for _ in range(2):
        for each in others:
            attempt(board, each)
        if len(board.match.state.round.pulses) == 2:
            bring_back(board, phone)
        operator.tap("packet", 0)
        operator.tap("confirm")
    assert ([each.route for each in attempts_of(board, phone)], phone.screen) == ([None, None], "analyst")


@pytest.mark.parametrize("options", [(), (RELAXED,)], ids=["timed", "relaxed"])
def test_going_on_without_the_operator_sends_the_first_packet(options):
    board = started(PULSE, 4, None, *options)
    offered = board.match.state.offered
    lose(board, roles(board)[0])
    board.tap("excuse")
    assert board.match.state.round.packets == offered[:1]


@pytest.mark.parametrize("game", WITH_PHONES)
def test_every_screen_says_whom_the_table_goes_on_without_and_none_that_time_ran_out(game):
    board = started(game)
    seat, television = board.match.turn.actor, board.scan()
    television.tap("watch")
    phone, note = board.phones[seat], f"Playing on without {board.match.players[seat].name}"
    lose(board, phone)
    board.tap("excuse")
    waiting = [each for each in board.phones if each is not phone and each.model.match.status.seat is None]
    assert all(note in each.html for each in (board, television, *waiting))
    assert "ran out" not in board.html
    bring_back(board, phone)
    assert not any(note in each.html for each in (board, *board.phones))


@pytest.mark.parametrize("options", [(), (RELAXED,)], ids=["timed", "relaxed"])
def test_an_analyst_whom_the_table_went_on_without_is_not_told_that_time_was_up(options):
    board, _, (phone, *_) = analysing(4, *options)
    lose(board, phone)
    board.tap("excuse")
    bring_back(board, phone)
    assert ("No attempt was made" in phone.html, "Time is up" in phone.html) == (True, False)


def test_the_table_cannot_go_on_without_everyone():
    board, operator, analysts = analysing()
    lose(board, *analysts)
    board.tap("excuse")
    lose(board, operator)
    log = board.match.log
    board.send("excuse")
    board.wait(600_000)
    assert (board.match.log, "excuse" in dict(board.controls())) == (log, False)


def test_an_earthling_whom_the_table_went_on_without_comes_back_with_the_phone():
    board = started(CONTACT, 3)
    alien, first, _ = board.phones
    lose(board, alien)
    assert "excuse" not in dict(board.controls())
    bring_back(board, alien)
    lose(board, first)
    board.tap("excuse")
    assert (board.match.state.mover, board.match.players_now[1].away) == (2, True)
    board.reload()
    bring_back(board, first)
    board.wait(3000)
    assert (board.match.players_now[1].away, first.screen) == (False, "earthling")


def test_a_seat_that_the_host_sent_away_does_not_come_back_with_its_phone():
    board, _, (phone, *_) = analysing()
    lose(board, phone)
    board.tap("excuse")
    bring_back(host(board, f"leave:{board.phones.index(phone)}"), phone)
    assert (phone.model.lobby.elsewhere, board.match.state.returning) == ("away", ())


def test_escape_while_a_tablet_seat_waits_offers_resume():
    board = with_a_tablet_analyst()
    board.send("escape")
    assert all("paused on the tablet" in phone.html for phone in board.phones)
    board.tap("resume")
    assert ("lift" in dict(board.controls()), "paused" in board.phones[0].html) == (True, False)


@pytest.mark.parametrize(("game", "options"), [*((game, ()) for game in WITH_PHONES), (PULSE, (RELAXED,))])
def test_whenever_phones_say_paused_the_tablet_offers_resume(game, options):
    board, rng, paused = started(game, 4, 3, *options), Random(1), 0
    for _ in range(45):
        board.play(1).send("escape")
        board.settle()
        if rng.random() < 0.5 and "tab" in dict(board.controls()):
            board.tap("tab")
        if "paused on the tablet" in board.phones[0].html:
            board.tap("resume")
            paused += 1
    assert paused > 30


@pytest.mark.parametrize("move", ["question", "answer", "message"])
def test_a_look_on_the_tablet_leaves_the_acting_phone_its_move(move):
    board = started(CONTACT, 4, 3)
    until(board, lambda state: state.phase == move and state.actor != 3 and state.looker is None).wait(0)
    phone = board.phones[board.match.state.actor]
    phone.tap("cell" if move == "question" else "trait")
    controls = phone.controls()
    board.tap("look", 3)
    assert (board.seat, phone.controls()) == ("3", controls)
    phone.tap("confirm")
    assert (board.match.state.phase != move, phone.model.denial) == (True, None)
    assert board.seat == (None if move == "message" else "3")  # a vote ends the look


def test_a_move_on_its_way_outlasts_a_look():
    board = started(CONTACT, 4, 3)
    phone = board.phones[2]
    phone.tap("cell")
    phone.port.is_online = False
    phone.tap("confirm")
    board.tap("look", 3)
    board.tap("done")
    bring_back(board, phone)
    assert (board.match.state.phase, phone.model.denial) == ("answer", None)


@pytest.mark.parametrize("on_phone", [False, True])
def test_the_reveal_blames_nobody_for_the_time_that_the_host_spent_in_the_menu(on_phone):
    if on_phone:
        app = analysing()[0]
        app.wait(5000)
    else:
        app = until(HeadlessApp().start(PULSE), lambda state: state.phase == "attempt")
        app.tap("lift")
        app.tap("cover")
    seat = app.match.state.actor
    app.tap("menu")
    app.wait(90_000)
    app.tap("back")
    if on_phone:
        app.send("to-tablet", app.party.people[seat].id)
    app.tap("lift")
    until(app, lambda state: state.phase == "reveal")
    assert app.match.state.past[0].pauses_of(seat).seconds == (0 if on_phone else 1)
    assert ("Paused for" in app.html) != on_phone


def test_a_lifted_curtains_clock_runs_while_the_relay_is_lost():
    board = with_a_tablet_analyst()
    board.tap("lift")
    board.port.set_online(False)
    board.wait(10_000)
    assert (board.seat, board.seconds) == ("3", 20)


def test_every_wait_has_its_own_words_on_a_phone_and_on_a_spectators_screen():
    board, operator, _ = analysing()
    spectator = board.scan()
    spectator.tap("watch")
    pages = set()
    waits = [each for each in Waiting if each not in (Waiting.FOR_PHONES_OR_RESUME, Waiting.FOR_PHONES)]
    for waiting in waits:
        board.open_match._runner.set_waiting(waiting, True)
        board.room._send(board.room._peers)
        board.network.deliver()
        assert {each.model.match.status.waiting for each in (operator, spectator)} == {waiting}
        pages |= {operator.html, spectator.html}
        board.open_match._runner.set_waiting(waiting, False)
    assert len(pages) == 2 * len(waits)


@pytest.mark.parametrize(("version", "left"), [(2, 18), (3, 21), (4, 20)])
def test_a_stored_room_resumes_with_its_seats_clocks_and_drafts(version, left):
    stored = json.loads(fixture(version, "room"))
    board = Board()
    board.time = board.network.time = stored["time"]
    board.storage.texts = stored["tablet"]
    board.kill()
    for texts in stored["phones"]:
        board.phones.append(phone := HeadlessPhone(board, stored["link"]))
        phone.storage.texts = texts
        phone.kill()
    board.wait(1000)
    phone = roles(board)[1][0]
    assert (phone.screen, phone.model.match.draft.cards, seconds(phone)) == ("analyst", (5,), left)
