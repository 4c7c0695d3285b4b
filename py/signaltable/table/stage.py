"""The one gate for secrets: all that a match's screen is given."""

from dataclasses import dataclass, replace
from typing import Any, Generic, TypeAlias, TypeVar

from signaltable import games
from signaltable.core import codec
from signaltable.core.players import Players, Seat

View = TypeVar("View")
Draft = TypeVar("Draft")


@dataclass(frozen=True)
class Baton:
    """Where the tablet is, and where it goes. All of it is public."""

    turn: str = ""  # the turn's key; "" once the match is over
    to: Seat | None = None  # whose private screen is next, or is open
    actor: int | None = None
    bot: bool = False  # a bot is moving
    lingering: bool = False  # the one person's screen is about to open by itself
    held: bool = False  # public clocks and bots wait for `resume`
    ripe: bool = True  # the turn has been shown long enough to be skipped
    alone: bool = False  # one seat is played by people, so nothing is handed over

    @property
    def step(self) -> str:
        """Bots' turns follow each other quickly, and count as one so that the table does not flicker."""
        return "bots" if self.bot else self.turn


@dataclass(frozen=True)
class Stage(Generic[View, Draft]):
    game: str
    players: Players
    view: View
    draft: Draft
    baton: Baton
    seat: Seat | None = None  # whose view this is; None for the public's
    seconds: int | None = None  # left on this view's own clock
    limit: int | None = None
    tab: str = ""  # a part of the screen that was asked for, such as the history
    exported: bool = False
    best: int | None = None  # the table's record for a match like this, where the game keeps one


AnyStage: TypeAlias = Stage[Any, Any]


def pack(stage: AnyStage) -> codec.Json:
    """A stage as a message for the spectators' window."""
    if stage.seat is not None:
        raise ValueError("only the public's stage may leave the table")
    return codec.encode(stage)


def unpack(data: codec.Json) -> AnyStage:
    game = games.load(data["game"])
    public = Stage(
        game.name,
        codec.reader(Players)(data["players"]),
        codec.decode(game.view_type, data["view"]),
        codec.decode(game.draft_type, data["draft"]),
        codec.decode(Baton, data["baton"]),
    )
    return replace(public, **{name: data[name] for name in ("seconds", "limit", "tab", "exported", "best")})
