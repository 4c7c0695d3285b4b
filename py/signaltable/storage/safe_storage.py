"""Storage that never raises: what cannot be written is kept in memory, and only one tab writes."""

from contextlib import suppress
from itertools import count
from typing import TypeVar

from signaltable.core import codec
from signaltable.storage import documents
from signaltable.storage.backend import Storage, StorageError

PREFIX = "signaltable."
OWNER = "owner"
ASIDE = "aside."
T = TypeVar("T")


class SafeStorage:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str] = {}
        self._locked: set[str] = set()  # keys whose stored text must never be overwritten
        self._beneath: dict[str, str | None] = {}  # what storage held when a key became unsaved or locked
        self._damaged: set[str] = set()  # keys to set aside before they are overwritten
        self._token: str | None = None
        self._displaced = False

    def claim(self, nonce: int) -> None:
        """Become the one tab that writes. An unsaved text is dropped only if another tab wrote its key."""
        for key, text in list(self._beneath.items()):
            if self._stored(key) != text:
                self._locked.discard(key)
                self._forget(key)
        self._token, self._displaced = self._stored(OWNER), False
        # The counter tells tabs with equal nonces apart. The length is fixed, so it fits into full storage.
        previous = (self._token or "")[:6]
        number = int(previous) + 1 if previous.isascii() and previous.isdigit() else 0
        self.set(OWNER, f"{number % 10**6:06}-{nonce % 10**9:09}")

    @property
    def displaced(self) -> bool:
        """Whether another tab has claimed the storage since. Clearing the storage does not change this."""
        self._displaced = self._displaced or self._stored(OWNER) not in (self._token, None)
        return self._displaced

    @property
    def failing(self) -> bool:
        return bool(self._unsaved)

    def is_saved(self, key: str) -> bool:
        return key not in self._unsaved

    def get(self, key: str) -> str | None:
        if key in self._unsaved or key in self._locked:
            return self._unsaved.get(key)
        return self._stored(key)

    def set(self, key: str, text: str) -> None:
        if self.displaced:
            return
        self._unsaved[key] = text
        for name, unsaved in list(self._unsaved.items()):
            if name not in self._locked:
                with suppress(StorageError):
                    self._storage.set(PREFIX + name, unsaved)
                    self._forget(name)
                    if name == OWNER:
                        self._token = unsaved
        if key in self._unsaved:
            self._beneath.setdefault(key, self._stored(key))

    def remove(self, key: str) -> None:
        if self.displaced:
            return
        self._keep_damaged(key)
        self._unsaved.pop(key, None)
        if key not in self._locked:
            self._forget(key)
            with suppress(StorageError):
                self._storage.remove(PREFIX + key)

    def set_aside(self, key: str) -> None:
        """Move a text to an `aside.N` key. If its copy does not fit, the original stays and is locked."""
        text = self.get(key)
        if text is None:
            return
        if not self.is_saved(self.put_aside(text)):
            self._lock(key)
        self.remove(key)

    def put_aside(self, text: str) -> str:
        taken = self.asides()
        copy = next((key for key in taken if self.get(key) == text), None)
        key = copy or next(f"{ASIDE}{number}" for number in count(1) if f"{ASIDE}{number}" not in taken)
        self.set(key, text)
        return key

    def asides(self) -> list[str]:
        stored: list[str] = []
        with suppress(StorageError):
            stored = [name.removeprefix(PREFIX) for name in self._storage.names() if name.startswith(PREFIX)]
        return sorted(key for key in {*stored, *self._unsaved} if key.startswith(ASIDE))

    def load(self, key: str, kind: type[T]) -> T:
        """A stored document, or its defaults. This never writes.

        A newer document is never overwritten, and a damaged one is set aside before it is.
        """
        text = self.get(key)
        if text is not None:
            try:
                return documents.decode(kind, documents.parse(text))
            except documents.Unreadable as error:
                if error.cause == "newer":
                    self._lock(key)
                else:
                    self._damaged.add(key)
        return kind()

    def store(self, key: str, value: object) -> None:
        self._keep_damaged(key)
        self.set(key, codec.dumps(documents.encode(value)))

    def _keep_damaged(self, key: str) -> None:
        if key in self._damaged:
            self._damaged.remove(key)
            self.set_aside(key)

    def _lock(self, key: str) -> None:
        self._locked.add(key)
        self._beneath[key] = self._stored(key)

    def _forget(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._beneath.pop(key, None)

    def _stored(self, key: str) -> str | None:
        try:
            return self._storage.get(PREFIX + key)
        except StorageError:
            return None
