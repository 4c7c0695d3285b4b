"""A phone's end of the relay: it keeps a copy of its snapshot, and sends one request at a time."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from signaltable.core import codec
from signaltable.core.units import SECOND, Milliseconds
from signaltable.room import bundle, messages, snapshot
from signaltable.room.countdown import Countdown
from signaltable.room.invitation import invitation
from signaltable.room.link import Link
from signaltable.room.messages import PING_EVERY, SILENT_AFTER, Denial, Ping, Request, Update
from signaltable.room.models import Invitation, Trouble
from signaltable.room.snapshot import Snapshot
from signaltable.room.transport import KEY_SIZE, Connection, Libraries, RelayFault, Transport
from signaltable.storage.safe_storage import SafeStorage

RETRY_EVERY = Milliseconds(SECOND // 2)  # while something is awaited
_OVERDUE_AFTER = PING_EVERY + SECOND  # the tablet may hold an answer back, to send it with others
_LOOK_FOR_UPDATE_EVERY = 30 * SECOND
_LARGEST_UPDATE = 8 * 1024 * 1024
_STAMPS_PER_START = 10**9


@dataclass(frozen=True)
class _Identity:
    room: str = ""  # the link's fragment
    secret: str = ""
    starts: int = 0  # of the page; they order the pings, since a phone's date may be anything
    number: int = 0
    request: Request | None = None  # not yet handled
    closed: bool = False


class Client:
    def __init__(
        self,
        link: Link,
        storage: SafeStorage,
        transport: Transport,
        now: Callable[[], Milliseconds],
        handled: Callable[[Request, Denial | None], None],
        draft: Callable[[], codec.Json],
    ) -> None:
        self.snapshot: Snapshot | None = None
        self._link, self._storage, self._transport = link, storage, transport
        self._now, self._handled, self._draft = now, handled, draft
        stored = storage.load("identity", _Identity)
        stored = stored if stored.room == link.fragment else _Identity(link.fragment)
        self._save(replace(stored, starts=stored.starts + 1))
        self._stamp = self._identity.starts * _STAMPS_PER_START
        self._pinged: dict[int, Milliseconds] = {}  # by stamp, for as long as an answer would be recent
        self._pinged_at = self._last_at = self._awaited_since = now()
        self._live_until = 0
        self._countdown, self._is_hidden = Countdown(storage), False
        self._last = Update("", 0)
        self._send: Callable[[bytes], None] | None = None
        self._connection: Connection | None = None
        self._libraries: Libraries | None = None
        self._reaches_relay = False
        self._relay_fault: RelayFault | None = None
        self._looks_for_update_at = 0
        self._turned_away: Trouble | None = None

    def start(self) -> None:
        if not self._identity.closed:
            self._transport.load(self._connect)

    def stop(self) -> None:
        self._send = None
        if self._connection:
            self._connection.close()
            self._connection = None

    @property
    def trouble(self) -> Trouble | None:
        """Why the snapshot must not be shown as live."""
        if self._identity.closed:
            return "closed"
        if self._turned_away:
            return self._turned_away
        if self._relay_fault:
            return "no_relay" if self._relay_fault == "offline" else self._relay_fault
        if self._now() < self._live_until:
            return None
        return "connecting" if self._now() - self._awaited_since < SILENT_AFTER else "no_tablet"

    @property
    def pending(self) -> Request | None:
        return self._identity.request

    @property
    def left(self) -> Milliseconds | None:
        return self._countdown.left(self._now())

    def invitation(self, site: str) -> Invitation | None:
        libraries = self._libraries
        return invitation(self._link, site, libraries, self._transport.can_share) if libraries else None

    def request(self, request: Request) -> None:
        if self.pending is None:
            self._save(replace(self._identity, number=self._last.handled + 1, request=request))
            self._ping()

    def tick(self) -> None:
        self._countdown.save(self._now())
        if self._now() >= self._next_ping:
            self._ping()

    def next_tick(self) -> Milliseconds:
        waits = [self._next_ping - self._now(), self._live_until - self._now(), SECOND]
        if self.left and self._countdown.is_running(self._now()):
            waits.append(self.left % SECOND or SECOND)
        return Milliseconds(min(wait for wait in waits if wait > 0))

    def sleep(self) -> None:
        """The page cannot be seen."""
        self._is_hidden = True
        self._countdown.stop(self._now())

    def wake(self) -> None:
        self._is_hidden = False
        self._start_afresh()

    def _start_afresh(self) -> None:
        """After a sleep or an outage, nothing heard before can be trusted."""
        self._live_until, self._awaited_since = 0, self._now()
        self._countdown.stop(self._now())
        self._pinged.clear()
        self._ping()

    @property
    def _next_ping(self) -> int:
        is_awaiting = (
            self.pending or self.trouble == "connecting" or self._now() - self._last_at > _OVERDUE_AFTER
        )
        due = self._pinged_at + (
            RETRY_EVERY if is_awaiting and self.trouble in (None, "connecting") else PING_EVERY
        )
        # The tablet plays a time-out only once it has heard from the phone after the deadline.
        deadline = self._countdown.runs_out_at
        return min(due, deadline) if deadline and deadline > self._pinged_at else due

    def _connect(self, libraries: Libraries | None) -> None:
        if libraries is None:
            self._turned_away = "failed"
            return
        self._libraries, secret = libraries, b""
        with suppress(ValueError):
            secret = bytes.fromhex(self._identity.secret)
        if len(secret) != KEY_SIZE:
            secret = libraries.random(KEY_SIZE)
            self._save(replace(self._identity, secret=secret.hex()))
        public, shared = libraries.public_key(secret), libraries.shared_key(self._link.tablet, secret)
        if shared is None:
            self._turned_away = "bad_link"
            return

        def heard(topic: str, message: bytes) -> None:
            is_bundle = topic == self._link.to_all
            plain = libraries.unseal(shared, bundle.part_for(public, message) if is_bundle else message)
            if plain and self._send:
                self._heard(messages.unpack(bundle.decompress(plain) if is_bundle else plain))

        topics = self._link.to_device(public), self._link.to_all
        connection = self._transport.connect(topics, heard, self._relay_changed, _LARGEST_UPDATE)
        self._connection = connection
        self._send = lambda plain: connection.publish(
            self._link.to_tablet, public + libraries.seal(shared, plain)
        )

    def _relay_changed(self, fault: RelayFault | None) -> None:
        self._relay_fault, self._reaches_relay = fault, fault is None
        self._start_afresh()

    def _ping(self) -> None:
        now = self._pinged_at = self._now()
        if self._send and self._reaches_relay:
            self._stamp += 1
            self._pinged = {stamp: at for stamp, at in self._pinged.items() if now - at < SILENT_AFTER}
            self._pinged[self._stamp] = now
            identity, last = self._identity, self._last
            app, token = self._transport.app_version, self._link.token.hex()
            ping = Ping(app, token, self._stamp, last.epoch, last.version, identity.number, identity.request)
            self._send(messages.pack(replace(ping, draft=self._draft(), shown=self._countdown.shown(now))))

    def _heard(self, fields: dict[str, codec.Json]) -> None:
        echo = fields.get("echo")
        if type(echo) is not int or echo not in self._pinged or echo < self._last.echo:
            return
        if fields.get("app") != self._transport.app_version:
            if self._now() >= self._looks_for_update_at:
                self._looks_for_update_at = self._now() + _LOOK_FOR_UPDATE_EVERY
                self._transport.look_for_update()
            self._turned_away = "other_version"
            return
        update, last = codec.decode(Update, fields), self._last
        is_newer = update.serial > last.serial if update.epoch == last.epoch else echo > last.echo
        if not update.epoch:
            self._turned_away = "full"
        elif is_newer:
            if update.base == 0 or (update.epoch, update.base) == (last.epoch, last.version):
                self._accept(update)
                if update.epoch != last.epoch:
                    self._ping()  # The tablet believes no ping until it carries the new epoch.
            elif self._now() - self._pinged_at >= RETRY_EVERY // 5:
                self._ping()  # An update was lost. This ping's version makes the tablet send everything.

    def _accept(self, update: Update) -> None:
        if update.changes is not None:
            self.snapshot = snapshot.patched(self.snapshot if update.base else None, update.changes)
        self._last, self._last_at, self._turned_away = update, self._now(), None
        self._awaited_since = self._pinged[update.echo]
        self._live_until = self._awaited_since + SILENT_AFTER
        if self.snapshot:
            self._countdown.follow(
                self.snapshot, update, self._now(), 0 if self._is_hidden else self._live_until
            )
        request = self.pending
        if request and update.handled >= self._identity.number:
            self._save(replace(self._identity, request=None))
            self._handled(request, update.denial)
        if self.snapshot and self.snapshot.lobby.standing == "closed":
            self._save(_Identity(self._identity.room, closed=True))
            self.stop()

    def _save(self, identity: _Identity) -> None:
        self._identity = identity
        self._storage.store("identity", identity)
