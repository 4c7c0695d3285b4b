"""The page's entry point."""

import js

from signaltable.browser import collector, precompiled


def start() -> None:
    with collector.paused():
        precompiled.use_for_dataclasses()
        _open()


def _open() -> None:
    if js.URLSearchParams.new(js.location.search).get("screen") == "spectator":
        from signaltable.browser.broadcast import Spectator

        Spectator()
        return
    if js.signalTable.isGuest:
        from signaltable.browser.guest_app import GuestApp

        GuestApp().start()
        return
    from signaltable.browser.app import App
    from signaltable.core.turns import Tap

    early = js.signalTable.early
    App().start(Tap(early.action, early.arg) if early else None)
