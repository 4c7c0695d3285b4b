"""One history entry of our own, so that the browser's Back comes to us instead of leaving the page."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

# Unique to this load, since going back from an entry made before a reload can load the page anew.
_OUR_ENTRY = f"signaltable {js.Math.random()}"


def is_intercepted() -> bool:
    return bool(js.history.state == _OUR_ENTRY)


def intercept() -> None:
    with suppress(JsException):  # Safari limits how often this may be called
        if not is_intercepted():
            js.history.pushState(_OUR_ENTRY, "")
