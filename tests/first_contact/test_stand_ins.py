"""A bot that plays for a person leaves their notes as they were."""

from random import Random

import pytest

from first_contact.playing import LANGUAGE, NOBODYS, Play
from signaltable.core.actions import DealAgain, EndEarly, HandToBot, TakeBack
from signaltable.core.players import Strength
from signaltable.games.first_contact.actions import Answer, Ask, Note, Pin, Vote
from signaltable.games.first_contact.game import GAME

NOTES = tuple(Note(sign, LANGUAGE[10 + sign]) for sign in range(3))


def with_three_notes(**options):
    """In the first vote, which seat 1 has yet to cast."""
    play = Play(1, 2, **options)
    for trait in LANGUAGE[:2]:
        play.do(Ask, (20, 21)).do(Answer, trait)
    play.send(LANGUAGE[2])
    for note in NOTES:
        play.do(Pin, note.sign, note.trait)
    return play


def bot_moves(play):
    seat = play.turn.actor
    play.match = play.match.must_play(GAME.bots.move(play.view(seat), seat, Random(1)))
    return play


def test_a_vote_by_a_stand_in_changes_no_note():
    play = bot_moves(with_three_notes().do(HandToBot, 1, Strength.EXPERT)).do(TakeBack, 1)
    assert (play.view().voted, play.state.notes[1], play.view().stand_ins) == ((1,), NOTES, ())


def test_a_last_look_by_a_stand_in_changes_no_note():
    play = bot_moves(with_three_notes().votes(0, 0).do(HandToBot, 1, Strength.EXPERT).do(EndEarly))
    assert (play.state.last_looks, play.state.notes[1]) == ((1,), NOTES)


def test_a_stand_in_tests_no_notes_between_fields():
    play = with_three_notes(expedition=True).votes(0, 1).votes(2, NOBODYS)
    bot_moves(play.do(HandToBot, 1, Strength.EXPERT))
    assert (play.state.last_looks, play.state.checks, play.state.notes[1]) == ((1,), (), NOTES)


def test_a_stand_in_is_still_one_after_dealing_again():
    assert with_three_notes().do(HandToBot, 1, Strength.EXPERT).do(DealAgain).state.stand_ins == {1}


def test_a_bot_in_its_own_seat_keeps_notes():
    play = bot_moves(with_three_notes(bots=[1]).votes(0, 0).do(EndEarly))
    assert play.state.notes[1] not in ((), NOTES)


@pytest.mark.parametrize("notes", [(), (Note(0, LANGUAGE[0]),)])
def test_a_logged_vote_that_rewrote_the_notes_still_does(notes):
    assert with_three_notes().do(HandToBot, 1, Strength.EXPERT).do(Vote, 0, notes).state.notes[1] == notes
