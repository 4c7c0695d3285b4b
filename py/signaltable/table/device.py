"""What the table needs from the thing that it runs on."""

from random import Random
from typing import Protocol


class StorageError(Exception):
    """Storage is full or blocked."""


class Storage(Protocol):
    """Every method may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def names(self) -> list[str]: ...


class Device(Protocol):
    @property
    def storage(self) -> Storage: ...

    def now(self) -> int:
        """Milliseconds on a clock that the device's date does not move."""

    def today(self) -> str:
        """The local date as YYYY-MM-DD."""

    def chance(self) -> Random:
        """A generator freshly seeded from the system's entropy."""

    def avatar_name(self, avatar: str, language: str) -> str:
        """What a player with this avatar is called until they type a name. "" is the browser's language."""

    def download(self, filename: str, text: str) -> None: ...

    def describe(self) -> str:
        """The app's and the browser's versions, for a bug report."""
