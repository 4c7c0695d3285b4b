"""Sending each device what has changed for it."""

from collections.abc import Iterable
from dataclasses import replace

from signaltable.core import codec
from signaltable.core.turns import Turn
from signaltable.room.gate import Gate, Peer
from signaltable.room.members import Members
from signaltable.room.messages import Update
from signaltable.room.snapshot import Lobby, Snapshot
from signaltable.room.table import Snapshots, Table


class Updates:
    def __init__(self, gate: Gate, app: str) -> None:
        self._gate, self._app = gate, app
        self._source: object = None  # what the snapshots were made from
        self._snapshots: Snapshots | None = None
        self._made: dict[str, tuple[Snapshot, Turn | None]] = {}

    def send(
        self, peers: Iterable[Peer], table: Table, members: Members, *, hidden: bool, always: bool = False
    ) -> None:
        """To those for whom something has changed or, with `always`, to all of them."""
        match, stores = table.open_match, table.stores
        source = (
            members,
            table.party,
            stores.settings,
            stores.storage.failing,
            hidden,
            match and match.tablet.revision,
        )
        if self._snapshots is None or source != self._source:
            self._source, self._made = source, {}
            self._snapshots = Snapshots(table, members, "hidden" if hidden else None)
        encoded: dict[int, codec.Json] = {}
        for peer in peers:
            if peer.key not in self._made:
                self._made[peer.key] = self._snapshots.of(peer.key)
            snapshot, clocked = self._made[peer.key]
            running = bool(match and clocked and match.tablet.is_running(clocked))
            if always or (snapshot, running) != (peer.sent, peer.running):
                phone, peer.running = members.phone(peer.key), running
                left = match.tablet.session.clock(clocked).left if match and clocked else None
                update = self._next(peer, snapshot, encoded)
                self._gate.send(
                    peer,
                    replace(update, handled=phone.handled, denial=phone.denial, left=left, running=running),
                )

    def say_closed(self, peers: Iterable[Peer]) -> None:
        for peer in peers:
            self._gate.send(peer, self._next(peer, Snapshot(Lobby("closed")), {}))

    def _next(self, peer: Peer, snapshot: Snapshot, encoded: dict[int, codec.Json]) -> Update:
        base = peer.version if peer.sent else 0
        changes = None if snapshot == peer.sent else snapshot.changes(peer.sent, encoded)
        peer.sent, peer.version, peer.serial = snapshot, peer.version + (changes is not None), peer.serial + 1
        return Update(self._app, peer.stamp, peer.epoch, peer.serial, base, peer.version, changes)
