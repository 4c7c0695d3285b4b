"""Things that a browser may lack or refuse, and that the game can do without."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

# An entry from before a reload will not do: going back from it can load the page anew.
_OUR_ENTRY = f"signaltable {js.Math.random()}"


def quietly(promise: Any) -> None:
    if promise:
        promise.catch(lambda _: None)


def ask_to_keep_storage() -> None:
    with suppress(JsException, AttributeError):
        quietly(js.navigator.storage.persist())


def back_is_caught() -> bool:
    return bool(js.history.state == _OUR_ENTRY)


def catch_back() -> None:
    """One entry of our own in the history, so that Back comes to us instead of leaving the page."""
    with suppress(JsException):  # Safari rations these
        if not back_is_caught():
            js.history.pushState(_OUR_ENTRY, "")


def switch_full_screen() -> None:
    document, root = js.document, js.document.documentElement
    with suppress(JsException, AttributeError):
        if hasattr(root, "requestFullscreen"):
            quietly(document.exitFullscreen() if document.fullscreenElement else root.requestFullscreen())
        elif document.webkitFullscreenElement:
            document.webkitExitFullscreen()
        else:
            root.webkitRequestFullscreen()


class WakeLock:
    def __init__(self) -> None:
        self._lock: Any = None
        self._wanted = self._asking = False

    def keep(self, wanted: bool) -> None:
        """Called on every tap: the lock is lost when the page is hidden, and asking can be refused."""
        self._wanted = wanted
        held = self._lock is not None and not self._lock.released
        with suppress(JsException, AttributeError):
            if wanted and not held and not self._asking:
                js.navigator.wakeLock.request("screen").then(self._granted, self._refused)
                self._asking = True
            elif held and not wanted:
                quietly(self._lock.release())
                self._lock = None

    def _granted(self, lock: Any) -> None:
        self._lock, self._asking = lock, False
        if not self._wanted:
            self.keep(False)

    def _refused(self, _: Any) -> None:
        self._asking = False
