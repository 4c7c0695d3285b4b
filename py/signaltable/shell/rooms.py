"""The room, while one is open. Nothing of `room/` is imported before that."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from signaltable.core.units import Milliseconds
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
        self._transport, self._now, self._owner = transport, now, owner

    @property
    def available(self) -> bool:
        return self._transport is not None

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

        stored = members.load(self._owner().stores.storage, self._now())
        if self._transport and (stored or or_open):
            self.room = Room(stored or members.Members(self._now()), self._transport, self._now, self._owner)
            self.room.start()
