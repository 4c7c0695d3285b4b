"""What is saved beside a match's log: clocks and drafts. It is small, so it can be written every second."""

from dataclasses import dataclass
from typing import TypeAlias

from signaltable.core.codec import Json
from signaltable.core.units import Milliseconds, Seconds, to_seconds

SavedDrafts: TypeAlias = tuple[tuple[str, Json], ...]  # by seat

_ZERO = Milliseconds(0)


@dataclass(frozen=True)
class SavedClock:
    turn: str = ""  # the turn's key
    spent: Milliseconds = _ZERO
    lifted: bool = False
    paused: Milliseconds = _ZERO


@dataclass(frozen=True)
class TurnProgress:
    match: str = ""  # the id of the save that it belongs to
    turn: str = ""  # this and the next three are the first turn's `SavedClock`; "" once the match is over
    spent: Milliseconds = _ZERO
    lifted: bool = False
    paused: Milliseconds = _ZERO
    played: Milliseconds = _ZERO  # how long the match has been on screen
    exported: bool = False  # a file with this match's secrets was made
    drafts: SavedDrafts = ()
    other_clocks: tuple[SavedClock, ...] = ()  # of the other open turns that have begun
    saved_at: Milliseconds | None = None  # by `Device.now`, while a turn with a clock has begun
    excused: tuple[int, ...] = ()  # the players whose lost phones the table goes on without
    result_waits: bool = False  # the last move's result is still on the table

    @property
    def seconds(self) -> Seconds:
        """The length of the match so far."""
        return to_seconds(Milliseconds(max(0, self.played)))

    @property
    def clocks(self) -> tuple[SavedClock, ...]:
        return (SavedClock(self.turn, self.spent, self.lifted, self.paused), *self.other_clocks)
