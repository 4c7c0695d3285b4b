"""The loop on a phone or a spectator's screen: an event goes to the guest, and its page is drawn."""

from typing import Any

import js
from pyodide.ffi import create_proxy

from signaltable.browser import back_button, optional
from signaltable.browser.device import Browser, LocalStorage, language_for
from signaltable.browser.dom import Display, Handler, listen
from signaltable.browser.inputs import Inputs
from signaltable.browser.relay import Relay
from signaltable.browser.wake_lock import WakeLock
from signaltable.core.turns import Tap
from signaltable.room.guest import PREFIX, Guest
from signaltable.storage.safe_storage import SafeStorage
from signaltable.ui.room.guest import guest_page


class GuestApp:
    def __init__(self) -> None:
        device, storage = Browser(), SafeStorage(LocalStorage(), PREFIX)
        storage.claim(device.chance().getrandbits(30))
        self._display, self._wake_lock = Display(), WakeLock()
        self._guest = Guest(js.location.hash, device.now, storage, Relay(self._guarded, self._draw))
        self._inputs = Inputs(self._display, self._guarded(self._tap), self._guarded)
        self._on_timer = create_proxy(self._guarded(self._tick))
        self._timer: int | None = None
        self._drawn: object = None
        self._given_up = False
        listen(js.document, "visibilitychange", self._guarded(self._on_visibility))
        listen(js.window, "pageshow", self._guarded(self._on_visibility))
        listen(js.window, "popstate", self._guarded(lambda _: self._tap(Tap("escape"))))
        listen(js.document, "dblclick", self._guarded(self._on_double_click))

    def start(self) -> None:
        self._display.declare_ready()
        self._guarded(self._guest.start)()
        self._guarded(self._draw)()

    def _tap(self, tap: Tap) -> None:
        if tap.action == "reload":
            js.signalTable.retry()
            return
        self._guest.tap(tap)
        if self._guest.is_sending:
            js.setTimeout(self._on_timer, 0)  # The message leaves only once this task has ended.
        else:
            self._draw(tapped=True)
        self._wake_lock.keep(True)
        back_button.intercept()

    def _tick(self) -> None:
        self._guest.tick()
        self._draw()

    def _draw(self, *, tapped: bool = False) -> None:
        model, language = self._guest.model(), language_for(self._guest.language)
        if (model, language) != self._drawn:
            self._drawn = model, language
            js.document.documentElement.toggleAttribute("data-spectator", model.watching)
            self._display.set_appearance(language, "auto")
            self._display.show(guest_page(model, language), tapped=tapped)
            self._inputs.after_drawing()
        js.clearTimeout(self._timer)
        self._timer = js.setTimeout(self._on_timer, self._guest.next_tick())

    def _on_visibility(self, _: Any) -> None:
        if js.document.visibilityState == "visible":
            self._guest.wake()
            self._draw()
            self._wake_lock.keep(True)

    def _on_double_click(self, _: Any) -> None:
        if self._guest.model().watching:
            optional.toggle_full_screen()

    def _guarded(self, handler: Handler) -> Handler:
        """After an error the page is cleared and offers a reload, which loses nothing."""

        def run(*arguments: Any) -> None:
            try:
                if not self._given_up:
                    handler(*arguments)
            except Exception as error:
                import traceback

                self._given_up = True
                self._display.clear()
                self._display.give_up()
                js.console.error("".join(traceback.format_exception(error)))

        return run
