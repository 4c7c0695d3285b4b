"""The loop on a phone or a spectator's screen: an event goes to the guest, and its page is drawn."""

import traceback
from typing import Any

import js
from pyodide.ffi import create_proxy

from signaltable.browser import back_button, optional, room_links
from signaltable.browser.device import Browser, LocalStorage, language_for
from signaltable.browser.dom import Display, Handler, listen
from signaltable.browser.inputs import Inputs
from signaltable.browser.relay import Relay
from signaltable.browser.sounds import Sounds
from signaltable.browser.wake_lock import WakeLock
from signaltable.core.turns import Tap
from signaltable.room.guest import NO_LINK, PREFIX, Guest
from signaltable.room.models import GuestModel
from signaltable.storage.safe_storage import SafeStorage
from signaltable.ui.frame import Page
from signaltable.ui.room.guest import guest_page

_QUICK_ANSWER = 150  # milliseconds


class GuestApp:
    def __init__(self) -> None:
        device, storage = Browser(), SafeStorage(LocalStorage(), PREFIX)
        storage.claim(device.chance().getrandbits(30))
        self._display, self._wake_lock, self._sounds = Display(), WakeLock(), Sounds()
        self._guest = Guest(js.location.hash, device.now, storage, Relay(self._guarded, self._draw))
        self._inputs = Inputs(self._display, self._guarded(self._tap), self._guarded)
        self._on_timer = create_proxy(self._guarded(self._tick))
        self._timer: int | None = None
        self._drawn: object = None
        self._given_up = False
        self._fragment, self._cue_key = self._guest.fragment, ""
        listen(js.document, "pointerup", lambda _: self._sounds.wake())
        listen(js.document, "visibilitychange", self._guarded(self._on_visibility))
        listen(js.window, "pageshow", self._guarded(self._on_visibility))
        listen(js.window, "popstate", self._guarded(lambda _: self._tap(Tap("escape"))))
        listen(js.document, "dblclick", self._guarded(self._on_double_click))

    def start(self) -> None:
        self._display.declare_ready()
        self._guarded(self._guest.start)()
        self._guarded(self._draw)()
        self._wake_lock.keep(True)

    def _tap(self, tap: Tap) -> None:
        if tap.action == "reload":
            js.signalTable.retry()
            return
        if tap.action in room_links.ACTIONS:
            room_links.handle(tap.action)
            return
        self._sounds.wake()
        self._guest.tap(tap)
        if self._guest.is_sending:
            self._tick_in(_QUICK_ANSWER)  # Drawing “Sending…” now would hold up the message and its answer.
        else:
            self._draw(tapped=True)
        self._wake_lock.keep(True)
        if self._fragment != NO_LINK:  # or Back would return to the code
            back_button.intercept()

    def _tick(self) -> None:
        self._guest.tick()
        self._draw()

    def _draw(self, *, tapped: bool = False) -> None:
        model, language = self._guest.model(), language_for(self._guest.language)
        if (model, language) != self._drawn:
            self._drawn = model, language
            js.document.documentElement.toggleAttribute("data-spectator", model.watching)
            self._display.set_appearance(language, "dark" if model.dark else "light")
            before = self._display.page
            self._display.show(guest_page(model, language), tapped=tapped)
            self._inputs.after_drawing()
            self._signal(model, before)
        if self._guest.fragment != self._fragment:  # so that a reload returns to the room
            self._fragment = self._guest.fragment
            js.history.replaceState(None, "", self._fragment)
        self._tick_in(self._guest.next_tick())

    def _tick_in(self, milliseconds: int) -> None:
        js.clearTimeout(self._timer)
        self._timer = js.setTimeout(self._on_timer, milliseconds)

    def _signal(self, model: GuestModel, before: Page) -> None:
        if model.cue_key and model.cue_key != self._cue_key:
            self._cue_key = model.cue_key
            optional.vibrate()
            if model.sound:
                self._sounds.play("call")
        elif model.watching and model.sound:
            self._sounds.accompany(self._display.page, before, already_shown=self._display.already_shown)

    def _on_visibility(self, _: Any) -> None:
        if js.document.visibilityState == "visible":
            self._guest.wake()
            self._draw()
            self._wake_lock.keep(True)
        else:
            self._guest.sleep()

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
                self._given_up = True
                self._display.clear()
                self._display.give_up()
                js.console.error("".join(traceback.format_exception(error)))

        return run
