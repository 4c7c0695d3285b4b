"""What the app needs from the browser, besides storage. Tests replace it."""

from collections.abc import Hashable
from random import Random
from typing import NamedTuple, Protocol

from signaltable.core.units import Milliseconds


class Features(NamedTuple):
    """What this browser can do, so that no screen offers what would not work."""

    full_screen: bool = True
    second_window: bool = True
    wake_lock: bool = True  # it is sure to be able to keep the screen on
    saves_without_a_tap: bool = True
    prefers_dark: bool = True


class Device(Hashable, Protocol):
    def now(self) -> Milliseconds:
        """A clock that begins at the date when the page loads. Changing the date then does not move it."""

    def today(self) -> str:
        """The local date as YYYY-MM-DD."""

    def chance(self) -> Random:
        """A generator freshly seeded from the system's entropy."""

    def avatar_name(self, avatar: str, language: str) -> str:
        """What a player with this avatar is called until they type a name. "" is the browser's language."""

    def download(self, filename: str, text: str) -> None: ...

    def features(self) -> Features: ...

    def describe(self) -> str:
        """The app's and the browser's versions, for a bug report."""
