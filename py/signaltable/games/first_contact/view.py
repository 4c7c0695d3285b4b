"""What one seat, or the public, may know. Screens and bots get this, and never the state."""

from dataclasses import dataclass
from itertools import takewhile

from signaltable.core.players import Players, Seat
from signaltable.games.first_contact.history import Event, LookEvent, Message, NewField, Question
from signaltable.games.first_contact.options import Options
from signaltable.games.first_contact.result import Result
from signaltable.games.first_contact.script import Glyph
from signaltable.games.first_contact.signs import Sign
from signaltable.games.first_contact.state import ALIENS, CELLS, SIDE, Check, PastField, Phase


@dataclass(frozen=True)
class Symbol:
    """A line of the aliens' board."""

    trait: str
    glyph: Glyph
    signs: tuple[int, ...]  # how earthlings have seen it; empty until it is shown
    cells: tuple[int, ...]  # the cards that it has answered


@dataclass(frozen=True)
class View:
    seat: Seat | None  # an earthling's index, "aliens", or None for the table
    key: str  # of the present turn
    stamp: str  # identifies the question or message in play; unlike `key`, a look does not change it
    players: Players
    options: Options  # `options.items_to_win` is the goal
    aliens: tuple[int, ...]  # red, blue, green
    earthlings: tuple[int, ...]  # in turn order

    round: int
    phase: Phase  # a look does not change it
    mover: int  # whose question or message is in play
    actor: int | None  # the seat that must act; None when the votes are ready to open, or are cast on phones
    lead: int  # the lead alien
    looker: int | None  # who is having a look from the table
    may_look: tuple[int, ...]
    may_withdraw: bool
    question: tuple[int, ...]  # the cells that wait for an answer
    voted: tuple[int, ...]  # who has voted on `message`

    field: tuple[str, ...]  # by cell, the cards of every field so far; `cells` are those in play
    markers: tuple[int | None, ...]  # by cell, the alien that it was delivered to
    scores: tuple[int, ...]  # by seat: an alien's items, an earthling's tokens, over all the fields
    history: tuple[Event, ...]
    traits: tuple[str, ...]  # sorted by id
    signs: tuple[Sign, ...]  # as they first appeared; the history refers to them by index

    language: tuple[Symbol, ...]  # for the aliens, and for all at the end
    needs: tuple[tuple[int, ...], ...]  # likewise; as dealt, in the order of `aliens`

    alien_winners: tuple[int, ...]  # this and the next two are set once the last looks begin
    tied: tuple[int, ...]  # earthlings level on tokens, whose notes decide
    ended_early: bool
    last_round: bool  # with Equal turns, an alien has enough items and the others are finishing the round
    result: Result | None

    past: tuple[PastField, ...] = ()  # their needs are as secret as `needs`
    checks: tuple[Check, ...] = ()  # this seat's own; everyone's at the end
    stand_ins: tuple[int, ...] = ()  # the seats in which a bot plays for a person, whose notes they hold
    meant: tuple[int | None, ...] = ()  # at the end, for each of `messages`: the need that it described

    holder: int | None = None  # the player whose phone shows this; aliens share a view, but not a turn
    notes_key: str = ""  # on a phone, while notes can be edited

    @property
    def in_play(self) -> bool:
        return self.phase not in ("last_look", "over")

    @property
    def field_number(self) -> int:
        return len(self.past) + 1

    @property
    def cells(self) -> range:
        """Those of the field in play."""
        return range(len(self.past) * CELLS, len(self.field))

    @property
    def check(self) -> Check | None:
        """This seat's test since the field ended."""
        return next((each for each in self.checks if each.field == self.field_number), None)

    def items(self, alien: int) -> int:
        """From the field in play."""
        return self.markers[self.cells.start :].count(alien)

    def aliens_in(self, round_: int) -> tuple[int, ...]:
        """In the order of their colours in that round."""
        later = sum(isinstance(event, NewField) and event.round > round_ for event in self.history)
        return self.past[-later].aliens if later else self.aliens

    @property
    def messages(self) -> tuple[Message, ...]:
        return tuple(event for event in self.history if isinstance(event, Message))

    @property
    def message(self) -> Message | None:
        """The message that is being voted on."""
        last = self.history[-1] if self.history and self.phase in ("vote", "open") else None
        return last if isinstance(last, Message) else None

    @property
    def outcome(self) -> Question | Message | None:
        """The latest answer or opened vote on this field."""
        for event in reversed(self.history):
            if isinstance(event, NewField):
                break
            if isinstance(event, Question) or (isinstance(event, Message) and event.votes):
                return event
        return None

    @property
    def task(self) -> str | None:
        """What can be done on this screen now: a phase, "look", or None."""
        if self.holder is not None:
            return self.phase if self.actor == self.holder else None
        if self.looker is not None:
            return "look" if self._is_screen_of(self.looker) else None
        if self.phase in ("question", "open"):
            return self.phase if self.seat is None else None
        return self.phase if self._is_screen_of(self.actor) else None

    @property
    def lookers(self) -> tuple[int, ...]:
        """The seats that have opened their own screen from the table in this round, the latest last."""
        events = takewhile(lambda event: event.round == self.round, reversed(self.history))
        return tuple(event.seat for event in events if isinstance(event, LookEvent))[::-1]

    def pinned(self, trait: str) -> int | None:
        """The sign that this seat has pinned on a trait."""
        return next((index for index, sign in enumerate(self.signs) if sign.note == trait), None)

    def wanted(self, alien: int) -> tuple[int, ...]:
        """The cells that an alien still needs, if this seat may know."""
        needs = self.needs[self.aliens.index(alien)] if self.needs else ()
        return tuple(cell for cell in needs if self.markers[cell] is None)

    def _is_screen_of(self, seat: int | None) -> bool:
        return seat is not None and self.seat == (ALIENS if seat in self.aliens else seat)


def place(cell: int) -> str:
    """A cell's name, from A1 to E5: a letter for the column and a number for the row."""
    row, column = divmod(cell % CELLS, SIDE)
    return f"{'ABCDE'[column]}{row + 1}"
