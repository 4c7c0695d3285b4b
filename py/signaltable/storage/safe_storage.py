"""Storage that never raises: what cannot be written is kept in memory, and only one tab writes.

All of it is read once, when it is claimed, so no later read can fail and be taken for "nothing there".
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate
from typing import TypeVar

from signaltable.core.faults import SavingFault
from signaltable.storage import documents
from signaltable.storage.backend import Storage, StorageError

PREFIX = "signaltable."
OWNER = "owner"
ASIDE = "aside."
T = TypeVar("T")


class Unread(dict[str, str]):
    """Stands for storage that could not be read. It is not known what that holds, so nothing is written."""


@dataclass(eq=False)
class _Change:
    text: str | None = None  # None is a removal
    after: set["_Change"] = field(default_factory=set)  # to be settled first
    is_optional: bool = False
    is_done: bool = False
    lacks_room: bool = False

    @property
    def is_settled(self) -> bool:
        return self.is_done or (self.is_optional and self.lacks_room)


class SafeStorage:
    def __init__(self, storage: Storage, prefix: str = PREFIX) -> None:
        self._storage, self._prefix = storage, prefix
        self._stored: dict[str, str] = Unread()
        self._unsaved: dict[str, _Change] = {}
        self._damaged: set[str] = set()  # keys to set aside before they are overwritten
        self._aside_keys: dict[str, str] | None = None  # by text
        self._last_aside = 0
        self._displaced = False
        self.outdated = False  # a newer version has written here, so nothing may be changed
        self.optional_keys: Callable[[], list[str]] = list  # what may go to make room, the cheapest first

    def claim(self, nonce: int) -> None:
        """Become the one tab that writes. An unsaved text is dropped only if another tab wrote its key."""
        before, self._stored = self._stored, self._read_all()
        self._displaced, self.outdated, self._aside_keys = False, False, None
        for key in list(self._unsaved):
            if self._stored.get(key) != before.get(key):
                self._unsaved.pop(key).is_done = True
        # The counter tells tabs with equal nonces apart. The length is fixed, so it fits into full storage.
        previous = self._stored.get(OWNER, "")[:6]
        number = int(previous) + 1 if previous.isascii() and previous.isdigit() else 0
        self.set(OWNER, f"{number % 10**6:06}-{nonce % 10**9:09}")

    @property
    def displaced(self) -> bool:
        """Whether another tab has claimed the storage since. Clearing the storage does not change this."""
        if not (self._displaced or isinstance(self._stored, Unread)):
            with suppress(StorageError):
                owner = self._storage.get(self._prefix + OWNER)
                self._displaced = owner not in (self._stored.get(OWNER), None)
        return self._displaced

    @property
    def failing(self) -> bool:
        return self.failure is not None

    @property
    def failure(self) -> SavingFault | None:
        if self.outdated:
            return "outdated"
        return None if all(change.is_settled for change in self._unsaved.values()) else "unavailable"

    @property
    def is_full(self) -> bool:
        """Whether something is unsaved for lack of room, so that deleting would help."""
        return any(change.lacks_room and not change.is_optional for change in self._unsaved.values())

    @property
    def unblocked(self) -> bool:
        """Whether it was blocked and is no longer. It stays unused until it is claimed again."""
        return isinstance(self._stored, Unread) and not isinstance(self._read_all(), Unread)

    def retry(self) -> None:
        """Write whatever can be written now."""
        if self.failing and not self.displaced:
            self._flush()

    def drop_unsaved(self) -> None:
        self._unsaved = {}

    def get(self, key: str) -> str | None:
        return self._unsaved[key].text if key in self._unsaved else self._stored.get(key)

    def is_saved(self, key: str) -> bool:
        return key not in self._unsaved

    def had_no_room(self, key: str) -> bool:
        return key in self._unsaved and self._unsaved[key].lacks_room

    def keys(self, prefix: str | tuple[str, ...]) -> list[str]:
        stored = [key for key in self._stored if key.startswith(prefix) and key not in self._unsaved]
        unsaved = [key for key in self._unsaved if key.startswith(prefix) and self.get(key) is not None]
        return sorted(stored + unsaved)

    def set(self, key: str, text: str, *, after: Iterable[str] = (), is_optional: bool = False) -> None:
        """What is stored under `key` stays as it is until the keys in `after` have been saved.

        Nothing is deleted for an optional text. If there is no room for it, that is no failure, nothing
        waits for it, and it is written once something else has been removed.
        """
        self._change(key, text, after, is_optional=is_optional)

    def remove(self, key: str, *, after: Iterable[str] = ()) -> None:
        self._keep_damaged(key)
        self._change(key, None, after, is_optional=False)

    # Texts that are set aside.

    def set_aside(self, key: str) -> None:
        """Move a text to an `aside.N` key."""
        if (text := self.get(key)) is not None:
            self.remove(key, after=[self.put_aside(text)])

    def find_aside(self, text: str) -> str | None:
        if self._aside_keys is None:
            self._aside_keys = {self.get(key) or "": key for key in self.asides()}
        key = self._aside_keys.get(text)
        return key if key and self.get(key) == text else None

    def put_aside(self, text: str) -> str:
        key = self.find_aside(text)
        while key is None:
            self._last_aside += 1
            next_key = f"{ASIDE}{self._last_aside}"
            key = None if next_key in self._stored or next_key in self._unsaved else next_key
        self.set(key, text)
        return key

    def asides(self) -> list[str]:
        return sorted(self.keys(ASIDE), key=len)

    # Documents.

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
        self.set(key, documents.dumps(value), after=after)

    def _keep_damaged(self, key: str) -> None:
        if key in self._damaged:
            self._damaged.remove(key)
            self.set_aside(key)

    # Room.

    def size_in_bytes(self) -> int:
        """Of all that it holds, saved or not, as UTF-8."""
        return sum(len((self.get(key) or "").encode(errors="replace")) for key in self.keys(""))

    def keys_in_the_way(self, size: int) -> list[str]:
        """The cheapest optional texts that must go for `size` more characters to fit, or all of them."""
        if not self._lacks_room(size):
            return []
        keys = [key for key in self.optional_keys() if key in self._stored]
        freed = [0, *accumulate(len(self._stored[key]) for key in keys)]
        return keys[: bisect_left(range(len(keys)), True, key=lambda n: self._fits(size - freed[n]))]

    def _make_room(self, size: int) -> bool:
        """Delete optional texts, unless even all of them would not be enough."""
        going = self.keys_in_the_way(size)
        is_enough = going and self._fits(size - sum(len(self._stored[key]) for key in going))
        return bool(is_enough) and all(self._write(key, None) for key in going)

    def _lacks_room(self, size: int) -> bool:
        """False for storage that refuses every write, since deleting would not help it."""
        return self._fits(0) and not self._fits(size)

    def _fits(self, size: int) -> bool:
        """No browser tells how much room is left, so a stored text is padded for a moment."""
        key = OWNER if OWNER in self._stored else next(iter(self._stored), None)
        text = self._stored.get(key or "", "")
        return key is not None and self._write(key, text + " " * size) and self._write(key, text)

    # Writing.

    def _change(self, key: str, text: str | None, after: Iterable[str], *, is_optional: bool) -> None:
        if self.displaced:
            return
        was_unsaved = key in self._unsaved
        change = self._unsaved.setdefault(key, _Change())
        change.text, change.is_optional = text, is_optional
        change.after |= {self._unsaved[each] for each in after if each in self._unsaved}
        if text is not None and key.startswith(ASIDE) and self._aside_keys is not None:
            self._aside_keys[text] = key
        if text is None and key not in self._stored:
            # There is nothing to remove, so whatever waited for this key waits for what it did.
            self._unsaved.pop(key).is_done = True
            for other in self._unsaved.values() if was_unsaved else ():
                if change in other.after:
                    other.after |= change.after - {other}
        elif self._try(key) and (was_unsaved or text is None):
            self._flush()

    def _flush(self) -> None:
        """Repeats while it makes progress, since one change may release another, or make room for it."""
        while sum(map(self._try, list(self._unsaved))):
            pass

    def _try(self, key: str) -> bool:
        """Return whether the key's change was written, or need no longer be waited for."""
        change = self._unsaved[key]
        if self.outdated or isinstance(self._stored, Unread) or not all(c.is_settled for c in change.after):
            return False
        if self._write(key, change.text):
            self._unsaved.pop(key).is_done = True
            return True
        size, was_settled = len(self._prefix + key + (change.text or "")), change.is_settled
        # Safari counts a text twice if it has any letter beyond Latin-1.
        growths = (size - len(self._stored.get(key, "")), 2 * size)
        growth = next(filter(self._lacks_room, growths), None)
        change.lacks_room = growth is not None
        if change.is_optional:
            return change.is_settled and not was_settled
        return growth is not None and self._make_room(growth) and self._try(key)

    def _write(self, key: str, text: str | None) -> bool:
        try:
            if text is None:
                self._storage.remove(self._prefix + key)
                self._stored.pop(key, None)
            else:
                self._storage.set(self._prefix + key, text)
                self._stored[key] = text
        except StorageError:
            return False
        return True

    def _read_all(self) -> dict[str, str]:
        try:
            items, ours = self._storage.items(), self._prefix
        except StorageError:
            return Unread()
        return {key.removeprefix(ours): text for key, text in items if key.startswith(ours)}
