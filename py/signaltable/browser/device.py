"""The browser's storage, clock, entropy and downloads."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

import js
from pyodide.ffi import JsException

from signaltable.browser import downloads
from signaltable.browser.optional import is_installed_on_ios
from signaltable.core.units import Milliseconds
from signaltable.session.device import Features
from signaltable.storage.backend import StorageError
from signaltable.ui import language
from signaltable.ui.context import rendering
from signaltable.ui.people import default_name

_SEED_BYTES = 32
_LOADED_AT = int(js.Date.now() - js.performance.now())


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

    def items(self) -> list[tuple[str, str]]:
        return [(key, text) for key, text in self._use(js.Object.entries).to_py()]

    @staticmethod
    def _use(use: Callable[[Any], Any]) -> Any:
        try:
            return use(js.localStorage)  # with cookies blocked, even this look-up throws
        except (JsException, AttributeError, ImportError) as error:
            raise StorageError(str(error)) from error


class Browser:
    def now(self) -> Milliseconds:
        return Milliseconds(_LOADED_AT + int(js.performance.now()))

    def today(self) -> str:
        date = js.Date.new()
        return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"

    def chance(self) -> Random:
        return Random(js.crypto.getRandomValues(js.Uint8Array.new(_SEED_BYTES)).to_bytes())

    def avatar_name(self, avatar: str, language: str) -> str:
        with rendering(language=language_for(language)):
            return default_name(avatar)

    def download(self, filename: str, text: str) -> None:
        downloads.hand_over(filename, text)

    def features(self) -> Features:
        document = js.document
        return Features(
            full_screen=any(
                getattr(document, name, False) for name in ("fullscreenEnabled", "webkitFullscreenEnabled")
            ),
            second_window=not is_installed_on_ios(),
            prefers_dark=js.matchMedia("(prefers-color-scheme: dark)").matches,
            saves_without_a_tap=not is_installed_on_ios(),
            # Before iPadOS 18.4 an installed app has the interface, but it does nothing.
            wake_lock=bool(getattr(js.navigator, "wakeLock", None)) and not is_installed_on_ios(),
        )

    def describe(self) -> str:
        return f"Signal Table {js.signalTable.version}\n{js.navigator.userAgent}"
