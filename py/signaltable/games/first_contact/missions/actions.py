"""A mission's set-up and deals, as they are saved. Most of its moves are First Contact's own."""

from dataclasses import dataclass
from typing import TypeAlias

from signaltable.core.actions import Move
from signaltable.games.first_contact.actions import (
    Answer,
    Ask,
    Deal,
    DealField,
    EndLook,
    Pin,
    Send,
    Unpin,
    Vote,
    Word,
)
from signaltable.games.first_contact.missions.terms import Terms

Grades: TypeAlias = tuple[str, ...]
"""By cell, a digit for each trait of the language: the deck's grade, or 0. New labels then change no save."""


@dataclass(frozen=True)
class Options:
    mission: int = 1


@dataclass(frozen=True)
class DailyOptions:
    day: str = "2027-01-01"


@dataclass(frozen=True)
class Example:
    trait: str
    cells: tuple[int, ...]


@dataclass(frozen=True)
class DealMission(Move):
    terms: Terms  # recorded, so that retuning a mission changes no save
    deal: Deal
    grades: Grades
    examples: tuple[Example, ...]
    riddle: str  # its trait, or ""


@dataclass(frozen=True)
class DealNextField(Move):
    deal: DealField
    grades: Grades


@dataclass(frozen=True)
class Request:
    """A card that a guest will need, and its message."""

    cell: int
    words: tuple[Word, ...]
    pictures: tuple[str, ...]  # by word: a card from outside the field if the symbol is new, or ""
    entries: tuple[str, ...] = ()  # by word: its meaning in the phrase book

    @property
    def new(self) -> dict[str, str]:
        """The picture for each new trait."""
        return {word.trait: card for word, card in zip(self.words, self.pictures, strict=False) if card}

    @property
    def phrase_book(self) -> dict[str, str]:
        """The phrase book's entry for each trait's symbol."""
        return {word.trait: entry for word, entry in zip(self.words, self.entries, strict=False)}


@dataclass(frozen=True)
class DealRequests(Move):
    """The whole of a mission in which the message comes first."""

    terms: Terms
    deal: Deal  # with the cards of every field, and no needs
    grades: Grades
    requests: tuple[Request, ...]
    riddle: str


@dataclass(frozen=True)
class NextMessage(Move):
    """After a delivery, a guest shows the next of the messages that were dealt."""


@dataclass(frozen=True)
class StrikeMatch(Move):
    """Shows the answers to the questions that were asked in the dark."""


@dataclass(frozen=True)
class Shrug(Move):
    """In a round, the guest has no word for the cards. The question is not counted."""


@dataclass(frozen=True)
class HoldUp(Move):
    """A bot earthling cannot choose between two cards, and asks for one more symbol."""

    cells: tuple[int, int]


ACTIONS = (
    *(DealMission, DealNextField, DealRequests),
    *(Ask, Answer, Shrug, Send, NextMessage, StrikeMatch, HoldUp, Vote, Pin, Unpin, EndLook),
)
