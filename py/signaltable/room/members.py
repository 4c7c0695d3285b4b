"""Which phone is whose. It is stored under a key of its own, which no export reads."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from signaltable.core import codec
from signaltable.core.units import SECOND, Milliseconds
from signaltable.room.messages import Claim, Denial
from signaltable.room.snapshot import News
from signaltable.storage import documents
from signaltable.storage.safe_storage import SafeStorage
from signaltable.storage.stores import ROOM

LASTS = Milliseconds(18 * 3600 * SECOND)  # unused; next week the tablet must not connect by itself
USE_NOTED_EVERY = Milliseconds(60 * SECOND)
_MOST_NAMELESS = 80  # phones without a name that are remembered


@dataclass(frozen=True)
class Phone:
    """A device that has asked for a name."""

    key: str
    handled: int = 0
    denial: Denial | None = None
    person: str = ""
    asks: Claim | None = None  # waits for a tap on the tablet
    news: News | None = None  # shown on the phone until it is dismissed
    removed: bool = False
    added: tuple[str, ...] = ()  # the people whom it added to the party, and so may rename
    on_tablet: tuple[str, ...] = ()  # the matches in which its person plays on the tablet instead


@dataclass(frozen=True)
class Members:
    opened_at: Milliseconds  # by the calendar
    secret: str = ""  # these three in hex, once the libraries have loaded
    name: str = ""
    token: str = ""
    phones: tuple[Phone, ...] = ()
    site: str = ""  # the address that the host chose for the link
    used_at: Milliseconds | None = None  # when a device was last heard, by the calendar

    @property
    def last_used(self) -> Milliseconds:
        return self.opened_at if self.used_at is None else self.used_at

    def phone(self, key: str) -> Phone:
        return next((phone for phone in self.phones if phone.key == key), None) or Phone(key)

    def phone_of(self, person: str) -> Phone | None:
        return next((phone for phone in self.phones if phone.person == person), None) if person else None

    def with_phone(self, new: Phone) -> "Members":
        phones = (*(phone for phone in self.phones if phone.key != new.key), new)
        oldest = [phone for phone in phones if not phone.person][:-_MOST_NAMELESS]
        return replace(self, phones=tuple(phone for phone in phones if phone not in oldest))

    def save(self, storage: SafeStorage) -> None:
        storage.set(ROOM, codec.dumps(documents.encode(self)))


def load(storage: SafeStorage, date: Milliseconds) -> Members | Literal["expired"] | None:
    """A damaged room is dropped and never set aside, since what is set aside is exported."""
    with suppress(documents.Unreadable, ValueError):
        members = documents.decode(Members, documents.parse(storage.get(ROOM) or ""))
        sizes = [len(bytes.fromhex(text)) for text in (members.secret, members.name, members.token)]
        if abs(date - members.last_used) >= LASTS:
            storage.remove(ROOM)
            return "expired"
        if sizes in ([0, 0, 0], [32, 9, 16]):
            return members
    storage.remove(ROOM)
    return None
