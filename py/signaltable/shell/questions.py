"""What the app asks before something is lost or shown. Each is also its screen's model."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from signaltable.core.actions import ComeBack, DealAgain, EndEarly, HandToBot, HostAction, Leave, TakeBack
from signaltable.core.outcome import Record
from signaltable.core.players import Players

if TYPE_CHECKING:  # not imported at run time, to keep start-up short
    from signaltable.session.forecast import Forecast
    from signaltable.shell.match_setup import MatchSetup

_OFFER_NAMES = {
    DealAgain: "deal",
    EndEarly: "end",
    Leave: "leave",
    ComeBack: "return",
    HandToBot: "bot",
    TakeBack: "person",
}


@dataclass(frozen=True)
class StartOver:
    game: str
    waiting: Any = None  # the options of the match that would be lost
    alone: "MatchSetup | None" = None  # the match to start, if it is not the one on the set-up screen


@dataclass(frozen=True)
class CloseRoom:
    pass


@dataclass(frozen=True)
class ResetWins:
    pass


@dataclass(frozen=True)
class HostQuestion:
    game: str
    action: HostAction
    forecast: "Forecast"
    players: Players
    view: Any  # the table's
    is_repeated: bool = False  # the forecast changed while the question was open

    @property
    def seat(self) -> int | None:
        return getattr(self.action, "seat", None)


@dataclass(frozen=True)
class ExportSecrets:
    what: str  # "" for everything, "bug" for a bug report, or the key of a save that was set aside
    bug: str = ""


@dataclass(frozen=True)
class RemovePerson:
    id: str
    name: str
    wins: int


@dataclass(frozen=True)
class DiscardWords:
    pass


@dataclass(frozen=True)
class DeleteList:
    id: str
    name: str


@dataclass(frozen=True)
class DeleteSetAside:
    key: str


@dataclass(frozen=True)
class DeletePastGame:
    id: str
    game: str
    date: str
    has_wins: bool  # that count now
    record: Record | None = None  # its own, if no other game equals it
    next_best: int | None = None  # the best score of that kind without it
    locked: tuple[str, ...] = ()  # the chapters of a campaign that would be locked again


Question: TypeAlias = (
    StartOver
    | CloseRoom
    | ResetWins
    | RemovePerson
    | HostQuestion
    | ExportSecrets
    | DiscardWords
    | DeleteList
    | DeleteSetAside
    | DeletePastGame
)


def offer_arg(action: HostAction) -> str:
    """The `data-arg` of the menu's button for an action, such as "leave:2"."""
    return f"{_OFFER_NAMES[type(action)]}:{getattr(action, 'seat', '')}"
