"""Drawing with a finger, stylus or mouse.

A pad is an `<svg data-pen="ACTION" viewBox="0 0 100 100">` that holds an empty `<polyline class="wet">`.
The stroke is shown there while it is made, and then sent as one tap: "x,y x,y …" on a grid of 0–1000.
"""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy

from signaltable.browser.dom import Guard, options
from signaltable.core.turns import Tap

GRID = 1000


class Pen:
    def __init__(self, send: Callable[[Tap], None], guarded: Guard) -> None:
        self._send = send
        self._move = create_proxy(guarded(self._moved))
        self._cancel = create_proxy(lambda event: event.preventDefault())
        self._pad: Any = None
        self._pointer = 0
        self._points: list[tuple[int, int]] = []

    def prepare(self, pad: Any) -> None:
        """With Scribble on, iPadOS swallows quick Pencil strokes unless `touchstart` is cancelled."""
        pad.addEventListener("touchstart", self._cancel, options(passive=False))

    def down(self, pad: Any, event: Any) -> None:
        if self._pad and self._pad.isConnected and event.pointerId != self._pointer:
            return  # a palm or a second finger
        event.preventDefault()
        self._pad, self._pointer, self._points = pad, event.pointerId, []
        pad.addEventListener("pointermove", self._move)
        if event.isTrusted:
            pad.setPointerCapture(event.pointerId)
        self._moved(event)

    def up(self, event: Any) -> None:
        if not self._pad or event.pointerId != self._pointer:
            return
        pad, self._pad = self._pad, None
        pad.removeEventListener("pointermove", self._move)
        if pad.isConnected:
            pad.querySelector(".wet").removeAttribute("points")
            self._send(Tap(pad.getAttribute("data-pen"), " ".join(f"{x},{y}" for x, y in self._points)))

    def _moved(self, event: Any) -> None:
        if not self._pad or event.pointerId != self._pointer:
            return
        box = self._pad.getBoundingClientRect()
        side = min(box.width, box.height)  # the drawing is a square in the middle of its box
        x = (event.clientX - box.left - (box.width - side) / 2) / side
        y = (event.clientY - box.top - (box.height - side) / 2) / side
        self._points.append((round(min(1, max(0, x)) * GRID), round(min(1, max(0, y)) * GRID)))
        wet = " ".join(f"{x / 10},{y / 10}" for x, y in (self._points[0], *self._points))
        self._pad.querySelector(".wet").setAttribute("points", wet)
