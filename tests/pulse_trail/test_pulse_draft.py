"""Arranging an attempt."""

import pytest

from pulse_trail.playing import RIGHT, WRONG, Play


def arranged(*taps):
    play = Play().publish()
    for tap in taps:
        play.tap(*tap)
    return play.draft(1)


FULL = ("card", 5, 4, 3, 2)


@pytest.mark.parametrize(
    ("taps", "places"),
    [
        ([FULL], (5, 4, 3, 2)),
        ([FULL, ("card", 4)], (5, None, 3, 2)),
        ([FULL, ("card", 4, 0)], (5, 0, 3, 2)),
        ([("slot", 3), ("card", 1)], (None, None, None, 1)),
        ([("slot", 3), ("card", 1, 0)], (0, None, None, 1)),
        ([("slot", 1, 2), ("card", 1)], (None, None, 1, None)),
        ([("slot", 1, 1), ("card", 1)], (1, None, None, None)),
        ([("card", 5), ("slot", 0, 2)], (None, None, 5, None)),
        ([FULL, ("slot", 0, 3)], (2, 4, 3, 5)),
        ([FULL, ("slot", 1), ("card", 0)], (5, 0, 3, 2)),
        ([FULL, ("slot", 1), ("card", 2)], (5, 2, 3, 4)),
        ([FULL, ("slot", 1), ("card", 4)], (5, None, 3, 2)),
        ([FULL, ("card", 0), ("slot", 2)], (5, 4, 0, 2)),
        ([("drop", "4:2")], (None, None, 4, None)),
        ([FULL, ("drop", "5:1")], (4, 5, 3, 2)),
        ([FULL, ("drop", "0:1")], (5, 0, 3, 2)),
        ([FULL, ("drop", "6:1", "0:4", "0", ":", "a:b")], (5, 4, 3, 2)),
    ],
)
def test_any_card_goes_to_any_place(taps, places):
    assert arranged(*taps).places == places


def test_a_cross_is_about_the_selected_place_or_else_the_whole_route():
    draft = arranged(("mark", 5), ("slot", 2), ("mark", 0, 1, 0))
    assert (draft.marks, draft.not_here) == ((5,), ((1, 2),))


def test_marks_last_the_round_and_a_selection_lasts_the_turn():
    play = Play().publish().tap("mark", 5, 4, 0, 5).tap("slot", 1).tap("mark", 3)
    draft = play.attempts(None, WRONG, WRONG).publish().draft(1)
    assert (draft.marks, draft.not_here, draft.place, play.draft(2).marks) == ((0, 4), ((3, 1),), None, ())
    play.attempts(RIGHT, RIGHT).tap("slot", 0).tap("mark", 1).attempts(RIGHT).reveal().go_on()
    assert (play.draft(3).not_here, play.draft(3).cards) == ((), ())


@pytest.mark.parametrize("first", [WRONG, RIGHT])
def test_a_later_attempt_or_bluff_starts_from_the_last_and_must_differ(first):
    play = Play().publish().tap("card", *first).tap("confirm").tap("pass").attempts(WRONG, WRONG).publish()
    assert (play.draft(1).places, play.tap("confirm").state.phase) == (first, "attempt")
    assert play.tap("slot", 0, 1).tap("confirm").state.phase == "read"
    play.tap("pass").attempts(WRONG, WRONG).publish()
    assert (play.draft(1).places, play.draft(1).complete) == ((1, 0, *first[2:]), False)


def test_a_route_left_unconfirmed_can_be_confirmed_on_the_next_pulse():
    play = Play().publish().tap("card", *RIGHT).attempts(None, WRONG, WRONG).publish()
    assert play.tap("confirm").view(1).entered.hits == 4
