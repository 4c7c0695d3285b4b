"""What the app needs from the browser, besides storage. Tests replace it."""

from collections.abc import Hashable
from random import Random
from typing import Protocol

from signaltable.core.units import Milliseconds


class Device(Hashable, Protocol):
    def now(self) -> Milliseconds:
        """A monotonic clock: changing the device's date does not move it."""

    def today(self) -> str:
        """The local date as YYYY-MM-DD."""

    def chance(self) -> Random:
        """A generator freshly seeded from the system's entropy."""

    def avatar_name(self, avatar: str, language: str) -> str:
        """What a player with this avatar is called until they type a name. "" is the browser's language."""

    def download(self, filename: str, text: str) -> None: ...

    def describe(self) -> str:
        """The app's and the browser's versions, for a bug report."""
