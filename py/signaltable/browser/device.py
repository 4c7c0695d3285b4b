"""The browser's storage, clock, entropy and downloads."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, to_js

from signaltable.browser.dom import options
from signaltable.core.units import Milliseconds
from signaltable.storage.backend import StorageError
from signaltable.ui import language
from signaltable.ui.context import rendering
from signaltable.ui.people import default_name

_SEED_BYTES = 32
_DOWNLOAD_MS = 60_000  # Safari reads a download's address well after the click


@cache
def language_for(setting: str) -> str:
    return language.choose([setting, *js.navigator.languages])


class LocalStorage:
    def get(self, key: str) -> str | None:
        text = self._use(lambda storage: storage.getItem(key))
        return text if isinstance(text, str) else None  # a missing key is `jsnull`

    def set(self, key: str, text: str) -> None:
        self._use(lambda storage: storage.setItem(key, text))

    def remove(self, key: str) -> None:
        self._use(lambda storage: storage.removeItem(key))

    def names(self) -> list[str]:
        return list(self._use(js.Object.keys))

    @staticmethod
    def _use(use: Callable[[Any], Any]) -> Any:
        try:
            return use(js.localStorage)  # with cookies blocked, even this look-up throws
        except (JsException, AttributeError, ImportError) as error:
            raise StorageError(str(error)) from error


class Browser:
    def now(self) -> Milliseconds:
        return Milliseconds(int(js.performance.now()))

    def today(self) -> str:
        date = js.Date.new()
        return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"

    def chance(self) -> Random:
        return Random(js.crypto.getRandomValues(js.Uint8Array.new(_SEED_BYTES)).to_bytes())

    def avatar_name(self, avatar: str, language: str) -> str:
        with rendering(language=language_for(language)):
            return default_name(avatar)

    def download(self, filename: str, text: str) -> None:
        address = js.URL.createObjectURL(js.Blob.new(to_js([text]), options(type="application/json")))
        link = js.document.createElement("a")
        link.href, link.download = address, filename
        link.click()
        js.setTimeout(create_once_callable(lambda: js.URL.revokeObjectURL(address)), _DOWNLOAD_MS)

    def describe(self) -> str:
        return f"Signal Table {js.signalTable.version}\n{js.navigator.userAgent}"
