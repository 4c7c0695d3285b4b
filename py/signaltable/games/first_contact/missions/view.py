"""What a seat may know of a mission. The table is the people's own screen."""

from dataclasses import dataclass, replace

from signaltable.core.players import Seat
from signaltable.games.first_contact import build_view
from signaltable.games.first_contact.history import Mark, Message
from signaltable.games.first_contact.missions.state import PEOPLE, State
from signaltable.games.first_contact.missions.terms import Terms
from signaltable.games.first_contact.state import ALIENS
from signaltable.games.first_contact.view import View as ContactView


@dataclass(frozen=True)
class Reaction:
    """What the other side makes of one symbol of a message, once a card has been brought."""

    cell: int
    sign: int
    grade: int = 0  # from a bot alien: how well the symbol fits that card
    taken_for: str | None = None  # from a bot earthling: its note


@dataclass(frozen=True)
class View:
    mission: int
    terms: Terms
    contact: ContactView
    asked: tuple[tuple[int, ...], ...]  # each answered question in full, without the examples
    reactions: tuple[Reaction, ...]
    riddle: str  # for the aliens, and for all at the end
    delivered: int
    wrong_votes: int
    stars: int  # 0 unless it is won

    @property
    def is_alien(self) -> bool:
        return self.contact.seat == ALIENS

    @property
    def question_number(self) -> int:
        """Of the next question, within its round."""
        return len(self.asked) % self.terms.questions + 1

    @property
    def refused(self) -> tuple[int, ...]:
        """The cells that were brought in vain to the alien who is speaking, or to every alien."""
        contact = self.contact
        aliens = {contact.mover} if contact.mover in contact.aliens else set(contact.aliens)
        tried = {(each.seat, each.votes[0].cell) for each in contact.messages if each.votes}
        free = (cell for cell in contact.cells if contact.markers[cell] is None)
        return tuple(cell for cell in free if all((alien, cell) in tried for alien in aliens))

    @property
    def mystery(self) -> int | None:
        """The riddle's sign, once it has been seen. It ends every message."""
        messages = self.contact.messages
        return messages[0].marks[-1].sign if self.terms.riddle and messages else None

    def reaction(self, message: Message, mark: Mark) -> Reaction | None:
        wanted = [(vote.cell, mark.sign) for vote in message.votes if not message.delivered]
        return next((each for each in self.reactions[::-1] if (each.cell, each.sign) in wanted), None)


def view(state: State, seat: Seat | None) -> View:
    contact = state.contact
    holder = seat if isinstance(seat, int) else PEOPLE
    # As on a phone, the seat's own screen is always up, and its notes can be edited in any turn.
    seen = replace(
        build_view.view(contact, holder),
        stamp=contact.key,
        holder=holder,
        notes_key=contact.notes_key(holder) if contact.may_note(holder) else "",
        may_look=(),
    )
    riddle = state.riddle if seen.language else ""
    counts = state.delivered, state.wrong_votes, state.stars
    return View(state.mission, state.terms, seen, state.asked, _reactions(state), riddle, *counts)


def _reactions(state: State) -> tuple[Reaction, ...]:
    contact = state.contact
    if not state.terms.as_alien:
        return tuple(
            Reaction(vote.cell, mark.sign, state.grade(vote.cell, contact.signs[mark.sign].trait))
            for message in contact.messages
            for vote in message.votes
            for mark in message.marks
        )
    # The bot's notes change at its next vote, so it explains only its latest.
    pins = dict(enumerate(contact.deal.given)) | {
        n.sign: n.trait for n in contact.notes[contact.earthlings[0]]
    }
    return tuple(
        Reaction(message.votes[0].cell, mark.sign, taken_for=pins.get(mark.sign))
        for message in contact.messages[-1:]
        if message.votes and not message.delivered
        for mark in message.marks
    )
