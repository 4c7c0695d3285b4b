"""How a match ended."""

from dataclasses import dataclass
from typing import TypeAlias

Record: TypeAlias = tuple[str, int]
"""A kind of match, and a score in it. Lower is better."""


@dataclass(frozen=True)
class Outcome:
    scores: tuple[int, ...]  # by seat
    winners: tuple[int, ...]
    was_played: bool = True  # False if it was called off before anything counted
    record: Record | None = None  # for a match that can set one
