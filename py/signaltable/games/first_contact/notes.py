"""An earthling's notes: at most one sign on a trait, and one trait for a sign."""

from dataclasses import replace

from signaltable.core.actions import Refusal
from signaltable.core.players import Seat
from signaltable.games.first_contact.actions import CheckNotes, Note, Notes, Pin, Unpin
from signaltable.games.first_contact.causes import Refused
from signaltable.games.first_contact.state import CHECKED, Check, State


def given(state: State) -> Notes:
    """The notes that everyone starts with, and nobody can move."""
    return tuple(Note(sign, trait) for sign, trait in enumerate(state.deal.given))


def confirmed(state: State, seat: Seat | None) -> Notes:
    """The seat's notes that passed a test, and so can no longer be moved."""
    return tuple(note for each in state.checks if each.seat == seat and each.right for note in each.notes)


def check(state: State, seat: Seat | None, action: CheckNotes) -> State | Refused:
    if state.phase != "check" or not isinstance(seat, int) or state.last_check(seat):
        return Refusal("not_now")
    noted = rewrite(state, seat, action.notes)
    if isinstance(noted, Refusal):
        return noted
    unconfirmed = (note for note in noted.notes[seat] if note not in confirmed(state, seat))
    checked = tuple(note for note in unconfirmed if note.sign in action.signs)
    if not len(checked) == len(action.signs) == CHECKED:
        return Refusal("bad_note")
    right = all(state.signs[note.sign].trait == note.trait for note in checked)
    return replace(noted, checks=(*state.checks, Check(seat, state.field_number, checked, right)))


def decoded(state: State, seat: int) -> int:
    return sum(state.signs[note.sign].trait == note.trait for note in state.notes[seat])


def edit(state: State, seat: Seat | None, action: Pin | Unpin) -> State | Refused:
    if not isinstance(seat, int):
        return Refusal("not_now")
    notes = tuple(note for note in state.notes[seat] if note.sign != action.sign)
    if isinstance(action, Pin):
        kept = [note for note in notes if note.trait != action.trait]
        displaced = [note.sign for note in notes if note.trait == action.trait]
        moved = [Note(sign, action.displaced_to) for sign in displaced if action.displaced_to]
        notes = (*kept, *moved, Note(action.sign, action.trait))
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
    if not len(signs) == len(traits) == len(every) or not set(notes).issuperset(confirmed(state, seat)):
        return Refusal("bad_note")
    return replace(state, notes=(*state.notes[:seat], notes, *state.notes[seat + 1 :]))
