"""The tablet's end of the relay: it unseals pings, drops whatever is not one, and seals updates."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from signaltable.core import codec
from signaltable.core.units import SECOND, Milliseconds
from signaltable.room import bundle, messages, typed_code
from signaltable.room.link import Link
from signaltable.room.messages import SILENT_AFTER, Ping, Update
from signaltable.room.snapshot import Snapshot
from signaltable.room.transport import KEY_SIZE, LARGEST_MESSAGE, Connection, Libraries

MOST_DEVICES = 40
_PRIME = 2**255 - 19  # X25519 reads a larger public key as a smaller one, so one device could have two


class Allowance:
    """A token bucket."""

    def __init__(self, per_second: int, burst: int) -> None:
        self._rate, self._burst = per_second, burst
        self._tokens, self._at = float(burst), 0

    def take(self, now: Milliseconds) -> bool:
        self._tokens = min(self._burst, self._tokens + max(0, now - self._at) * self._rate / SECOND)
        self._at, allowed = now, self._tokens >= 1
        if allowed:
            self._tokens -= 1
        return allowed


@dataclass
class Peer:
    """A device that has shown that it has the link. None of this outlasts the page."""

    key: str  # its public key in hex
    shared: bytes
    epoch: str
    heard_at: Milliseconds
    knows_epoch: bool = False  # it has echoed it, so its pings are no recording
    other_version: bool = False
    stamp: int = 0
    serial: int = 0
    version: int = 0
    sent: Snapshot | None = None
    running: bool = False  # what it was last told of its clock
    answer_due: Literal["", "soon", "now"] = ""  # to its last ping
    allowance: Allowance = field(default_factory=lambda: Allowance(per_second=10, burst=30))

    def is_connected(self, now: Milliseconds) -> bool:
        return self.knows_epoch and now - self.heard_at < SILENT_AFTER


class Gate:
    def __init__(
        self, link: Link, secret: bytes, app: str, libraries: Libraries, connection: Connection
    ) -> None:
        self.peers: dict[str, Peer] = {}
        self._link, self._secret, self._app = link, secret, app
        self._libraries, self._connection = libraries, connection
        self._code_questions = Allowance(per_second=1, burst=5)
        # A stranger costs a key agreement, which is a hundred times slower than unsealing.
        self._strangers = Allowance(per_second=5, burst=MOST_DEVICES)
        self._shared: dict[str, bytes | None] = {}  # for members, whom no flood of strangers may keep out

    def admit(self, message: bytes, members: Collection[str], now: Milliseconds) -> tuple[Peer, Ping] | None:
        """The sender and its ping, if the message is a new one from a device that has the link.

        `members` are the keys of the phones that have a name.
        """
        if not KEY_SIZE < len(message) <= LARGEST_MESSAGE:
            return None
        if int.from_bytes(message[:KEY_SIZE], "little") >= _PRIME:
            return None
        key = message[:KEY_SIZE].hex()
        peer = self.peers.get(key)
        shared = peer.shared if peer else self._agree(key, key in members, now)
        plain = shared and self._libraries.unseal(shared, message[KEY_SIZE:])
        if not (shared and plain):
            return None
        fields = messages.unpack(plain)
        stamp = fields.get("stamp")
        if fields.get("token") != self._link.token.hex() or type(stamp) is not int or not 0 < stamp < 2**53:
            return None
        peer = peer or self._enrol(key, shared, members, now)
        if peer is None:
            self._seal(key, shared, Update(self._app, stamp))
        # Only new pings count against the allowance, or replaying a device's old ones would silence it.
        elif stamp > peer.stamp and peer.allowance.take(now):
            peer.stamp, peer.other_version = stamp, fields.get("app") != self._app
            if peer.other_version:
                peer.heard_at, peer.knows_epoch = now, False
                self._seal(key, shared, Update(self._app, stamp))
                return None
            with suppress(codec.Malformed):
                return peer, codec.decode(Ping, fields)
        return None

    def answer_code(self, channel: typed_code.CodeChannel, message: bytes, now: Milliseconds) -> None:
        """Give the link to a device that has the typed code."""
        is_question = self._libraries.unseal(channel.key, message) == typed_code.QUESTION
        if is_question and self._code_questions.take(now):
            answer = self._libraries.seal(channel.key, self._link.fragment.encode())
            self._connection.publish(channel.answers, answer)

    def send(self, updates: Sequence[tuple[Peer, Update]]) -> None:
        """In one message."""
        if len(updates) == 1:
            ((peer, update),) = updates
            self._seal(peer.key, peer.shared, update)
        elif updates:
            parts = (
                (bytes.fromhex(peer.key), self._libraries.seal(peer.shared, bundle.compress(update)))
                for peer, update in updates
            )
            self._connection.publish(self._link.to_all, bundle.join(parts))

    def _seal(self, key: str, shared: bytes, update: Update) -> None:
        self._connection.publish(
            self._link.to_device(bytes.fromhex(key)), self._libraries.seal(shared, messages.pack(update))
        )

    def _agree(self, key: str, is_member: bool, now: Milliseconds) -> bytes | None:
        if key in self._shared:
            return self._shared[key]
        if not is_member and not self._strangers.take(now):
            return None
        shared = self._libraries.shared_key(bytes.fromhex(key), self._secret)
        if is_member:
            self._shared[key] = shared
        return shared

    def _enrol(self, key: str, shared: bytes, members: Collection[str], now: Milliseconds) -> Peer | None:
        """None if the room is full. A device that has gone takes no place, and a member is always let in."""
        gone = {peer.key for peer in self.peers.values() if now - peer.heard_at >= SILENT_AFTER}
        for visitor in gone.difference(members):
            del self.peers[visitor]
        if len(self.peers.keys() - gone) >= MOST_DEVICES and key not in members:
            return None
        peer = self.peers[key] = Peer(key, shared, self._libraries.random(6).hex(), now)
        return peer
