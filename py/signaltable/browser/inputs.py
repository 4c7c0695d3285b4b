"""Pointer, keyboard and file events, turned into taps. One delegated listener for each kind of event."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from signaltable.browser import file_reader
from signaltable.browser.clicks import ClickFilter, Press
from signaltable.browser.dom import Display, Guard, listen
from signaltable.browser.drag import Drag
from signaltable.browser.pen import Pen
from signaltable.core.faults import LARGEST_FILE
from signaltable.core.turns import Tap

HOLD_MS = 550
TYPING_PAUSE_MS = 600
_LONG_TEXT = 1000  # characters; a longer list is read when the typing pauses, and not at each key
_KEYS = (
    "insertText",
    "insertLineBreak",
    "insertCompositionText",
    "deleteContentBackward",
    "deleteContentForward",
)
_LONGEST_KEY = 40  # a keyboard may send a whole word at once


def _tap(control: Any, content: str | bytes = "") -> Tap:
    return Tap(control.getAttribute("data-action"), control.getAttribute("data-arg") or "", content)


def _typed(field: Any) -> Tap:
    return _tap(field, field.value.encode(errors="replace").decode())


def _leave_text_area() -> None:
    """Drawing spares the field that has the focus, and iOS leaves it there when a button is tapped."""
    if field := js.document.querySelector("textarea:focus"):
        field.blur()


class Inputs:
    def __init__(self, display: Display, send: Callable[[Tap], None], guarded: Guard) -> None:
        self._display, self._send_now = display, send
        self._typing: tuple[int, Any] | None = None  # a timer, and the field whose text is not sent yet
        self._on_pause = create_proxy(guarded(self._send_typed))
        self._clicks, self._pen = ClickFilter(display), Pen(send, guarded)
        self._drag = Drag(send, guarded)
        self._holding: tuple[int, Press, Tap] | None = None  # its timer first
        self._on_held = create_proxy(guarded(self._held))
        handlers = {
            "click": self._click,
            "pointerdown": self._press,
            "pointerup": self._release,
            "pointercancel": self._release,
            "keydown": self._key,
            "input": self._input,
            "change": self._change,
            "contextmenu": self._context_menu,
            "visibilitychange": self._let_go,
        }
        for event, handler in handlers.items():
            listen(js.document, event, guarded(handler))
        listen(js.window, "blur", guarded(self._let_go))

    def after_drawing(self) -> None:
        self._drag.cancel_unless_on(self._display.page.scene)
        if "data-pen=" in self._display.page.html and (pad := js.document.querySelector("[data-pen]")):
            self._pen.prepare(pad)

    def _send(self, tap: Tap) -> None:
        self._send_typed()
        self._send_now(tap)

    def _send_typed(self) -> None:
        if self._typing:
            (timer, field), self._typing = self._typing, None
            js.clearTimeout(timer)
            if field.isConnected:
                self._send_now(_typed(field))

    def _click(self, event: Any) -> None:
        control = event.target.closest("button[data-action]")
        if control and not control.disabled and self._clicks.meant(event, control):
            _leave_text_area()
            self._send(_tap(control))
        elif event.target.matches("input[data-default]"):
            event.target.select()

    def _press(self, event: Any) -> None:
        press = self._clicks.down(event)
        self._let_go(event)
        if event.button:  # the right button's release goes to its menu, and never comes to us
            return
        if pad := event.target.closest("[data-pen]"):
            self._pen.down(pad, event)
        elif source := event.target.closest("[data-drag]:enabled"):
            self._drag.down(source, event, press)
        elif (control := event.target.closest("button[data-hold]")) and not control.disabled:
            self._holding = js.setTimeout(self._on_held, HOLD_MS), press, _tap(control)

    def _held(self) -> None:
        if self._holding:
            (_, press, tap), self._holding = self._holding, None
            press.spent = True
            if press.scene == self._display.page.scene:
                self._send(tap)

    def _release(self, event: Any) -> None:
        tapped = self._clicks.up(event)
        self._let_go(event)
        self._pen.up(event)
        self._drag.up(event)
        if tapped:
            self._send(_tap(tapped))

    def _let_go(self, _: Any) -> None:
        if self._holding:
            js.clearTimeout(self._holding[0])
            self._holding = None

    def _key(self, event: Any) -> None:
        key = getattr(event, "key", "")  # autofill sends events without one
        if key not in ("Enter", " ", "Escape") or event.isComposing:
            return
        if event.repeat:
            if not event.target.matches("input[type=text], textarea"):
                event.preventDefault()
        elif key == "Enter" and event.target.matches("input[type=text]"):
            event.target.blur()
            if (form := event.target.closest("[data-form]")) and (
                submit := form.querySelector("button:enabled")
            ):
                self._send(_tap(submit))
        elif key == "Escape":
            self._send(Tap("escape"))

    def _input(self, event: Any) -> None:
        field = event.target
        if not field.hasAttribute("data-action") or field.type == "file":
            return
        if self._typing:
            js.clearTimeout(self._typing[0])
            self._typing = None
        is_key = getattr(event, "inputType", "") in _KEYS and len(event.data or "") <= _LONGEST_KEY
        if is_key and field.type == "textarea" and field.textLength > _LONG_TEXT:
            self._typing = js.setTimeout(self._on_pause, TYPING_PAUSE_MS), field
        else:
            self._send(_typed(field))

    def _change(self, event: Any) -> None:
        self._send_typed()  # a field reports a change when it loses the focus
        field = event.target
        if field.type == "file" and field.files.length:
            # One byte past the limit is enough to refuse a file, however large it is.
            tap, file = _tap(field), field.files.item(0).slice(0, LARGEST_FILE + 1)
            field.value = ""
            if tap.action == "list-file":
                self._send_word_list(tap, file, field.parentElement)
            else:
                self._send_file(tap, file)

    def _send_word_list(self, tap: Tap, file: Any, button: Any) -> None:
        def go_on(has_arrived: bool) -> None:
            button.removeAttribute("aria-busy")
            if has_arrived:
                self._send_file(tap, file)
            else:
                self._send(Tap("no-file-reader"))

        button.setAttribute("aria-busy", "true")
        file_reader.load(go_on)

    def _send_file(self, tap: Tap, file: Any) -> None:
        _leave_text_area()
        file.arrayBuffer().then(
            lambda content: self._send(Tap(tap.action, tap.arg, content.to_bytes())),
            lambda _: self._send(Tap(tap.action, tap.arg, b"")),
        )

    def _context_menu(self, event: Any) -> None:
        if event.target.closest("button, .card, [data-pen]"):
            event.preventDefault()
