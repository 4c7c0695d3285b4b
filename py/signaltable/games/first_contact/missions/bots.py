"""The moves of a mission's bots, and of simulations."""

from random import Random

from signaltable import deck
from signaltable.core.actions import Action
from signaltable.games.first_contact import bots
from signaltable.games.first_contact.actions import Answer, Ask, Pin, Send, Unpin, Vote, Word
from signaltable.games.first_contact.bots.fits import Labels
from signaltable.games.first_contact.draft import can_pin_sign, can_pin_trait
from signaltable.games.first_contact.missions import listener, speech
from signaltable.games.first_contact.missions.state import State
from signaltable.games.first_contact.missions.view import View, view


def bot_move(seen: View, seat: int, rng: Random, labels: Labels = deck.labels) -> Action:
    contact = seen.contact
    if seen.terms.as_alien and not seen.is_alien:
        return listener.move(seen, seat)
    if not seen.is_alien:
        return bots.bot_move(contact, seat, rng, labels, seen.terms.longest_question)
    talk = speech.Talk.of(seen, labels)
    if contact.phase == "answer":
        return Answer(contact.key, speech.answer(talk, speech.cards(contact.question)))
    said = speech.message(talk, seat, speech.cards(contact.wanted(seat)))
    return Send(contact.key, said.words, said.cell)


def random_move(state: State, rng: Random) -> Action:
    """Arbitrary, except that half the votes use the secrets, so that some missions are won."""
    contact, terms, key = state.contact, state.terms, state.contact.key
    if note := rng.random() < 0.3 and _note(view(state, None), rng):
        return note
    match contact.phase:
        case "question":
            return Ask(key, tuple(rng.sample(contact.cells, rng.randint(1, terms.longest_question))))
        case "answer" | "message" if contact.actor is not None and contact.players[contact.actor].bot:
            return bot_move(view(state, contact.actor), contact.actor, rng)
        case "answer":
            return Answer(key, rng.choice(contact.deal.language))
        case "message":
            traits = rng.sample(contact.deal.language, rng.randint(1, terms.longest_message))
            return Send(key, tuple(map(Word, traits)), rng.choice(contact.wanted(contact.mover)))
    free = [cell for cell in contact.cells if cell not in contact.markers]
    return Vote(key, rng.choice(contact.wanted(contact.mover) if rng.random() < 0.5 else free))


def _note(seen: View, rng: Random) -> Pin | Unpin | None:
    contact = seen.contact
    sign, trait = rng.randrange(len(contact.signs) + 1), rng.choice(contact.traits)
    if not (contact.notes_key and can_pin_sign(contact, sign) and can_pin_trait(contact, trait)):
        return None
    return Unpin(contact.notes_key, sign) if contact.signs[sign].note else Pin(contact.notes_key, sign, trait)
