"""The loop: an event goes to the shell, and its page is drawn."""

import traceback
from contextlib import nullcontext
from typing import Any

import js
from pyodide.ffi import create_proxy

from signaltable.browser import back_button, broadcast, collector, optional
from signaltable.browser.device import Browser, LocalStorage, language_for
from signaltable.browser.dom import Display, Handler, listen
from signaltable.browser.inputs import Inputs
from signaltable.browser.next_pages import NextPages
from signaltable.browser.sounds import Sounds
from signaltable.browser.wake_lock import WakeLock
from signaltable.core.turns import Tap
from signaltable.shell import late
from signaltable.shell.navigation import Open
from signaltable.shell.places import Home, Notice, Transfer
from signaltable.shell.shell import Shell
from signaltable.storage.safe_storage import SafeStorage
from signaltable.storage.settings import Settings


class App:
    def __init__(self) -> None:
        self._device, self._display = Browser(), Display()
        self._storage = SafeStorage(LocalStorage())
        self._sounds, self._wake_lock = Sounds(), WakeLock()
        self._broadcaster = broadcast.Broadcaster(self._guarded(self._broadcast), self._is_the_table)
        self._on_timer = create_proxy(self._guarded(self._tick))
        self._timer: int | None = None
        self._pages = NextPages(self._display)
        self._drawn: object = None
        self._asked_to_persist = self._given_up = self._tick_is_due = False
        transport = None
        if js.signalTable.boot.plan.relay:
            from signaltable.browser.relay import Relay

            transport = Relay(self._guarded, self._tick_soon)
        self._shell = Shell(self._device, self._storage, self._device.chance().getrandbits(30), transport)
        self._send = self._guarded(self._tap)
        self._inputs = Inputs(self._display, self._send, self._guarded)
        handlers: dict[str, Handler] = {
            "blur": lambda _: self._look_away(hold=False),
            "pagehide": self._on_pagehide,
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
        self._shell.start(early)
        self._draw()
        self._keep_awake()

    def _take_over(self) -> None:
        self._shell.tap(Tap("take-over"))
        self._broadcaster.forget()
        self._draw()
        self._keep_awake()

    def _tap(self, tap: Tap) -> None:
        if tap.action == "fullscreen":
            optional.toggle_full_screen()
        elif tap.action == "spectate":
            if not broadcast.open_window():
                self._shell.navigate(Open(Notice(late.notices.WindowBlocked())))
                self._draw()
        elif tap.action == "share" and (result := self._display.page.result):
            from signaltable.browser.result_picture import share
            from signaltable.ui.result_picture import result_picture

            share(result_picture(result), result.line, self._display.pictures, self._guarded)
        elif tap.action in ("copy-link", "share-link", "join-room"):
            from signaltable.browser import room_links

            room_links.handle(tap.action)
        elif tap.action == "take-over":
            self._take_over()
            self._after_gesture()
        else:
            if self._settings.sound:
                self._sounds.wake()
            with collector.paused() if tap.action == "import" else nullcontext():
                self._shell.tap(tap)
            self._draw(tapped=True)
            if opened := {"phones": ".qr-code", "person": ".party .opened"}.get(tap.action):
                self._display.bring_into_view(opened)
            self._after_gesture()

    def _after_gesture(self) -> None:
        self._keep_awake()
        if self._shell.context.open_match and not self._asked_to_persist:
            self._asked_to_persist = True
            optional.ask_for_persistent_storage()
        if not isinstance(self._shell.place, Home):
            back_button.intercept()

    def _keep_awake(self) -> None:
        in_use = self._shell.context.match is not None or self._shell.rooms.room is not None
        self._wake_lock.keep(in_use and not self._storage.displaced)

    def _tick(self) -> None:
        self._tick_is_due = False
        # A large file becomes millions of objects, and collecting them would hold the page for seconds.
        with collector.paused() if isinstance(self._shell.place, Transfer) else nullcontext():
            self._shell.tick()
        if self._shell.fingerprint() == self._drawn:
            self._schedule_tick()
        else:
            self._draw()

    @property
    def _settings(self) -> Settings:
        return self._shell.context.stores.settings

    def _tick_soon(self) -> None:
        """In a task of its own, so that an answer to a phone leaves before the page is drawn."""
        if not self._tick_is_due:
            self._tick_is_due = True
            js.setTimeout(self._on_timer, 0)

    def _schedule_tick(self) -> None:
        js.clearTimeout(self._timer)
        if self._shell.needs_ticks:
            self._timer = js.setTimeout(self._on_timer, self._shell.next_tick())

    def _draw(self, *, tapped: bool = False) -> None:
        settings, before = self._settings, self._display.page
        language = language_for(settings.language)
        page, self._drawn = self._pages.page(self._shell.page_model(), language), self._shell.fingerprint()
        self._display.set_appearance(language, settings.theme)
        self._display.show(page, tapped=tapped)
        self._inputs.after_drawing()
        self._pages.prepare(self._shell, language)
        self._schedule_tick()
        if settings.sound:
            self._sounds.accompany(page, before, already_shown=self._display.already_shown)
        self._broadcast()
        if isinstance(self._shell.place, Home) and page.scene != before.scene and not self._storage.failing:
            js.signalTable.applyUpdate()

    def _is_the_table(self) -> bool:
        return not (self._storage.displaced or self._given_up)

    def _broadcast(self) -> None:
        settings = self._settings
        if self._broadcaster.watched and not self._storage.displaced:
            public = self._shell.public_model()
            self._broadcaster.send(public, language_for(settings.language), settings.theme)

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
            report = "".join(traceback.format_exception(error))
            self._shell.fail(report)
            js.console.error(report)
            self._draw()
        except Exception:
            if not self._display.root.firstChild:
                self._given_up = True
                self._display.give_up()

    def _look_away(self, *, hold: bool) -> None:
        self._shell.look_away(hold=hold)
        self._draw()

    def _on_visibility(self, _: Any) -> None:
        if js.document.hidden or js.document.visibilityState == "hidden":
            self._look_away(hold=True)
        else:
            self._shell.look_back()
            self._tick()  # a frozen tab was not told that another took over
            self._keep_awake()

    def _on_pagehide(self, _: Any) -> None:
        self._look_away(hold=True)
        if not self._storage.displaced:
            self._broadcaster.leave()

    def _on_pageshow(self, event: Any) -> None:
        if event.persisted:
            self._shell.look_back()
        # Back restored the live page, and the save may have moved on.
        if event.persisted and (self._shell.context.open_match or self._storage.displaced):
            self._take_over()

    def _on_popstate(self, _: Any) -> None:
        if back_button.is_intercepted():  # so this was Forward
            self._look_away(hold=True)
            self._shell.look_back()
        else:
            self._send(Tap("escape"))

    def _on_storage(self, _: Any) -> None:
        if self._shell.fingerprint() != self._drawn:
            self._draw()
            self._keep_awake()
