"""In a room, an opened vote is staged on every device, and waits for a tap only before a hand-over."""

import pytest

from app.tablets import until
from room.playing import CONTACT, started
from signaltable.session.tablet import STAGED_FOR


def voted(board, cell_of):
    """Every earthling votes on a phone, and the votes are opened."""
    state = until(board, lambda state: state.phase == "vote").match.state
    for nth, seat in enumerate(state.earthlings):
        board.wait(0)
        board.phones[seat].tap("cell", cell_of(state.wanted(state.mover), nth))
        board.phones[seat].tap("confirm")
    board.tap("open")
    board.wait(0)


def staged_on(*devices):
    return ['class="delivery night"' in device.html for device in devices]


@pytest.mark.parametrize(("phones", "waits"), [(1, True), (4, False)])
def test_an_opened_vote_waits_before_a_hand_over(phones, waits):
    board = until(started(CONTACT, 4, phones), lambda state: state.phase == "open")
    board.tap("open")
    board.wait(2 * STAGED_FOR)
    offered = dict(board.controls())
    assert (board.match.state.phase, "continue" in offered, "lift" in offered) == ("message", waits, False)


@pytest.mark.parametrize("phones", [1, 2, 3])
def test_a_phone_asks_for_continue_only_while_the_table_waits_for_that_tap(phones):
    board, asked = started(CONTACT, 4, phones), set()
    while until(board, lambda state: state.phase == "open" or not state.in_play).match.state.in_play:
        board.wait(0)
        assert "about to" not in board.phones[0].html
        board.tap("open")
        asks = "taps Continue" in board.phones[0].html
        board.wait(2 * STAGED_FOR)
        assert asks == board.tablet.result_waits
        asked.add(asks)
    assert False in asked
    assert (True in asked) == (phones == 1)


def test_every_device_stages_each_vote_and_then_calls_whoever_acts_next():
    board = started(CONTACT, 4)
    tv = board.scan()
    tv.tap("watch")
    phones, phases = board.phones[:4], []
    while board.match.state.in_play:
        voted(board, lambda wanted, nth: wanted[0])  # so the earthlings end level
        state = board.match.state
        phases.append(state.phase)
        assert staged_on(board, tv, *phones) == [True] * 6
        assert not any(phone.model.cue_key or "Continue" in phone.html for phone in phones)
        board.wait(STAGED_FOR + 1000)
        assert staged_on(*phones) == [False] * 4
        assert phones[state.actor].model.cue_key
    assert set(phases) == {"message", "question", "last_look"}


def test_phones_see_the_winning_delivery_before_the_winners():
    board = started(CONTACT, 3)
    while board.match.turns:
        voted(board, lambda wanted, nth: wanted[0] if nth == 0 else wanted[-1] if len(wanted) == 5 else 24)
    assert {device.screen for device in (board, *board.phones)} == {"delivery"}
    board.wait(STAGED_FOR + 1000)
    assert {device.screen for device in (board, *board.phones)} == {"final"}


def test_every_phone_shows_everybodys_items_and_tokens():
    board = started(CONTACT, 4)
    voted(board, lambda wanted, nth: wanted[0])
    for wait in (0, STAGED_FOR + 1000):
        board.wait(wait)
        for phone in board.phones:
            assert phone.html.count('aria-label="1 token"') == 2
            assert "red triangle, items: 1 of 3" in phone.html
            assert "blue square, items: 0 of 3" in phone.html


@pytest.mark.parametrize("phase", ["answer", "message"])
def test_a_look_on_the_tablet_does_not_call_the_acting_phone_again(phase):
    board = until(started(CONTACT, 4, 2), lambda state: state.phase == phase)
    board.wait(0)
    phone = board.phones[board.match.state.actor]
    calls = [phone.model.cue_key]
    for tap in (("look", 3), ("done",)):
        board.tap(*tap)
        board.wait(0)
        calls.append(phone.model.cue_key)
    assert calls[0]
    assert calls == calls[:1] * 3
