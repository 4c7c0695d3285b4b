"""The interface of `localStorage`, which tests replace with a dictionary."""

from typing import Protocol


class StorageError(Exception):
    """Storage is full or blocked."""


class Storage(Protocol):
    """Every method may raise `StorageError`."""

    def items(self) -> list[tuple[str, str]]: ...

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...
