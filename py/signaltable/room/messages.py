"""The two messages: a device sends a `Ping` every two seconds, and the tablet answers with an `Update`.

A request rides on every ping until an update says that it was handled, and an update is also sent whenever
a device's screen changes. `app`, `token` and `echo` keep their meaning in every version of the app.
"""

import json
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from signaltable.core import codec
from signaltable.core.faults import NameFault
from signaltable.core.units import SECOND, Milliseconds

PING_EVERY = Milliseconds(2 * SECOND)
SILENT_AFTER = Milliseconds(7 * SECOND)  # with no exchange for this long, each side takes the other for lost
BLOCK = 512  # messages are padded to a multiple, so that their length says little

Denial: TypeAlias = NameFault | Literal["late", "party_full", "not_added"]


@dataclass(frozen=True)
class Claim:
    """Asks for a name from the party, or for a new one. With both, it renames one whom the sender added."""

    person: str = ""
    name: str = ""


@dataclass(frozen=True)
class Dismiss:
    """Takes back a claim that waits for the tablet, and clears what the device was told of the last one."""


@dataclass(frozen=True)
class Watch:
    """Gives up the device's name."""


@dataclass(frozen=True)
class Act:
    match: str
    action: codec.Json


Request: TypeAlias = Claim | Dismiss | Watch | Act


@dataclass(frozen=True)
class Shown:
    """For how long in all a phone has shown its player's timed turn, with the clock running."""

    match: str = ""
    turn: str = ""  # the key; "" for a clock that is not the player's own
    time: int = 0  # milliseconds


@dataclass(frozen=True)
class Ping:
    app: str
    token: str
    stamp: int  # higher than in any earlier ping of this device
    epoch: str  # the last that the device heard; a ping recorded before the tablet restarted has an old one
    version: int  # of the snapshot that the device holds
    number: int = 0  # of the request
    request: Request | None = None
    draft: codec.Json = None  # while a time-out would use it
    shown: Shown = Shown()


@dataclass(frozen=True)
class Update:
    app: str
    echo: int  # the stamp of the latest ping, by which the device knows that the update is recent
    epoch: str = ""  # random, and new whenever the tablet starts counting again; "" if the room is full
    serial: int = 0  # higher than in any earlier update of this epoch
    base: int = 0  # the version that `changes` apply to; 0 if they are whole
    version: int = 0
    changes: codec.Json = None
    handled: int = 0  # the number of the device's last request
    denial: Denial | None = None  # of that request
    left: Milliseconds | None = None  # on the device's clock
    running: bool = False


def pack(message: Ping | Update) -> bytes:
    data = codec.dumps(codec.encode(message)).encode()
    return data + b" " * (-len(data) % BLOCK)


def unpack(data: bytes | None) -> dict[str, Any]:
    """An unsealed message's fields; none if it is not a JSON object."""
    try:
        text = (data or b"").decode()
        fields = None if codec.too_deep(text) else json.loads(text)
    except ValueError:
        return {}
    return fields if isinstance(fields, dict) else {}
