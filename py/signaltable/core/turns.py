"""Turns, which a game returns to the app, and taps, which the app passes to a game."""

from __future__ import annotations

from dataclasses import dataclass

from signaltable.core.actions import Action
from signaltable.core.players import Seat
from signaltable.core.units import Milliseconds, Seconds

TAP_GUARD = Milliseconds(700)  # a new screen ignores taps this long, so that a double tap cannot act on it
_NO_WAIT, _NO_PAUSE = Seconds(0), Milliseconds(0)


@dataclass(frozen=True)
class Turn:
    """A step that the match waits for. Everything but the actions in it is public."""

    key: str  # holds no secret, and is never the same for two steps of one match
    seat: Seat | None = None  # whose private screen it is played on; None for the table
    actor: int | None = None  # the player who moves, who may be a bot
    seconds: Seconds | None = None  # the time limit
    timeout: Action | None = None  # played when the time limit is reached
    min_wait: Seconds = _NO_WAIT  # how long it must be on screen before a tap can end it
    result_pause: Milliseconds = _NO_PAUSE  # with no hand-over, how long the last result is shown first
    staged: bool = False  # the last result fills the table, and stays until someone taps
    follow_up: FollowUp | None = None
    simultaneous: SimultaneousTurns | None = None  # the same in each of them


@dataclass(frozen=True)
class FollowUp:
    """A turn that follows the same seat's tap or time-out with no curtain, such as reading a count."""

    end: Action  # played when the seat covers its screen
    ends_when_covered: bool  # by anything else too, such as the menu


@dataclass(frozen=True)
class SimultaneousTurns:
    """Turns that several players take at once."""

    seats: tuple[int, ...]  # all who take part, even those with nothing left to do
    public_turn: Turn  # stands for them all on other screens, and names none of them


@dataclass(frozen=True)
class Viewpoint:
    """Who is looking: the table, a seat behind the tablet's curtain, or a player on a phone."""

    seat: Seat | None = None
    on_phone: bool = False

    @property
    def holder(self) -> int | None:
        """The player whose phone it is."""
        return self.seat if self.on_phone and isinstance(self.seat, int) else None

    @property
    def is_told_of_waits(self) -> bool:
        """A private screen on the tablet is not, since it is what the table waits for."""
        return self.seat is None or self.on_phone


TABLE = Viewpoint()  # also every spectator's


@dataclass(frozen=True)
class Tap:
    """A control's `data-action` and `data-arg`."""

    action: str
    arg: str = ""
    content: str | bytes = ""  # what was typed into a field, or the file that was picked

    def index(self, count: int) -> int | None:
        return as_index(self.arg, count)


def as_index(text: str, count: int) -> int | None:
    """The text as an index below `count`, or None if it is not one."""
    fits = text.isascii() and text.isdigit() and len(text) < 9 and int(text) < count
    return int(text) if fits else None
