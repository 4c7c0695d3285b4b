"""Finished matches. The archive is bounded, so that it never crowds out a running game."""

from dataclasses import dataclass

from signaltable.table.saves import Save
from signaltable.table.vault import Vault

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
    seconds: int
    size: int


@dataclass(frozen=True)
class _Index:
    entries: tuple[Entry, ...] = ()  # newest first


class Archive:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self._vault.load(_INDEX, _Index).entries

    def text(self, match: str) -> str | None:
        return self._vault.get(_key(match))

    def is_safe(self, match: str) -> bool:
        return self._vault.is_safe(_key(match)) and self._vault.is_safe(_INDEX)

    def __contains__(self, match: str) -> bool:
        return any(entry.id == match for entry in self.entries)

    def add(self, save: Save, seconds: int) -> None:
        """File a match that has just ended; the oldest make room."""
        entries = [_entry(save, seconds), *(entry for entry in self.entries if entry.id != save.head.id)]
        while len(entries) > 1 and not _fits(entries):
            self._vault.remove(_key(entries.pop().id))
        self._file(save, entries)

    def add_if_room(self, save: Save, seconds: int) -> bool:
        entries = sorted([*self.entries, _entry(save, seconds)], key=lambda entry: entry.date, reverse=True)
        if _fits(entries):
            self._file(save, entries)
        return _fits(entries)

    def set_aside(self, match: str) -> None:
        self._vault.set_aside(_key(match))
        self._vault.store(_INDEX, _Index(tuple(entry for entry in self.entries if entry.id != match)))

    def _file(self, save: Save, entries: list[Entry]) -> None:
        self._vault.set(_key(save.head.id), save.text)
        self._vault.store(_INDEX, _Index(tuple(entries)))


def _key(match: str) -> str:
    return f"{_INDEX}.{match}"


def _fits(entries: list[Entry]) -> bool:
    return len(entries) <= MOST_MATCHES and sum(entry.size for entry in entries) <= MOST_CHARACTERS


def _entry(save: Save, seconds: int) -> Entry:
    head, match = save.head, save.match
    winners = tuple(head.players[seat].title for seat in match.game.winners(match.state))
    heads = sum(len(player.names) for player in head.players)
    return Entry(head.id, head.game, head.date, heads, winners, seconds, len(save.text))
