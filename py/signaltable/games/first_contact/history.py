"""The public events of a match."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Question:
    """A question with its answer."""

    round: int
    seat: int
    cells: tuple[int, ...]
    sign: int


@dataclass(frozen=True)
class Mark:
    """A sign in a message, with or without the bar that means "not"."""

    sign: int
    negated: bool = False


@dataclass(frozen=True)
class Ballot:
    seat: int
    cell: int


@dataclass(frozen=True)
class Message:
    """An alien's message. `votes` is empty until they are opened, which an early end or leaving prevents."""

    round: int
    seat: int
    marks: tuple[Mark, ...]
    votes: tuple[Ballot, ...] = ()
    delivered: tuple[int, ...] = ()

    @property
    def rewarded(self) -> tuple[int, ...]:
        """The earthlings who got a token."""
        return tuple(vote.seat for vote in self.votes if vote.cell in self.delivered)


@dataclass(frozen=True)
class LookEvent:
    """Someone opened their own screen from the table."""

    round: int
    seat: int


@dataclass(frozen=True)
class NewField:
    """An expedition moved on to its next field."""

    round: int  # the field's first
    seat: int  # the alien who is red on it
    number: int  # 2 or 3


Event: TypeAlias = Question | Message | LookEvent | NewField


def just_opened(history: tuple[Event, ...]) -> Message | None:
    """The last event, if it is a message whose votes are open."""
    last = history[-1] if history else None
    return last if isinstance(last, Message) and last.votes else None


def most_misread(history: tuple[Event, ...]) -> Message | None:
    """Of the messages that delivered nothing, the first that was taken for the most different cards."""
    lost = [event for event in history if isinstance(event, Message) and event.votes and not event.delivered]
    return max(lost, key=lambda message: len({vote.cell for vote in message.votes}), default=None)
