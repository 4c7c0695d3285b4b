"""Work that is done between taps, a step at a time, so that a tap never waits long for it."""

from collections.abc import Iterator

import js
from pyodide.ffi import create_proxy

_AFTER_A_FRAME_MS = 50
_BETWEEN_STEPS_MS = 4


class Idle:
    def __init__(self) -> None:
        self._steps: Iterator[object] = iter(())
        self._timer: int | None = None
        self._on_timer = create_proxy(self._step)

    def do(self, steps: Iterator[object]) -> None:
        """Whatever was left of the earlier work is dropped."""
        self._steps = steps
        js.clearTimeout(self._timer)
        self._timer = js.setTimeout(self._on_timer, _AFTER_A_FRAME_MS)

    def _step(self) -> None:
        # An error here reaches the console and not the players: nothing depends on this work.
        if next(self._steps, self) is not self:
            self._timer = js.setTimeout(self._on_timer, _BETWEEN_STEPS_MS)
