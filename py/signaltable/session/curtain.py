"""The curtain between the table and a private screen."""

from signaltable.core.units import SECOND, Milliseconds

TAP_GUARD = Milliseconds(700)  # a new screen ignores taps this long, so that a double tap cannot act on it
IDLE_LIMIT = Milliseconds(90 * SECOND)  # a private screen with no clock is covered after this long untouched


class Curtain:
    def __init__(self, now: Milliseconds) -> None:
        self.lifted = False
        self._guard_ends = 0
        self._last_touch = now

    def lift(self, now: Milliseconds) -> None:
        self.lifted = True
        self.touch(now)

    def drop(self, now: Milliseconds, *, guard: bool = True) -> None:
        self.lifted = False
        if guard:
            self._guard_ends = now + TAP_GUARD

    def touch(self, now: Milliseconds) -> None:
        self._last_touch = now

    def guard_left(self, now: Milliseconds) -> Milliseconds:
        """How much longer taps are ignored."""
        return Milliseconds(max(0, self._guard_ends - now))

    def is_idle(self, now: Milliseconds) -> bool:
        return self.lifted and now - self._last_touch >= IDLE_LIMIT
