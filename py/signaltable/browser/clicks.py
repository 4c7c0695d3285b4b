"""Filtering out clicks that were not meant for the control that they land on."""

from dataclasses import dataclass
from typing import Any

import js

from signaltable.browser.dom import Display
from signaltable.core.turns import TAP_GUARD

_CLICK_LAG = 500  # a click that comes later than this after a finger rose is not that finger's
# Options fill some screens (`data-guarded`), so one may lie under whichever button led there.
_OPTIONS_GUARD = 1500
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
    control: Any = None  # the one that it began on, where several hands may play
    crowded: bool = False  # another finger was down meanwhile


@dataclass(frozen=True)
class _Hit:
    scene: str
    action: str
    box: Any
    at: float
    point: tuple[float, float]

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
        if event.pointerType == "touch":
            press.control = event.target.closest("[data-many-hands] button[data-action]")
            if not event.isPrimary:
                for each in self._down.values():
                    each.crowded = True
        return press

    def up(self, event: Any) -> Any:
        """Return the control that this finger tapped, if the browser will send no click for it.

        It sends none while another finger is down, as one often is on a table that everyone reaches for.
        """
        press = self._down.pop(event.pointerId, None)
        if not press or event.type != "pointerup":
            return None
        press.lifted, self._lifted = js.performance.now(), press
        control = press.control
        if not (control and press.crowded) or press.spent or press.scene != self._display.page.scene:
            return None
        press.spent = True  # in case a browser does send the click
        under = js.document.elementFromPoint(event.clientX, event.clientY)
        return control if control.contains(under) and not control.disabled else None

    def meant(self, click: Any, control: Any) -> bool:
        press, self._lifted = self._lifted, None
        now = js.performance.now()
        if not (click.detail and press and now - press.lifted < _CLICK_LAG):
            return True  # a key or an assistive tool, which has no position and no long press
        if press.spent or press.scene != self._display.page.scene or control.hasAttribute("data-hold"):
            return False
        action, point = control.getAttribute("data-action"), (click.clientX, click.clientY)
        hit = _Hit(press.scene, action, control.getBoundingClientRect(), now, point)
        # Safari counts a mouse's clicks but not a finger's, so any quick tap may be part of a double tap.
        may_repeat = click.detail > 1 or not press.by_mouse
        if (may_repeat and self._is_repeat(hit, click)) or self._strays_onto_options(
            hit, click, control, may_repeat
        ):
            return False
        self._hit = hit
        return True

    def _is_repeat(self, hit: _Hit, click: Any) -> bool:
        """Whether this is the second half of a double tap, landing on a control that replaced the first."""
        last = self._hit
        if last is None or hit.at - last.at >= TAP_GUARD or not last.covers(click):
            return False
        return (hit.scene, hit.action) != (last.scene, last.action) or hit.action in _ONCE

    def _strays_onto_options(self, hit: _Hit, click: Any, control: Any, may_repeat: bool) -> bool:
        """Whether this is an impatient second tap on the button that opened a screen of options."""
        last = self._hit
        if last is None or last.scene == hit.scene or hit.at - last.at >= _OPTIONS_GUARD:
            return False
        is_same_place = last.covers(click) if may_repeat else hit.point == last.point
        return is_same_place and bool(control.closest("[data-guarded]"))
