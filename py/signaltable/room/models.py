"""What `ui` is given about a room, on the tablet and on a phone."""

from typing import Literal, NamedTuple, TypeAlias

from signaltable.core.players import Player
from signaltable.room.messages import Denial
from signaltable.room.snapshot import Lobby
from signaltable.room.transport import RelayFault
from signaltable.session.model import AnyMatchModel

RoomState: TypeAlias = Literal["connecting", "open", "failed"] | RelayFault
CodeState: TypeAlias = Literal["typing", "malformed", "looking", "no_room", "failed"] | RelayFault
Where: TypeAlias = Literal["phone", "tablet"]
Trouble: TypeAlias = Literal[
    "bad_link",
    "failed",
    "connecting",
    "no_relay",
    "wrong_password",
    "insecure",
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


class Invitation(NamedTuple):
    """The ways into a room. It is blank until the libraries have loaded."""

    site: str = ""
    link: str = ""
    code: str = ""
    qr_code: tuple[str, ...] = ()
    can_share: bool = False


class RoomModel(NamedTuple):
    state: RoomState
    invitation: Invitation = Invitation()
    has_other_sites: bool = False  # the host's computer has several addresses
    phones: tuple[PhoneRow, ...] = ()
    claims: tuple[ClaimRow, ...] = ()
    watching: int = 0
    other_version: bool = False  # of the app, on some device

    @property
    def link(self) -> str:
        return self.invitation.link


class CodeModel(NamedTuple):
    typed: str = ""
    state: CodeState = "typing"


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
    invitation: Invitation | None = None  # where it is on screen
    room_is_open: bool = False  # the screen with the code, the name and the settings
    code_entry: CodeModel | None = None  # in place of all else, on a device that has no link
    sound: bool = True
    dark: bool = True

    @property
    def cue_key(self) -> str:
        """Changes whenever the phone should sound and vibrate. A secret never decides that."""
        status = self.match.status if self.match else None
        if self.lobby and status and status.cue_key and not status.stopped:
            return f"{self.lobby.match} {status.cue_key}"
        return ""
