"""The room, while one is open. Nothing of `room/` is imported before that."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from signaltable.core.units import Milliseconds
from signaltable.shell.models import RoomOffer
from signaltable.storage.stores import ROOM

if TYPE_CHECKING:
    from signaltable.room.host import Room
    from signaltable.room.owner import RoomOwner
    from signaltable.room.transport import Transport


class Rooms:
    def __init__(
        self, transport: Transport | None, now: Callable[[], Milliseconds], owner: Callable[[], RoomOwner]
    ) -> None:
        """`transport` is None on a site without a relay."""
        self.room: Room | None = None
        self.has_expired = False  # until the host has seen that
        self._transport, self._now, self._owner = transport, now, owner

    @property
    def available(self) -> bool:
        return self._transport is not None

    @property
    def offer(self) -> RoomOffer | None:
        return None if self.room or not self.available else "expired" if self.has_expired else "join"

    def resume(self) -> None:
        if self._transport and self._owner().stores.storage.get(ROOM) is not None:
            self._enter(or_open=False)

    def open(self) -> None:
        if self._transport and not self.room:
            owner = self._owner()
            owner.save_party(owner.party)  # Phones claim people by their ids.
            self._enter(or_open=True)

    def close(self) -> None:
        room, self.room = self.room, None
        if room:
            room.close()

    def stop(self) -> None:
        room, self.room = self.room, None
        if room:
            room.stop()

    def _enter(self, *, or_open: bool) -> None:
        from signaltable.room import members
        from signaltable.room.host import Room

        assert self._transport
        date = self._transport.date()
        stored = members.load(self._owner().stores.storage, date)
        self.has_expired = stored == "expired" and not or_open
        if isinstance(stored, members.Members):
            self.room = Room(stored, self._transport, self._now, self._owner)
        elif or_open:
            self.room = Room(members.Members(date), self._transport, self._now, self._owner)
        if self.room:
            self.room.start()
