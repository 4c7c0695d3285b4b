"""The loop: an event changes the table, and the table is drawn."""

from typing import Any

import js
from pyodide.ffi import create_proxy

from signaltable.browser import broadcast, comforts
from signaltable.browser.device import Browser, language_for
from signaltable.browser.dom import Display, Handler, listen
from signaltable.browser.inputs import Inputs
from signaltable.browser.sounds import Sounds
from signaltable.core.turns import Tap
from signaltable.table import taps
from signaltable.table.table import HOME, Table
from signaltable.table.vault import Vault
from signaltable.ui.render import render

_FANFARES = ("reveal", "victory")


class App:
    def __init__(self) -> None:
        self._device, self._display = Browser(), Display()
        self._vault = Vault(self._device.storage)
        self._sounds, self._wake_lock = Sounds(), comforts.WakeLock()
        self._transmitter = broadcast.Transmitter(self._guarded(self._transmit))
        self._on_timer = create_proxy(self._guarded(self._tick))
        self._timer: int | None = None
        self._drawn: object = None
        self._asked_to_keep = self._given_up = False
        self._sit_down()
        self._send = self._guarded(self._tap)
        Inputs(self._display, self._send, self._guarded)
        handlers: dict[str, Handler] = {
            "blur": lambda _: self._look_away(hold=False),
            "pagehide": lambda _: self._look_away(hold=True),
            "pageshow": self._on_pageshow,
            "popstate": self._on_popstate,
            "storage": self._on_storage,
        }
        for event, handler in handlers.items():
            listen(js.window, event, self._guarded(handler))
        listen(js.document, "visibilitychange", self._guarded(self._on_visibility))

    def start(self, early: Tap | None) -> None:
        """`early` was tapped on the home screen before Python was up."""
        self._display.declare_ready()
        self._guarded(self._begin)(early)

    def _begin(self, early: Tap | None) -> None:
        taps.begin(self._table, early)
        self._draw()
        self._keep_awake()

    def _sit_down(self) -> None:
        self._vault.claim(self._device.chance().getrandbits(30))
        self._table = Table(self._device, self._vault)

    def _take_over(self) -> None:
        self._sit_down()
        self._transmitter.forget()
        self._begin(None)

    def _tap(self, tap: Tap) -> None:
        if tap.action == "fullscreen":
            comforts.switch_full_screen()
        elif tap.action == "spectate":
            broadcast.open_window()
        elif tap.action == "take-over":
            self._take_over()
            self._after_gesture()
        else:
            if self._table.memory.settings.sound:
                self._sounds.wake()
            taps.dispatch(self._table, tap)
            self._draw(tapped=True)
            self._after_gesture()

    def _after_gesture(self) -> None:
        self._keep_awake()
        if self._table.keeper and not self._asked_to_keep:
            self._asked_to_keep = True
            comforts.ask_to_keep_storage()
        if self._table.place != HOME:
            comforts.catch_back()

    def _keep_awake(self) -> None:
        self._wake_lock.keep(self._table.sitting is not None and not self._vault.displaced)

    def _tick(self) -> None:
        self._table.tick()
        if self._fingerprint() == self._drawn:
            self._wind()
        else:
            self._draw()

    def _fingerprint(self) -> object:
        """Changes whenever the screen has to, with nobody tapping."""
        table, vault = self._table, self._vault
        return table.place, table.sitting and table.sitting.fingerprint(), vault.failing, vault.displaced

    def _wind(self) -> None:
        js.clearTimeout(self._timer)
        if self._table.playing and not self._vault.displaced:
            self._timer = js.setTimeout(self._on_timer, self._table.next_tick())

    def _draw(self, *, tapped: bool = False) -> None:
        table, settings, before = self._table, self._table.memory.settings, self._display.page
        language = language_for(settings.language)
        page, self._drawn = render(table, language), self._fingerprint()
        self._display.dress(language, settings.theme)
        self._display.show(page, tapped=tapped)
        self._wind()
        heard = (page.scene, page.cue) == (before.scene, before.cue)
        stale = self._display.old_news and page.cue in _FANFARES
        if settings.sound and page.cue and not (heard or stale):
            self._sounds.play(page.cue)
        self._transmit()
        if table.place == HOME and page.scene != before.scene and not self._vault.failing:
            js.signalTable.applyUpdate()

    def _transmit(self) -> None:
        table, settings = self._table, self._table.memory.settings
        if self._transmitter.watched and not self._vault.displaced:
            public = table.stage(public=True) if table.sitting else None
            self._transmitter.send(public, language_for(settings.language), settings.theme)

    def _guarded(self, handler: Handler) -> Handler:
        """Every way in from the browser goes through here, so that no error leaves a secret on show."""

        def run(*arguments: Any) -> None:
            try:
                if not self._given_up:
                    handler(*arguments)
            except Exception as error:
                self._fail(error)

        return run

    def _fail(self, error: Exception) -> None:
        self._display.clear()
        try:
            import traceback

            self._table.fail("".join(traceback.format_exception(error)))
            js.console.error(self._table.bug)
            self._draw()
        except Exception:
            if not self._display.root.firstChild:
                self._given_up = True
                self._display.give_up()

    def _look_away(self, *, hold: bool) -> None:
        self._table.look_away(hold=hold)
        self._draw()

    def _on_visibility(self, _: Any) -> None:
        if js.document.hidden or js.document.visibilityState == "hidden":
            self._look_away(hold=True)
        else:
            self._tick()  # a frozen tab was not told that another took over
            self._keep_awake()

    def _on_pageshow(self, event: Any) -> None:
        # Back restored the live page, and the save may have moved on.
        if event.persisted and (self._table.keeper or self._vault.displaced):
            self._take_over()

    def _on_popstate(self, _: Any) -> None:
        if comforts.back_is_caught():  # so this was Forward
            self._look_away(hold=True)
        else:
            self._send(Tap("escape"))

    def _on_storage(self, _: Any) -> None:
        if self._fingerprint() != self._drawn:
            self._draw()
            self._keep_awake()
