"""What can happen in First Contact. These names and fields are the save format.

A cell is a place on the field, 0–24; an expedition's later fields have the cells 25–49 and 50–74.
A sign is what earthlings see and pin: a symbol or, with Drawn by hand, one drawing. Signs are numbered as
they first appear, so a number gives no hint of the meaning.
"""

from dataclasses import dataclass
from typing import TypeAlias

from signaltable.core.actions import HostAction, Move
from signaltable.games.first_contact.script import Glyph


@dataclass(frozen=True)
class Word:
    """A trait as the aliens send it."""

    trait: str
    negated: bool = False
    drawing: str = ""


@dataclass(frozen=True)
class Note:
    sign: int
    trait: str


Notes: TypeAlias = tuple[Note, ...]


@dataclass(frozen=True)
class Deal(Move):
    field: tuple[str, ...]
    language: tuple[str, ...]  # traits, in the aliens' order
    glyphs: tuple[Glyph, ...]  # one for each trait
    needs: tuple[tuple[int, ...], ...]  # cells, for each alien in colour order
    given: tuple[str, ...]  # traits whose symbols are public from the start


@dataclass(frozen=True)
class DealField(Move):
    """An expedition's second or third field."""

    field: tuple[str, ...]
    needs: tuple[tuple[int, ...], ...]  # for each alien in the new colour order


@dataclass(frozen=True)
class Ask(Move):
    cells: tuple[int, ...]


@dataclass(frozen=True)
class Withdraw(Move):
    pass


@dataclass(frozen=True)
class SeeQuestion(Move):
    """The aliens lifted the curtain, so the question can no longer be withdrawn."""


@dataclass(frozen=True)
class Answer(Move):
    trait: str
    drawing: str = ""


@dataclass(frozen=True)
class Send(Move):
    words: tuple[Word, ...]
    meant: int | None = None  # the need that it describes, if the alien said; it changes no rule


@dataclass(frozen=True)
class Vote(Move):
    cell: int
    notes: Notes | None = None  # a bot rewrites all its notes as it votes


@dataclass(frozen=True)
class OpenVotes(Move):
    pass


@dataclass(frozen=True)
class Pin(Move):
    sign: int
    trait: str
    displaced_to: str | None = None  # where the sign that had this trait goes, so that Undo is one move


@dataclass(frozen=True)
class Unpin(Move):
    sign: int


@dataclass(frozen=True)
class CheckNotes(Move):
    """Between fields, an earthling puts the notes on three signs to the test."""

    signs: tuple[int, ...]
    notes: Notes | None = None  # a bot rewrites all its notes first


@dataclass(frozen=True)
class Look(Move):
    seat: int


@dataclass(frozen=True)
class EndLook(Move):
    """Ends a look from the table, a look between fields, or a tied earthling's last look."""

    notes: Notes | None = None  # a bot rewrites all its notes as it ends a look


@dataclass(frozen=True)
class CallOff(HostAction):
    """An early end before any earthling has a token: no last looks, and no winner."""


ACTIONS = (
    Deal,
    Ask,
    Withdraw,
    SeeQuestion,
    Answer,
    Send,
    Vote,
    OpenVotes,
    Pin,
    Unpin,
    Look,
    EndLook,
    CallOff,
    DealField,
    CheckNotes,
)
