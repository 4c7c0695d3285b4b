"""Storage that never raises: what cannot be written is kept in memory, and only one tab writes."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from typing import TypeVar

from signaltable.core import codec
from signaltable.core.faults import SavingFault
from signaltable.storage import documents
from signaltable.storage.backend import Storage, StorageError

PREFIX = "signaltable."
OWNER = "owner"
ASIDE = "aside."
T = TypeVar("T")


class SafeStorage:
    def __init__(self, storage: Storage, prefix: str = PREFIX) -> None:
        self._storage, self._prefix = storage, prefix
        self._unsaved: dict[str, str | None] = {}  # None is a removal
        self._waits_for: dict[str, frozenset[str]] = {}  # the keys to be saved before an unsaved key is
        self._beneath: dict[str, str | None] = {}  # what storage held when a key became unsaved
        self._damaged: set[str] = set()  # keys to set aside before they are overwritten
        self._token: str | None = None
        self._displaced = False
        self._blocked = False  # it could not be read when it was claimed, so it is not known what it holds
        self.outdated = False  # a newer version has written here, so nothing may be changed

    def claim(self, nonce: int) -> None:
        """Become the one tab that writes. An unsaved text is dropped only if another tab wrote its key."""
        self._blocked, self.outdated = not self._can_read(), False
        for key, text in list(self._beneath.items()):
            if self._stored(key) != text:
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
        return self.failure is not None

    @property
    def failure(self) -> SavingFault | None:
        return "outdated" if self.outdated else "unavailable" if self._unsaved else None

    @property
    def unblocked(self) -> bool:
        """Whether it was blocked and is no longer. It stays unused until it is claimed again."""
        return self._blocked and self._can_read()

    def retry(self) -> None:
        """Write whatever can be written now."""
        if self._unsaved and not self.displaced:
            self._flush()

    def drop_unsaved(self) -> None:
        self._unsaved, self._waits_for, self._beneath = {}, {}, {}

    def get(self, key: str) -> str | None:
        return self._unsaved[key] if key in self._unsaved else self._stored(key)

    def keys(self, prefix: str) -> list[str]:
        names = self._names(prefix)
        return [key for key in names if self._unsaved.get(key, "") is not None]

    def set(self, key: str, text: str, *, after: Iterable[str] = ()) -> None:
        """What is stored under `key` stays as it is until the keys in `after` have been saved."""
        self._change(key, text, after)

    def remove(self, key: str, *, after: Iterable[str] = ()) -> None:
        self._keep_damaged(key)
        self._change(key, None, after)

    def set_aside(self, key: str) -> None:
        """Move a text to an `aside.N` key."""
        if (text := self.get(key)) is not None:
            self.remove(key, after=[self.put_aside(text)])

    def put_aside(self, text: str) -> str:
        taken = self._names(ASIDE)
        copy = next((key for key in taken if self.get(key) == text), None)
        key = copy or next(f"{ASIDE}{number}" for number in count(1) if f"{ASIDE}{number}" not in taken)
        self.set(key, text)
        return key

    def asides(self) -> list[str]:
        return self.keys(ASIDE)

    def load(self, key: str, kind: type[T]) -> T:
        """A stored document, or its defaults. This never writes.

        After a newer document nothing is written at all. A damaged one is set aside before it is overwritten.
        """
        text = self.get(key)
        if text is not None:
            try:
                return documents.decode(kind, documents.parse(text))
            except documents.Unreadable as error:
                if error.cause == "newer":
                    self.outdated = True
                else:
                    self._damaged.add(key)
        return kind()

    def store(self, key: str, value: object, *, after: Iterable[str] = ()) -> None:
        self._keep_damaged(key)
        self.set(key, codec.dumps(documents.encode(value)), after=after)

    def _keep_damaged(self, key: str) -> None:
        if key in self._damaged:
            self._damaged.remove(key)
            self.set_aside(key)

    def _change(self, key: str, text: str | None, after: Iterable[str]) -> None:
        if self.displaced:
            return
        self._unsaved[key] = text
        waits = self._waits_for.get(key, frozenset()) | (self._unsaved.keys() & {*after})
        self._waits_for[key] = waits
        if text is None and self._stored(key) is None:
            # There is nothing to remove, so whatever waited for this key waits for what it did.
            for each, keys in self._waits_for.items():
                self._waits_for[each] = keys | (waits - {each}) if key in keys else keys
            self._forget(key)
        self._flush()
        if key in self._unsaved:
            self._beneath.setdefault(key, self._stored(key))

    def _flush(self) -> None:
        """Repeats while it makes progress, since one change may release another, or make room for it."""
        before = 0
        while 0 < len(self._unsaved) != before and not (self._blocked or self.outdated):
            before = len(self._unsaved)
            for key, text in list(self._unsaved.items()):
                if not self._waits_for.get(key):
                    with suppress(StorageError):
                        self._write(key, text)

    def _write(self, key: str, text: str | None) -> None:
        if text is None:
            self._storage.remove(self._prefix + key)
        else:
            self._storage.set(self._prefix + key, text)
        self._forget(key)
        if key == OWNER:
            self._token = text

    def _forget(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._beneath.pop(key, None)
        self._waits_for = {each: keys - {key} for each, keys in self._waits_for.items() if each != key}

    def _names(self, prefix: str) -> list[str]:
        stored: list[str] = []
        with suppress(StorageError):
            ours = self._prefix
            names = () if self._blocked else self._storage.names()
            stored = [name.removeprefix(ours) for name in names if name.startswith(ours)]
        return sorted(key for key in {*stored, *self._unsaved} if key.startswith(prefix))

    def _stored(self, key: str) -> str | None:
        try:
            return None if self._blocked else self._storage.get(self._prefix + key)
        except StorageError:
            return None

    def _can_read(self) -> bool:
        try:
            self._storage.get(self._prefix + OWNER)
        except StorageError:
            return False
        return True
