"""A mission's set-up and deals, as they are saved. Its moves are First Contact's own."""

from dataclasses import dataclass
from typing import TypeAlias

from signaltable.core.actions import Move
from signaltable.games.first_contact.actions import Answer, Ask, Deal, DealField, Pin, Send, Unpin, Vote
from signaltable.games.first_contact.missions.terms import Terms

Grades: TypeAlias = tuple[str, ...]
"""By cell, a digit for each trait of the language: the deck's grade, or 0. New labels then change no save."""


@dataclass(frozen=True)
class Options:
    mission: int = 1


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


ACTIONS = (DealMission, DealNextField, Ask, Answer, Send, Vote, Pin, Unpin)
