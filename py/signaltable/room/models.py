"""What `ui` is given about a room, on the tablet and on a phone."""

from typing import Literal, NamedTuple, TypeAlias

from signaltable.core.players import Player
from signaltable.room.messages import Denial
from signaltable.room.snapshot import Lobby
from signaltable.session.model import AnyMatchModel

RoomState: TypeAlias = Literal["connecting", "open", "offline", "failed"]
Where: TypeAlias = Literal["phone", "tablet"]
Trouble: TypeAlias = Literal[
    "bad_link",
    "failed",
    "connecting",
    "no_relay",
    "no_tablet",
    "full",
    "other_version",
    "closed",
    "other_tab",
]


class PhoneRow(NamedTuple):
    player: Player  # its id is the person's
    connected: bool
    where: Where | None  # where the person plays the open match, if they can be moved
    seat: int | None  # their seat there


class ClaimRow(NamedTuple):
    key: str
    name: str
    replaces: bool  # another phone has that name


class RoomModel(NamedTuple):
    state: RoomState
    link: str = ""
    qr_code: tuple[str, ...] = ()
    phones: tuple[PhoneRow, ...] = ()
    claims: tuple[ClaimRow, ...] = ()
    watching: int = 0
    other_version: bool = False  # of the app, on some device


class GuestModel(NamedTuple):
    """A phone's whole page. With `trouble`, nothing that the tablet sent is shown."""

    trouble: Trouble | None = None
    lobby: Lobby | None = None
    match: AnyMatchModel | None = None
    watching: bool = False
    hidden: bool = False
    sending: bool = False
    denial: Denial | None = None
    typed: str = ""
    rules: tuple[str, int] | None = None  # the game and the page
    hints: bool = True
