"""In a room, an opened vote waits for Continue only if the tablet is about to be handed over."""

import pytest

from app.tablets import until
from room.playing import CONTACT, started


@pytest.mark.parametrize(("phones", "waits"), [(1, True), (4, False)])
def test_an_opened_vote_waits_before_a_hand_over(phones, waits):
    board = until(started(CONTACT, 4, phones), lambda state: state.phase == "open")
    board.tap("open")
    board.settle()
    offered = dict(board.controls())
    assert (board.match.state.phase, "continue" in offered, "lift" in offered) == ("message", waits, False)
