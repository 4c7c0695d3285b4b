"""Keeping the screen on during a match."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from signaltable.browser.dom import listen
from signaltable.browser.optional import ignore_rejection


class WakeLock:
    def __init__(self) -> None:
        self._lock: Any = None
        self._wanted = self._asking = False
        # Safari grants a lock only inside a tap, and a waiting phone or a spectator has no button to tap.
        listen(js.document, "pointerup", lambda _: self.keep(self._wanted))

    def keep(self, wanted: bool) -> None:
        """The lock is lost when the page is hidden, and asking can be refused."""
        self._wanted = wanted
        held = self._lock is not None and not self._lock.released
        with suppress(JsException, AttributeError):
            if wanted and not held and not self._asking:
                js.navigator.wakeLock.request("screen").then(self._granted, self._refused)
                self._asking = True
            elif held and not wanted:
                ignore_rejection(self._lock.release())
                self._lock = None

    def _granted(self, lock: Any) -> None:
        self._lock, self._asking = lock, False
        if not self._wanted:
            self.keep(False)

    def _refused(self, _: Any) -> None:
        self._asking = False
