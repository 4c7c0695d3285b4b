"""Bots for both sides. They see a seat's view and the deck's labels, and nothing else."""

from random import Random

from signaltable import deck
from signaltable.core.actions import Action
from signaltable.core.players import Strength
from signaltable.games.first_contact.actions import Answer, Ask, CheckNotes, EndLook, Vote
from signaltable.games.first_contact.bots import alien, earthling, readings
from signaltable.games.first_contact.bots.beliefs import Beliefs
from signaltable.games.first_contact.bots.fits import Labels, TraitFits
from signaltable.games.first_contact.state import LONGEST_QUESTION
from signaltable.games.first_contact.view import View


def bot_move(
    view: View, seat: int, rng: Random, labels: Labels = deck.labels, longest_question: int = LONGEST_QUESTION
) -> Action:
    trait_fits, strength = TraitFits(view, labels), view.players[seat].bot or Strength.EXPERT
    if view.task == "answer":
        return Answer(view.key, view.traits[trait_fits.shared_by(view.question)])
    if view.task == "message":
        return alien.message(Beliefs(view, trait_fits), strength, rng)
    if seat not in view.earthlings:
        return EndLook(view.key)
    beliefs = Beliefs(view, trait_fits, seat, readings.misreadings(view, trait_fits, seat, strength))
    # A stand-in neither changes nor tests the person's notes.
    notes = (
        None if seat in view.stand_ins else earthling.notes(beliefs, min_chance=0.3 if view.in_play else 0)
    )
    match view.phase if view.looker is None else "look":
        case "question":
            return Ask(view.key, earthling.question(beliefs, rng, longest_question))
        case "vote":
            return Vote(view.key, earthling.vote(beliefs, rng), notes)
        case "check" if notes and (signs := earthling.to_check(beliefs, notes)):
            return CheckNotes(view.key, signs, notes)
    return EndLook(view.key, notes)
