"""How far a match has got, and how it ended."""

from dataclasses import dataclass
from typing import TypeAlias

Record: TypeAlias = tuple[str, int]
"""A kind of match, and a score in it. Lower is better."""

MOST_STARS = 3  # for a mission, whose record is its number and the stars that were missed


@dataclass(frozen=True)
class Outcome:
    scores: tuple[int, ...]  # by seat
    winners: tuple[int, ...]
    was_played: bool = True  # False if it was called off before anything counted
    record: Record | None = None  # for a match that can set one
    mission: int = 0  # its number, if the match was one
    is_contest: bool = True  # False if everyone plays as one, and so nobody ever wins


@dataclass(frozen=True)
class Rounds:
    """All are 0 in a game that has no set number of rounds."""

    total: int = 0
    current: int = 0  # the number of the one that is in play or on show, from 1
    scored: int = 0
