"""An earthling's notes: at most one sign on a trait, and one trait for a sign."""

from dataclasses import replace

from signaltable.core.actions import Refusal
from signaltable.core.players import Seat
from signaltable.games.first_contact.actions import Note, Notes, Pin, Unpin
from signaltable.games.first_contact.causes import Refused
from signaltable.games.first_contact.state import State


def given(state: State) -> Notes:
    """The notes that everyone starts with, and nobody can move."""
    return tuple(Note(sign, trait) for sign, trait in enumerate(state.deal.given))


def decoded(state: State, seat: int) -> int:
    return sum(state.signs[note.sign].trait == note.trait for note in state.notes[seat])


def edit(state: State, seat: Seat | None, action: Pin | Unpin) -> State | Refused:
    if not isinstance(seat, int):
        return Refusal("not_now")
    notes = tuple(note for note in state.notes[seat] if note.sign != action.sign)
    if isinstance(action, Pin):
        notes = (*(note for note in notes if note.trait != action.trait), Note(action.sign, action.trait))
    return Refusal("no_change") if set(notes) == set(state.notes[seat]) else rewrite(state, seat, notes)


def rewrite(state: State, seat: Seat | None, notes: Notes | None) -> State | Refused:
    """Replace the seat's notes, if any are offered."""
    if notes is None:
        return state
    if not isinstance(seat, int):
        return Refusal("not_now")
    every = given(state) + notes
    signs = {note.sign for note in every if 0 <= note.sign < len(state.signs)}
    traits = {note.trait for note in every if note.trait in state.deal.language}
    if not len(signs) == len(traits) == len(every):
        return Refusal("bad_note")
    return replace(state, notes=(*state.notes[:seat], notes, *state.notes[seat + 1 :]))
