"""The clock on a device's screen. It runs only while the screen shows the game."""

from dataclasses import replace

from signaltable.core.units import Milliseconds, to_milliseconds
from signaltable.room.messages import Shown, Update
from signaltable.room.snapshot import Snapshot
from signaltable.storage.safe_storage import SafeStorage


class Countdown:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage
        self._stored = self._counted = storage.load("shown", Shown)
        self._limit: int | None = None
        self._from = self._until = 0

    def shown(self, now: Milliseconds) -> Shown:
        uncounted = max(0, min(now, self._until) - self._from)
        return replace(self._counted, time=self._counted.time + uncounted)

    def left(self, now: Milliseconds) -> Milliseconds | None:
        return None if self._limit is None else Milliseconds(max(0, self._limit - self.shown(now).time))

    def is_running(self, now: Milliseconds) -> bool:
        return now < self._until

    @property
    def runs_out_at(self) -> int | None:
        """None if it stops before that."""
        end = self._from + (self._limit or 0) - self._counted.time
        return end if self._from < end <= self._until else None

    def follow(self, snapshot: Snapshot, update: Update, now: Milliseconds, until: int) -> None:
        """Count on from the tablet's clock. In the player's own turn, the phone may know of more time."""
        match, own = snapshot.match, self.shown(now)
        self._limit, self._from, self._until = None, now, now
        if match and match.limit and update.left is not None:
            self._limit, self._until = to_milliseconds(match.limit), until if update.running else now
            turn = match.status.turn if match.holder is not None and match.status.seat is not None else ""
            told = Shown(snapshot.lobby.match, turn, self._limit - update.left)
            is_same_turn = turn and (own.match, own.turn) == (told.match, turn)
            own = own if is_same_turn and own.time > told.time else told
        self._counted = own

    def stop(self, now: Milliseconds) -> None:
        self._until = min(self._until, now)

    def save(self, now: Milliseconds) -> None:
        """So that a reload gains no time."""
        if (shown := self.shown(now)).turn and shown != self._stored:
            self._stored = shown
            self._storage.store("shown", shown)
