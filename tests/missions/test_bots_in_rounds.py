"""The bots of the missions that go in rounds."""

from itertools import pairwise
from random import Random

import pytest

from missions.playing import dealt, play, until
from signaltable import deck
from signaltable.games.first_contact.actions import Answer, Ask, Send, Vote, Word
from signaltable.games.first_contact.missions.actions import HoldUp
from signaltable.games.first_contact.missions.fits import cards, fits_of
from signaltable.games.first_contact.missions.teaching import lessons


def turns(mission, seed, *, wildly=False):
    """Each move, and the match of First Contact before it. Wildly, the people send any two symbols."""
    match, rng = dealt(mission, seed), Random(seed)
    while not match.over:
        contact, move = match.state.contact, match.bot_move(match.turn.actor, rng)
        if wildly and isinstance(move, Send) and not match.state.held_up:
            move = Send(move.turn, tuple(map(Word, rng.sample(contact.deal.language, 2))), move.meant)
        yield contact, move
        match = match.must_play(move)


@pytest.mark.parametrize("mission", [1, 5])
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


@pytest.mark.parametrize("seed", range(3))
def test_the_earthling_learns_a_symbol_from_the_cards_that_it_fits_and_those_that_it_does_not(seed):
    asked = until(dealt(5, seed), "answer")
    contact, deal = asked.state.contact, asked.state.contact.deal
    choices = lessons(cards(contact.question), fits_of(deal.field, deal.language), deal.given)
    assert len(choices) > 1
    for trait in choices:
        taught = play(asked, Answer, trait)
        fitting = [
            cell for cell in contact.question if deck.labels(deal.field[cell]).get(trait) == deck.CLEARLY
        ]
        assert list(taught.state.contact.history[-1].cells) == fitting
        sent = play(taught, Send, (Word(trait),), deal.needs[0][0])
        while not isinstance(move := sent.bot_move(sent.turn.actor, Random(1)), Vote):
            sent = sent.must_play(move)
        assert (len(deal.given), trait) in [(note.sign, note.trait) for note in move.notes]


def test_the_earthlings_cards_share_a_trait():
    for seed in range(4):
        for contact, move in turns(5, seed):
            if isinstance(move, Ask):
                shown = fits_of([contact.deal.field[cell] for cell in move.cells], contact.deal.language)
                assert any(fit.clear.bit_count() == len(move.cells) for fit in shown.values())


def test_with_no_more_to_go_by_the_earthling_brings_one_of_the_cards_that_it_held_up():
    held_up = 0
    for seed in range(8):
        asked = until(dealt(11, seed), "message")
        deal = asked.state.contact.deal
        words = (Word(deal.given[0]),), deal.needs[0][0]
        sent = play(asked, Send, *words)
        if isinstance(move := sent.bot_move(1, Random(seed)), HoldUp):
            again = play(sent.must_play(move), Send, *words)
            assert {again.bot_move(1, Random(n)).cell for n in range(8)} <= set(move.cells)
            held_up += 1
    assert held_up


@pytest.mark.parametrize("seed", range(6))
def test_the_earthling_goes_by_a_symbol_that_it_knows_before_two_that_it_guesses_at(seed):
    asked = until(dealt(11, seed), "message")
    deal = asked.state.contact.deal
    unknown = [Word(trait) for trait in deal.language if trait not in deal.given][:2]
    for known in deal.given:
        sent = play(asked, Send, (Word(known), *unknown), deal.needs[0][0])
        move = sent.bot_move(1, Random(seed))
        for cell in move.cells if isinstance(move, HoldUp) else [move.cell]:
            assert deck.labels(deal.field[cell]).get(known) == deck.CLEARLY
