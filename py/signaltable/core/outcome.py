"""How far a match has got, and how it ended."""

from dataclasses import dataclass
from typing import TypeAlias

Record: TypeAlias = tuple[str, int]
"""A kind of match, and a score in it. Its game says what they mean, and which of two scores is better."""

Records: TypeAlias = tuple[tuple[str, Record], ...]
"""Those that a game and its variants have left, from the oldest, each with the name of its way to play."""


@dataclass(frozen=True)
class Outcome:
    scores: tuple[int, ...]  # by seat
    winners: tuple[int, ...]
    was_played: bool = True  # False if it was called off before anything counted
    record: Record | None = None  # for a match that can set one
    is_contest: bool = True  # False if everyone plays as one, and so nobody ever wins


@dataclass(frozen=True)
class Rounds:
    """All are 0 in a game that has no set number of rounds."""

    total: int = 0
    current: int = 0  # the number of the one that is in play or on show, from 1
    scored: int = 0
