"""All that a match's screen is given. It holds one seat's view, and never the state."""

from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from signaltable.core.players import Players, Seat
from signaltable.core.units import Seconds
from signaltable.session.waiting import Waiting

View = TypeVar("View")
Draft = TypeVar("Draft")


@dataclass(frozen=True)
class TurnStatus:
    """Whose turn is on screen, and how it will go on. All of it is public."""

    turn: str = ""  # the turn's key; "" once the match is over
    seat: Seat | None = None  # whose private screen is next, or is open
    actor: int | None = None
    waiting: Waiting | None = None
    bot: bool = False  # a bot is moving
    opening_soon: bool = False  # the only person's screen is about to open by itself
    min_wait_elapsed: bool = True
    alone: bool = False  # people play only one seat, so the tablet is never handed over
    hand_over: bool = False  # the tablet's next turn is behind the curtain
    phones: tuple[int, ...] = ()  # the players who are on phones
    on_phones: bool = False  # the turn is being played on phones, and the tablet only waits
    lost: tuple[int, ...] = ()  # those of `phones` who are not heard from, and are waited for
    excused: tuple[int, ...] = ()  # those whom the table goes on without until their phones return
    can_excuse_lost: bool = False  # the table could go on without some of them
    cue_key: str = ""  # on a phone: the key of the step that its player takes part in, solved or not
    verdict: Literal["", "missed", "done"] = ""  # in a practice: the move is taken back, or the lesson ends

    @property
    def result_waits(self) -> bool:
        return self.waiting == Waiting.FOR_CONTINUE

    @property
    def held(self) -> bool:
        """Whether Resume ends the wait."""
        return self.waiting in (Waiting.FOR_RESUME, Waiting.FOR_PHONES_OR_RESUME)

    @property
    def stopped(self) -> bool:
        """Whether the clock on this screen is stopped. Without the relay, a phone shows no match at all."""
        return self.waiting not in (None, Waiting.FOR_RELAY, Waiting.FOR_PHONES)

    @property
    def step(self) -> str:
        """The turn's key, except that all bots' turns share one, so that the table does not flicker."""
        return "bots" if self.bot else self.turn


@dataclass(frozen=True)
class MatchModel(Generic[View, Draft]):
    game: str
    players: Players
    view: View
    draft: Draft
    status: TurnStatus
    seat: Seat | None = None  # whose view this is; None for the table's
    seconds: Seconds | None = None  # left on this seat's own clock
    limit: Seconds | None = None
    tab: str = ""  # a part of the screen that was asked for, such as the history
    exported: bool = False  # a file with this match's secrets was made
    best: int | None = None  # this tablet's record for a match like this, where the game keeps one
    best_before: int | None = None  # the same, without this match
    holder: int | None = None  # on a phone, the player who holds it


AnyMatchModel: TypeAlias = MatchModel[Any, Any]
