"""The bots of the missions that go in rounds."""

from itertools import pairwise
from random import Random

import pytest

from missions.playing import dealt
from signaltable.games.first_contact.actions import Ask, Send, Vote, Word


def turns(mission, seed, *, wildly=False):
    """Each move, and the match of First Contact before it. Wildly, the people send any two symbols."""
    match, rng = dealt(mission, seed), Random(seed)
    while not match.over:
        contact, move = match.state.contact, match.bot_move(match.turn.actor, rng)
        if wildly and isinstance(move, Send) and not match.state.held_up:
            move = Send(move.turn, tuple(map(Word, rng.sample(contact.deal.language, 2))), move.meant)
        yield contact, move
        match = match.must_play(move)


@pytest.mark.parametrize("mission", [1, 5, 11])
def test_a_bot_shows_no_card_that_has_been_delivered(mission):
    for seed in range(12):
        for contact, move in turns(mission, seed):
            assert not isinstance(move, Ask) or contact.markers.keys().isdisjoint(move.cells)


def test_the_earthling_keeps_a_wild_guess_until_another_symbol_takes_its_trait():
    kept = 0
    for seed in range(6):
        votes = [(contact, move) for contact, move in turns(5, seed, wildly=True) if isinstance(move, Vote)]
        for (_, before), (contact, after) in pairwise(votes):
            notes = {note.sign: note.trait for note in after.notes}
            for note in before.notes:
                if not contact.signs[note.sign].answered:
                    assert note.trait in notes.values()
                    kept += notes[note.sign] == note.trait
    assert kept
