"""Another mission that looks the same from one seat."""

from dataclasses import replace

from first_contact.secrets_of_first_contact import redraw as redraw_contact
from signaltable.games.first_contact.missions.state import PEOPLE


def redraw(state, seat, rng):
    """The table is the people's own screen. A brought card's grades stay with the symbols that were sent."""
    before, seat = state.contact, PEOPLE if seat is None else seat
    contact = redraw_contact(before, seat, rng)
    if seat in before.aliens:
        # A bot earthling owns up to its notes after a wrong vote.
        return replace(state, contact=replace(contact, notes=before.notes))
    if contact is before:
        return state
    was = {new.trait: old.trait for new, old in zip(contact.signs, before.signs, strict=True)}
    brought = {vote.cell for message in before.messages for vote in message.votes}

    def grade(cell, trait):
        return state.grade(cell, was[trait]) if trait in was and cell in brought else rng.randrange(3)

    language = contact.deal.language
    grades = tuple(
        "".join(str(grade(cell, trait)) for trait in language) for cell in range(len(state.grades))
    )
    return replace(state, contact=contact, grades=grades, riddle=state.riddle and rng.choice(language))
