"""Filtering out clicks that were not meant for the control that they land on."""

from dataclasses import dataclass
from typing import Any

import js

from signaltable.browser.dom import Display
from signaltable.core.turns import TAP_GUARD

_CLICK_LAG = 500  # a click that comes later than this after a finger rose is not that finger's
_ONCE = (
    "report",
    "share",
    "share-link",
    "export",
    "fullscreen",
    "spectate",
)  # they leave the screen as it is, yet must not repeat


@dataclass
class Press:
    scene: str
    by_mouse: bool
    spent: bool = False  # it was held, and has acted already
    lifted: float = 0


@dataclass(frozen=True)
class _Hit:
    scene: str
    action: str
    box: Any
    at: float

    def covers(self, event: Any) -> bool:
        box = self.box
        return bool(box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom)


class ClickFilter:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._down: dict[int, Press] = {}
        self._lifted: Press | None = None
        self._hit: _Hit | None = None

    def down(self, event: Any) -> Press:
        press = self._down[event.pointerId] = Press(self._display.page.scene, event.pointerType == "mouse")
        return press

    def up(self, event: Any) -> None:
        press = self._down.pop(event.pointerId, None)
        if press and event.type == "pointerup":
            press.lifted, self._lifted = js.performance.now(), press

    def meant(self, click: Any, control: Any) -> bool:
        press, self._lifted = self._lifted, None
        now = js.performance.now()
        if not (click.detail and press and now - press.lifted < _CLICK_LAG):
            return True  # a key or an assistive tool, which has no position and no long press
        if press.spent or press.scene != self._display.page.scene or control.hasAttribute("data-hold"):
            return False
        hit = _Hit(press.scene, control.getAttribute("data-action"), control.getBoundingClientRect(), now)
        # Safari counts a mouse's clicks but not a finger's, so any quick tap may be part of a double tap.
        if (click.detail > 1 or not press.by_mouse) and self._is_repeat(hit, click):
            return False
        self._hit = hit
        return True

    def _is_repeat(self, hit: _Hit, click: Any) -> bool:
        """Whether this is the second half of a double tap, landing on a control that replaced the first."""
        last = self._hit
        if last is None or hit.at - last.at >= TAP_GUARD or not last.covers(click):
            return False
        return (hit.scene, hit.action) != (last.scene, last.action) or hit.action in _ONCE
