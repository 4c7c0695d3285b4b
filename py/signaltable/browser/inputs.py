"""Fingers, keys and files, turned into taps. One delegated listener for each kind of event."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_once_callable

from signaltable.browser.dom import Display, listen
from signaltable.browser.pen import Pen
from signaltable.core.turns import Tap
from signaltable.table.documents import LARGEST_FILE

HOLD_MS = 550


def _tap(control: Any, content: str | bytes = "") -> Tap:
    return Tap(control.getAttribute("data-action"), control.getAttribute("data-arg") or "", content)


class Inputs:
    def __init__(self, display: Display, send: Callable[[Tap], None]) -> None:
        self._display, self._send = display, send
        self._pressed_in: str | None = None  # the scene in which a finger last came down
        self._clicked_in: str | None = None
        self._holding: Any = None
        self._pen = Pen(send)
        handlers = {
            "click": self._click,
            "pointerdown": self._press,
            "pointerup": self._release,
            "pointercancel": self._release,
            "input": self._input,
            "change": self._change,
            "contextmenu": self._context_menu,
        }
        for event, handler in handlers.items():
            listen(display.root, event, handler)
        listen(js.document, "keydown", self._key)

    def _click(self, event: Any) -> None:
        control = event.target.closest("button[data-action]")
        if not control or control.disabled:
            return
        scene, by_pointer = self._display.page.scene, event.detail > 0
        # The second half of a double tap, or a second finger, was aimed at the screen before this one.
        stale = self._pressed_in not in (scene, None) or (event.detail > 1 and self._clicked_in != scene)
        if by_pointer and (stale or control.hasAttribute("data-hold")):
            return
        self._clicked_in = scene
        self._send(_tap(control))

    def _press(self, event: Any) -> None:
        self._pressed_in = self._display.page.scene
        self._let_go()
        if pad := event.target.closest("[data-pen]"):
            self._pen.down(pad, event)
        elif (control := event.target.closest("button[data-hold]")) and not control.disabled:
            tap = _tap(control)
            held = create_once_callable(lambda: self._held(tap))
            self._holding = js.setTimeout(held, HOLD_MS), held

    def _held(self, tap: Tap) -> None:
        self._holding = None
        if self._pressed_in == self._display.page.scene:
            self._send(tap)

    def _release(self, event: Any) -> None:
        self._let_go()
        self._pen.up(event)

    def _let_go(self) -> None:
        if self._holding:
            timer, held = self._holding
            js.clearTimeout(timer)
            held.destroy()
            self._holding = None

    def _key(self, event: Any) -> None:
        key = getattr(event, "key", "")  # autofill sends events without one
        typing = event.target.matches("input, textarea")
        if key in ("Enter", " ") and event.repeat and not typing:
            event.preventDefault()
        elif key == "Enter" and event.target.matches("input[type=text]"):
            event.target.blur()
        elif key == "Escape":
            self._send(Tap("escape"))

    def _input(self, event: Any) -> None:
        field = event.target
        if field.hasAttribute("data-action") and field.type != "file":
            self._send(_tap(field, field.value.encode(errors="replace").decode()))

    def _change(self, event: Any) -> None:
        field = event.target
        if field.type == "file" and field.files.length:
            tap = _tap(field)
            # One byte past the limit is enough to refuse a file, however large it is.
            reading = field.files.item(0).slice(0, LARGEST_FILE + 1).arrayBuffer()
            reading.then(
                lambda content: self._send(Tap(tap.action, tap.arg, content.to_bytes())),
                lambda _: self._send(Tap(tap.action, tap.arg, b"")),
            )
            field.value = ""

    def _context_menu(self, event: Any) -> None:
        if event.target.closest("button, .card, [data-pen]"):
            event.preventDefault()
