"""Finished matches. The archive is bounded, so that it never crowds out a running game."""

from dataclasses import dataclass

from signaltable.core.units import Seconds
from signaltable.storage.safe_storage import SafeStorage
from signaltable.storage.saves import Save

MOST_MATCHES = 20
MOST_CHARACTERS = 1_000_000
_INDEX = "archive"


@dataclass(frozen=True)
class Entry:
    id: str
    game: str
    date: str
    heads: int
    winners: tuple[str, ...]
    seconds: Seconds
    size: int


@dataclass(frozen=True)
class _Index:
    entries: tuple[Entry, ...] = ()  # newest first


class Archive:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self._storage.load(_INDEX, _Index).entries

    def text(self, match: str) -> str | None:
        return self._storage.get(_key(match))

    def is_saved(self, match: str) -> bool:
        return self._storage.is_saved(_key(match)) and self._storage.is_saved(_INDEX)

    def __contains__(self, match: str) -> bool:
        return any(entry.id == match for entry in self.entries)

    def add(self, save: Save, seconds: Seconds) -> None:
        """File a match that has just ended; the oldest make room."""
        entries = [_entry(save, seconds), *(entry for entry in self.entries if entry.id != save.header.id)]
        while len(entries) > 1 and not _fits(entries):
            self._storage.remove(_key(entries.pop().id))
        self._file(save, entries)

    def add_if_room(self, save: Save, seconds: Seconds) -> bool:
        entries = sorted([*self.entries, _entry(save, seconds)], key=lambda entry: entry.date, reverse=True)
        if _fits(entries):
            self._file(save, entries)
        return _fits(entries)

    def set_aside(self, match: str) -> None:
        self._storage.set_aside(_key(match))
        self._storage.store(_INDEX, _Index(tuple(entry for entry in self.entries if entry.id != match)))

    def _file(self, save: Save, entries: list[Entry]) -> None:
        self._storage.set(_key(save.header.id), save.text)
        self._storage.store(_INDEX, _Index(tuple(entries)))


def _key(match: str) -> str:
    return f"{_INDEX}.{match}"


def _fits(entries: list[Entry]) -> bool:
    return len(entries) <= MOST_MATCHES and sum(entry.size for entry in entries) <= MOST_CHARACTERS


def _entry(save: Save, seconds: Seconds) -> Entry:
    header, match = save.header, save.match
    winners = tuple(header.players[seat].title for seat in match.game.winners(match.state))
    player_count = sum(len(player.names) for player in header.players)
    return Entry(header.id, header.game, header.date, player_count, winners, seconds, len(save.text))
