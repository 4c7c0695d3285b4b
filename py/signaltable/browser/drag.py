"""Dragging with a finger or a mouse.

An element with `data-drag="A"` that is let go over one with `data-drop="B"` sends the tap `drop` with "A:B".
"""

from collections.abc import Callable
from math import hypot
from typing import Any

import js
from pyodide.ffi import create_proxy

from signaltable.browser.clicks import Press
from signaltable.browser.dom import Guard
from signaltable.core.turns import Tap

_LEAST_MOVE = 12  # pixels; a finger that moves less is tapping


class Drag:
    def __init__(self, send: Callable[[Tap], None], guarded: Guard) -> None:
        self._send, self._move = send, create_proxy(guarded(self._moved))
        self._press: Press | None = None
        self._source: Any = None
        self._copy: Any = None
        self._pointer, self._start, self._dragged = 0, (0.0, 0.0), ""

    def down(self, source: Any, event: Any, press: Press) -> None:
        self.cancel()
        self._source, self._press, self._pointer = source, press, event.pointerId
        self._start, self._dragged = (event.clientX, event.clientY), source.getAttribute("data-drag")
        js.document.addEventListener("pointermove", self._move)

    def up(self, event: Any) -> None:
        if self._press and event.pointerId == self._pointer:
            dropped = self._copy is not None and event.type == "pointerup"
            self.cancel()
            under = dropped and js.document.elementFromPoint(event.clientX, event.clientY)
            if under and (target := under.closest("[data-drop]")):
                self._send(Tap("drop", f"{self._dragged}:{target.getAttribute('data-drop')}"))

    def cancel_unless_on(self, scene: str) -> None:
        """The copy is outside the page that a curtain replaces, so it has to be taken away."""
        if self._press and self._press.scene != scene:
            self.cancel()

    def cancel(self) -> None:
        js.document.removeEventListener("pointermove", self._move)
        if self._copy is not None:
            self._copy.remove()
        self._press = self._source = self._copy = None

    def _moved(self, event: Any) -> None:
        if not self._press or event.pointerId != self._pointer:
            return
        x, y = event.clientX, event.clientY
        if self._copy is None:
            if hypot(x - self._start[0], y - self._start[1]) < _LEAST_MOVE:
                return
            self._press.spent = True
            self._copy = js.document.body.appendChild(js.document.createElement("div"))
            self._copy.className, self._copy.innerHTML = "card dragged", self._source.innerHTML
        self._copy.style.translate = f"calc({x}px - 50%) calc({y}px - 60%)"
