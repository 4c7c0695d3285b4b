"""Dragging with a mouse, or with several fingers at once.

An element with `data-drag="A"` that is let go over one with `data-drop="B"` sends the tap `drop` with "A:B".
Let go anywhere else, it sends "A:".
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import hypot
from typing import Any

import js
from pyodide.ffi import create_proxy

from signaltable.browser.clicks import Press
from signaltable.browser.dom import Guard
from signaltable.core.turns import Tap

_LEAST_MOVE = 12  # pixels; a finger that moves less is tapping


@dataclass
class _Held:
    press: Press
    start: tuple[float, float]
    name: str
    face: str  # as it was when pressed, since another finger may change the element meanwhile
    copy: Any = None


class Drag:
    def __init__(self, send: Callable[[Tap], None], guarded: Guard) -> None:
        self._send, self._move = send, create_proxy(guarded(self._moved))
        self._held: dict[int, _Held] = {}  # by pointer

    def down(self, source: Any, event: Any, press: Press) -> None:
        self._let_go(event.pointerId)
        start = (event.clientX, event.clientY)
        self._held[event.pointerId] = _Held(press, start, source.getAttribute("data-drag"), source.innerHTML)
        js.document.addEventListener("pointermove", self._move)

    def up(self, event: Any) -> None:
        held = self._let_go(event.pointerId)
        if held and held.copy is not None and event.type == "pointerup":
            under = js.document.elementFromPoint(event.clientX, event.clientY)
            target = under and under.closest("[data-drop]")
            self._send(Tap("drop", f"{held.name}:{target.getAttribute('data-drop') if target else ''}"))

    def cancel_unless_on(self, scene: str) -> None:
        """The copies are outside the page that a curtain replaces, so they have to be taken away."""
        for pointer in [pointer for pointer, held in self._held.items() if held.press.scene != scene]:
            self._let_go(pointer)

    def _let_go(self, pointer: int) -> _Held | None:
        held = self._held.pop(pointer, None)
        if held and held.copy is not None:
            held.copy.remove()
        if held and not self._held:
            js.document.removeEventListener("pointermove", self._move)
        return held

    def _moved(self, event: Any) -> None:
        if not (held := self._held.get(event.pointerId)):
            return
        x, y = event.clientX, event.clientY
        if held.copy is None:
            if hypot(x - held.start[0], y - held.start[1]) < _LEAST_MOVE:
                return
            held.press.spent = True
            held.copy = js.document.body.appendChild(js.document.createElement("div"))
            held.copy.className, held.copy.innerHTML = "card dragged", held.face
        held.copy.style.translate = f"calc({x}px - 50%) calc({y}px - 60%)"
