"""All that a match's screen is given. It holds one seat's view, and never the state."""

from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from signaltable import games
from signaltable.core import codec
from signaltable.core.players import Players, Seat
from signaltable.core.units import Seconds

CutOff: TypeAlias = Literal["hidden", "offline"]
"""Why the tablet cannot serve the phones: its page is out of sight, or it has lost the relay."""
Stop: TypeAlias = CutOff | Literal["paused"]

View = TypeVar("View")
Draft = TypeVar("Draft")


@dataclass(frozen=True)
class TurnStatus:
    """Whose turn is on screen, and how it will go on. All of it is public."""

    turn: str = ""  # the turn's key; "" once the match is over
    seat: Seat | None = None  # whose private screen is next, or is open
    actor: int | None = None
    bot: bool = False  # a bot is moving
    opening_soon: bool = False  # the only person's screen is about to open by itself
    held: bool = False  # the table's clocks and the bots wait for Resume
    min_wait_elapsed: bool = True
    alone: bool = False  # people play only one seat, so the tablet is never handed over
    phones: tuple[int, ...] = ()  # the players who are on phones
    on_phones: bool = False  # the turn is being played on phones, and the tablet only waits
    result_waits: bool = False  # the result of the last move stays on the table until Continue
    verdict: Literal["", "missed", "done"] = ""  # in a practice: the move is taken back, or the lesson ends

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
    holder: int | None = None  # on a phone, the player who holds it


AnyMatchModel: TypeAlias = MatchModel[Any, Any]


def encode_public(model: AnyMatchModel) -> codec.Json:
    """The table's model as a message for the spectators' window."""
    if model.seat is not None:
        raise ValueError("a seat's model must not be sent to spectators")
    return codec.encode(model)


def decode_public(data: codec.Json) -> AnyMatchModel:
    game, model = games.load(data["game"]), codec.decode(MatchModel, data)
    view, draft = codec.decode(game.view_type, model.view), codec.decode(game.draft_type, model.draft)
    return replace(model, view=view, draft=draft)
