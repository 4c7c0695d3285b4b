"""One turn's clock. It adds up elapsed time, since a browser's timers fire late or not at all."""

from signaltable.core.turns import Turn
from signaltable.core.units import SECOND, Milliseconds, Seconds, to_milliseconds
from signaltable.storage.progress import SavedClock


class Clock:
    def __init__(self, turn: Turn, saved: SavedClock | None = None) -> None:
        self._key = turn.key
        self._limit = None if turn.seconds is None else to_milliseconds(turn.seconds)
        self._spent = max(0, saved.spent) if saved else 0
        self._paused = max(0, saved.paused) if saved else 0
        self.started = saved.lifted if saved else False  # the seat has seen this turn

    @property
    def has_limit(self) -> bool:
        return self._limit is not None

    @property
    def expired(self) -> bool:
        return self._limit is not None and self._spent >= self._limit

    @property
    def seconds_left(self) -> Seconds | None:
        """Rounded up."""
        return None if self._limit is None else Seconds(max(0, -((self._spent - self._limit) // SECOND)))

    @property
    def left(self) -> Milliseconds | None:
        return None if self._limit is None else Milliseconds(max(0, self._limit - self._spent))

    @property
    def to_next_second(self) -> Milliseconds:
        return Milliseconds(SECOND - self._spent % SECOND)

    def start(self) -> Seconds | None:
        """Return the length of the pause that this ends, or None if the turn is only now beginning."""
        paused = Seconds(round(self._paused / SECOND)) if self.started else None
        self.started, self._paused = True, 0
        return paused

    def advance(self, elapsed: Milliseconds, *, running: bool) -> None:
        if self.has_limit and running:
            self._spent += elapsed
        elif self.has_limit and self.started:
            self._paused += elapsed

    def saved(self, *, running: bool) -> SavedClock:
        """A running clock is rounded up to the next second, so that killing the page never gains time."""
        spent = self._spent + self.to_next_second * (running and self.has_limit)
        return SavedClock(self._key, Milliseconds(spent), self.started, Milliseconds(self._paused))
