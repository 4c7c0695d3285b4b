"""Browser features that may be missing or refused, and that the game can do without."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, to_js


def ignore_rejection(promise: Any) -> None:
    if promise:
        promise.catch(lambda _: None)


def is_installed_on_ios() -> bool:
    """Whether this is a home-screen app on an iPad or iPhone. Only Safari has the property."""
    return getattr(js.navigator, "standalone", False) is True and js.navigator.maxTouchPoints > 0


def ask_for_persistent_storage() -> None:
    with suppress(JsException, AttributeError):
        ignore_rejection(js.navigator.storage.persist())


def toggle_full_screen() -> None:
    document, root = js.document, js.document.documentElement
    with suppress(JsException, AttributeError):
        if hasattr(root, "requestFullscreen"):
            ignore_rejection(
                document.exitFullscreen() if document.fullscreenElement else root.requestFullscreen()
            )
        elif document.webkitFullscreenElement:
            document.webkitExitFullscreen()
        else:
            root.webkitRequestFullscreen()


def vibrate() -> None:
    with suppress(JsException, AttributeError):  # Safari cannot
        if js.navigator.userActivation.hasBeenActive:
            js.navigator.vibrate(to_js([120, 80, 120]))
