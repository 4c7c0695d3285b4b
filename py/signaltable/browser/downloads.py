"""Handing a file to the player."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, to_js

from signaltable.browser.dom import options
from signaltable.browser.optional import is_installed_on_ios

_KEPT_MS = 60_000  # Safari reads a download's address well after the click


def hand_over(filename: str, text: str) -> None:
    """Call inside a tap, since sharing needs a gesture."""
    kind = "text/plain" if filename.endswith(".txt") else "application/json"
    file = js.File.new(to_js([text]), filename, options(type=kind))
    # A link saves nothing in an installed iPad app, or opens a preview with no way back.
    if not (is_installed_on_ios() and _share(file)):
        _download(file)


def share_picture(line: str, png: Any) -> None:
    """It goes to the share sheet wherever there is one. Elsewhere it is saved, and its line is copied."""
    file = js.File.new(to_js([png]), "signal-table.png", options(type="image/png"))
    if _share(file, **({"text": line} if line else {})):
        return
    _download(file)
    with suppress(JsException, AttributeError):  # a page that is not secure has no clipboard
        if line:
            js.navigator.clipboard.writeText(line).catch(create_once_callable(lambda _error: None))


def _share(file: Any, **more: str) -> bool:
    def refused(error: Any) -> None:
        if error.name != "AbortError":  # which means that the player closed the share sheet
            _download(file)

    shared = options(files=[file], **more)
    with suppress(JsException, AttributeError):
        if js.navigator.canShare(shared):
            js.navigator.share(shared).catch(refused)
            return True
    return False


def _download(file: Any) -> None:
    address = js.URL.createObjectURL(file)
    link = js.document.createElement("a")
    link.href, link.download = address, file.name
    link.click()
    js.setTimeout(create_once_callable(lambda: js.URL.revokeObjectURL(address)), _KEPT_MS)
