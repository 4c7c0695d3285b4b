"""Legal moves for simulations: some arbitrary and some using the secrets, so that every rule is exercised."""

from random import Random

from signaltable.core.actions import Action
from signaltable.games.first_contact import drawing, notes
from signaltable.games.first_contact.actions import (
    Answer,
    Ask,
    CheckNotes,
    EndLook,
    Look,
    OpenVotes,
    Pin,
    SeeQuestion,
    Send,
    Unpin,
    Vote,
    Withdraw,
    Word,
)
from signaltable.games.first_contact.state import CHECKED, LONGEST_MESSAGE, LONGEST_QUESTION, State


def random_move(state: State, rng: Random) -> Action:
    key = state.key
    if isinstance(state.open_screen, int) and rng.random() < 0.5:
        if note := _note(state, state.open_screen, rng):
            return note
    elif state.may_look and rng.random() < 0.05:
        return Look(key, rng.choice(state.may_look))
    match state.phase if state.looker is None else "look":
        case "question":
            return Ask(key, tuple(rng.sample(state.cells, rng.randint(1, LONGEST_QUESTION))))
        case "answer" if state.may_withdraw and rng.random() < 0.05:
            return Withdraw(key)
        case "answer" if state.question_unseen:
            return SeeQuestion(key)
        case "answer":
            word = _word(state, rng)
            return Answer(key, word.trait, word.drawing)
        case "message":
            words = tuple(_word(state, rng) for _ in range(rng.randint(1, LONGEST_MESSAGE)))
            return Send(key, words, state.wanted(state.mover)[0] if len(words) > 1 else None)
        case "vote":
            free = [cell for cell in state.cells if cell not in state.markers]
            return Vote(key, rng.choice(state.wanted(state.mover) if rng.random() < 0.3 else free))
        case "open":
            return OpenVotes(key)
        case "check" if state.actor is not None and not state.last_check(state.actor):
            confirmed = notes.confirmed(state, state.actor)
            signs = [note.sign for note in state.notes[state.actor] if note not in confirmed]
            if len(signs) >= CHECKED:
                return CheckNotes(key, tuple(rng.sample(signs, CHECKED)))
    return EndLook(key)


def _word(state: State, rng: Random) -> Word:
    scribble = ""
    for _ in range(rng.randint(1, 3) if state.options.drawn else 0):
        points = (f"{rng.randint(0, 1000)},{rng.randint(0, 1000)}" for _ in range(rng.randint(1, 6)))
        scribble = drawing.with_stroke(scribble, " ".join(points))
    return Word(rng.choice(state.deal.language), state.options.negation and rng.random() < 0.2, scribble)


def _note(state: State, seat: int, rng: Random) -> Pin | Unpin | None:
    signs = range(len(state.deal.given), len(state.signs))
    if not signs:
        return None
    sign, locked = rng.choice(signs), notes.given(state) + notes.confirmed(state, seat)
    if any(note.sign == sign for note in locked):
        return None
    if any(note.sign == sign for note in state.notes[seat]):
        return Unpin(state.key, sign)
    trait = state.signs[sign].trait if rng.random() < 0.5 else rng.choice(state.deal.language)
    return None if any(note.trait == trait for note in locked) else Pin(state.key, sign, trait)
