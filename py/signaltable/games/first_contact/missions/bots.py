"""The moves of a mission's bots, and of simulations."""

from random import Random

from signaltable.core.actions import Action
from signaltable.games.first_contact import bots
from signaltable.games.first_contact.actions import Answer, Ask, EndLook, Pin, Send, Unpin, Vote, Word
from signaltable.games.first_contact.draft import can_pin_sign, can_pin_trait
from signaltable.games.first_contact.missions import listener
from signaltable.games.first_contact.missions.actions import NextMessage, StrikeMatch
from signaltable.games.first_contact.missions.solver import Solver
from signaltable.games.first_contact.missions.speech import Speaker
from signaltable.games.first_contact.missions.state import PEOPLE, State
from signaltable.games.first_contact.missions.view import View, view


def bot_move(seen: View, seat: int, rng: Random) -> Action:
    contact, terms = seen.contact, seen.terms
    if terms.message_first:
        if seen.on_show:
            return Solver(seen).move()
        return EndLook(contact.key) if seen.letter else NextMessage(contact.key)
    if seen.is_alien:
        return Speaker(seen).answer() if contact.phase == "answer" else Speaker(seen).message()
    if terms.as_alien:
        return listener.move(seen, rng)
    move = bots.bot_move(contact, seat, rng, longest_question=terms.longest_question)
    if isinstance(move, Ask):  # First Contact's bot also shows delivered cards, which here have left play
        cells = [cell for cell in move.cells if cell in seen.in_play] or seen.in_play
        return Ask(move.turn, tuple(cells[: terms.longest_question]))
    return move


def random_move(state: State, rng: Random) -> Action:
    """Arbitrary, except that most cards are brought by the secrets, so that some missions are won."""
    contact, terms, key, seen = state.contact, state.terms, state.contact.key, view(state, None)
    actor = PEOPLE if contact.actor is None else contact.actor
    if note := rng.random() < 0.3 and _note(seen, rng):
        return note
    if actor != PEOPLE or seen.letter or seen.unfinished:
        return bot_move(view(state, actor), actor, rng)
    match contact.phase:
        case "question" if seen.unseen and rng.random() < 0.4:
            return StrikeMatch(key)
        case "question" if not terms.message_first or (seen.may_ask and rng.random() < 0.5):
            size = rng.randint(terms.shortest_question, terms.longest_question)
            if seen.can_ask(cells := tuple(rng.sample(seen.in_play, size))):
                return Ask(key, cells)
        case "answer":
            return Answer(
                key, rng.choice([each for each in contact.deal.language if each not in seen.unteachable])
            )
        case "message":
            left = [trait for trait in contact.deal.language if trait not in seen.used_up]
            traits = rng.sample(left, rng.randint(1, terms.longest_message))
            return Send(key, tuple(map(Word, traits)), rng.choice(contact.wanted(contact.mover)))
    meant, free = contact.meant[-1], [cell for cell in seen.in_play if cell not in seen.refused]
    return Vote(key, meant if meant in free and rng.random() < 0.7 else rng.choice(free))


def _note(seen: View, rng: Random) -> Pin | Unpin | None:
    contact = seen.contact
    sign, trait = rng.randrange(len(contact.signs) + 1), rng.choice(contact.traits)
    if not (contact.notes_key and can_pin_sign(contact, sign) and can_pin_trait(contact, trait)):
        return None
    return Unpin(contact.notes_key, sign) if contact.signs[sign].note else Pin(contact.notes_key, sign, trait)
