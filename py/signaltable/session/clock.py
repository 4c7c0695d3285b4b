"""Turns' clocks. They add up elapsed time, since a browser's timers fire late or not at all."""

from collections.abc import Iterable
from dataclasses import replace

from signaltable.core.turns import Turn
from signaltable.core.units import SECOND, Milliseconds, Seconds, to_milliseconds
from signaltable.storage.progress import SavedClock, TurnProgress


class Clock:
    def __init__(self, turn: Turn, saved: SavedClock | None = None) -> None:
        self._key = turn.key
        self.set_limit(turn.seconds)
        self._spent = max(0, saved.spent) if saved else 0
        self._unheard = 0  # since the turn's phone was last heard; it is spent once the phone is heard again
        self._paused = max(0, saved.paused) if saved else 0
        self.lifted = saved.lifted if saved else False  # the seat has opened this turn on the tablet

    def set_limit(self, seconds: Seconds | None) -> None:
        self._limit = None if seconds is None else to_milliseconds(seconds)

    @property
    def has_limit(self) -> bool:
        return self._limit is not None

    @property
    def expired(self) -> bool:
        return self._limit is not None and self._spent >= self._limit

    @property
    def left(self) -> Milliseconds | None:
        return (
            None if self._limit is None else Milliseconds(max(0, self._limit - self._spent - self._unheard))
        )

    @property
    def to_next_second(self) -> Milliseconds:
        return Milliseconds(SECOND - (self._spent + self._unheard) % SECOND)

    def run(self, elapsed: Milliseconds) -> None:
        self._spent += elapsed * self.has_limit

    def run_on_phone(self, elapsed: Milliseconds) -> None:
        self._unheard += elapsed * self.has_limit
        self.lifted, self._paused = False, 0  # a phone has no curtain, and so no pauses

    def heard(self) -> None:
        self._spent, self._unheard = self._spent + self._unheard, 0

    def lost(self) -> None:
        self._unheard = 0

    def pause(self, elapsed: Milliseconds) -> None:
        self._paused += elapsed * (self.has_limit and self.lifted)

    def lift(self) -> Seconds | None:
        """Return the length of the pause that this ends, or None if the turn is only now beginning."""
        paused = Seconds(round(self._paused / SECOND)) if self.lifted else None
        self.lifted, self._paused = True, 0
        return paused

    def saved(self, *, round_up: bool) -> SavedClock:
        spent = self._spent + self.to_next_second * (round_up and self.has_limit)
        return SavedClock(self._key, Milliseconds(spent), self.lifted, Milliseconds(self._paused))


def with_clocks(progress: TurnProgress, clocks: Iterable[SavedClock]) -> TurnProgress:
    """The inverse of `TurnProgress.clocks`. Clocks that have not begun are left out."""
    first, *others = *clocks, SavedClock("", Milliseconds(0), False, Milliseconds(0))
    return replace(
        progress,
        turn=first.turn,
        spent=first.spent,
        lifted=first.lifted,
        paused=first.paused,
        other_clocks=tuple(clock for clock in others if clock.spent or clock.lifted),
    )
