"""The loop: an event changes the table, and the table is drawn."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from signaltable.browser import broadcast, comforts
from signaltable.browser.device import Browser, language_for
from signaltable.browser.dom import Display, listen
from signaltable.browser.inputs import Inputs
from signaltable.browser.sounds import Sounds
from signaltable.core.turns import Tap
from signaltable.table import taps
from signaltable.table.table import HOME, Table
from signaltable.table.vault import Vault
from signaltable.ui.render import render


class App:
    def __init__(self) -> None:
        self._device, self._display = Browser(), Display()
        self._vault = Vault(self._device.storage)
        self._sounds, self._wake_lock = Sounds(), comforts.WakeLock()
        self._transmitter = broadcast.Transmitter(lambda: self._do(lambda: None))
        self._on_timer = create_proxy(self._tick)
        self._timer: int | None = None
        self._drawn: object = None
        self._guarding_back = self._asked_to_keep = False
        self._sit_down()
        Inputs(self._display, self._tap)
        for event in ("blur", "pagehide", "pageshow", "popstate", "storage"):
            listen(js.window, event, getattr(self, f"_on_{event}"))
        listen(js.document, "visibilitychange", self._on_visibility)

    def start(self, early: Tap | None) -> None:
        """`early` was tapped on the home screen before Python was up."""
        self._do(lambda: taps.begin(self._table, early))
        self._display.declare_ready()

    def _sit_down(self) -> None:
        self._vault.claim(self._device.chance().getrandbits(30))
        self._table = Table(self._device, self._vault)

    def _take_over(self) -> None:
        if self._vault.displaced:  # what this tab failed to store is older than what the other tab has
            self._vault = Vault(self._device.storage)
        self._sit_down()
        self._table.reopen()

    def _tap(self, tap: Tap) -> None:
        if tap.action == "fullscreen":
            comforts.switch_full_screen()
        elif tap.action == "spectate":
            js.open(broadcast.ADDRESS, "signal-table-spectator", "popup,width=1280,height=800")
        elif tap.action == "take-over":
            self._do(self._take_over)
        else:
            if self._table.memory.settings.sound:
                self._sounds.wake()
            self._do(lambda: taps.dispatch(self._table, tap))
            self._after_gesture()

    def _after_gesture(self) -> None:
        table = self._table
        self._wake_lock.keep(table.sitting is not None)
        if table.keeper and not self._asked_to_keep:
            self._asked_to_keep = True
            comforts.ask_to_keep_storage()
        if table.place != HOME and not self._guarding_back:
            # One entry of our own, so that Back comes to us instead of leaving the page.
            self._guarding_back = True
            js.history.pushState("signaltable", "")

    def _tick(self) -> None:
        self._do(self._table.tick, only_if_changed=True)

    def _do(self, change: Callable[[], None], *, only_if_changed: bool = False) -> None:
        try:
            change()
            table = self._table
            now = (
                table.place,
                table.sitting and table.sitting.pulse(),
                self._vault.failing,
                self._vault.displaced,
            )
            if not only_if_changed or now != self._drawn:
                self._drawn = now
                self._draw()
        except Exception:
            self._fail()
        js.clearTimeout(self._timer)
        if self._table.playing and not self._vault.displaced:
            self._timer = js.setTimeout(self._on_timer, self._table.next_tick())

    def _draw(self) -> None:
        table, settings, before = self._table, self._table.memory.settings, self._display.page
        language = language_for(settings.language)
        page = render(table, language)
        self._display.dress(language, settings.theme)
        self._display.show(page)
        if settings.sound and page.cue and (page.scene, page.cue) != (before.scene, before.cue):
            self._sounds.play(page.cue)
        if self._transmitter.watched and not self._vault.displaced:
            self._transmitter.send(
                table.stage(public=True) if table.sitting else None, language, settings.theme
            )
        if table.place == HOME and page.scene != before.scene and not self._vault.failing:
            js.signalTable.applyUpdate()

    def _fail(self) -> None:
        import traceback

        self._display.clear()  # first of all, in case a secret is on it
        bug = traceback.format_exc()
        js.console.error(bug)
        self._table.fail(bug)
        self._draw()

    def _on_blur(self, _: Any) -> None:
        self._do(lambda: self._table.look_away(hold=False))

    def _on_pagehide(self, _: Any) -> None:
        self._do(lambda: self._table.look_away(hold=True))

    def _on_visibility(self, event: Any) -> None:
        if js.document.hidden or js.document.visibilityState == "hidden":
            self._on_pagehide(event)
        else:
            self._wake_lock.keep(self._table.sitting is not None)

    def _on_pageshow(self, event: Any) -> None:
        if (
            event.persisted and self._table.keeper
        ):  # Back restored the live page, and the save may have moved on
            self._do(self._take_over)

    def _on_popstate(self, event: Any) -> None:
        self._guarding_back = event.state == "signaltable"
        self._do(
            self._table.step_back if not self._guarding_back else lambda: self._table.look_away(hold=True)
        )
        self._after_gesture()

    def _on_storage(self, _: Any) -> None:
        self._do(lambda: None, only_if_changed=True)
