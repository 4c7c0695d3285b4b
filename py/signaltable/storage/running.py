"""The running games: one slot for each kind, and those that were set aside while their slot was taken."""

from collections.abc import Container, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from signaltable import games
from signaltable.core import codec
from signaltable.core.steps import Steps, map_in_steps
from signaltable.storage import documents, saves
from signaltable.storage.documents import Unreadable
from signaltable.storage.progress import TurnProgress
from signaltable.storage.safe_storage import SafeStorage
from signaltable.storage.saves import Broken, Save, SaveHeader


class Parked(NamedTuple):
    save: Save
    progress: TurnProgress

    @staticmethod
    def read(text: str) -> "Parked":
        """Raises `Unreadable`."""
        save = saves.read(text)
        return Parked(save, documents.decode(TurnProgress, saves.fields(text).get("desk", {})))

    @property
    def text(self) -> str:
        return self.save.text_with(desk=codec.encode(self.progress))


class RunningMatches:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage
        self._parked_headers: dict[str, SaveHeader | None] = {}  # by text, since Home counts them

    def text(self, game: str) -> str | None:
        return self._storage.get(f"save.{game}")

    def waiting(self) -> dict[str, SaveHeader | None]:
        """The games with a save, and its header if that can be read."""
        return {
            game: saves.try_read_header(text)
            for game in games.playable()
            if (text := self.text(game)) is not None
        }

    def load(self, game: str) -> Save | None:
        """Raises `Unreadable`. By then a damaged save is set aside, and its valid part has taken the slot."""
        text = self.text(game)
        if text is None:
            return None
        try:
            save = saves.read(text)
            if save.header.game != game:
                raise Unreadable("not_ours")
        except Unreadable as error:
            if error.cause != "newer":
                self.set_aside(game)
            if isinstance(error, Broken) and error.salvage.header.game == game:
                self.write(error.salvage)
            raise
        return save

    def write(self, save: Save) -> str:
        key = f"save.{save.header.game}"
        self._storage.set(key, save.text)
        return key

    def progress(self, header: SaveHeader) -> TurnProgress:
        progress = self._storage.load(f"desk.{header.game}", TurnProgress)
        return progress if progress.match == header.id else TurnProgress(header.id)

    def write_progress(self, header: SaveHeader, progress: TurnProgress) -> None:
        own = progress if progress.match == header.id else replace(progress, match=header.id)
        self._storage.store(f"desk.{header.game}", own)

    def clear(self, header: SaveHeader, *, after: Iterable[str]) -> None:
        """Empty the slot, if this match is still the one in it, once the keys in `after` are saved."""
        held = saves.try_read_header(self.text(header.game) or "")
        if held and held.id == header.id:
            after = list(after)
            self._storage.remove(f"save.{header.game}", after=after)
            self._storage.remove(f"desk.{header.game}", after=after)

    def set_aside(self, game: str) -> None:
        """Move the slot's text aside as it is."""
        self._storage.set_aside(f"save.{game}")

    def park(self, save: Save) -> str:
        """Move the slot's match aside with its progress, and return its new key."""
        key = self._storage.put_aside(Parked(save, self.progress(save.header)).text)
        self.clear(save.header, after=[key])
        return key

    def parked_header(self, key: str) -> SaveHeader | None:
        """None unless it is a match that `park` or an import set aside. No log is replayed."""
        text = self._storage.get(key) or ""
        if text not in self._parked_headers:
            header = saves.try_read_header(text)
            self._parked_headers[text] = header if header and "desk" in saves.fields(text) else None
        return self._parked_headers[text]

    def parked_headers(self) -> dict[str, SaveHeader]:
        return {key: header for key in self._storage.asides() if (header := self.parked_header(key))}

    def headers(self) -> list[SaveHeader]:
        """Of the matches in the slots, and of those that are set aside."""
        return [*filter(None, self.waiting().values()), *self.parked_headers().values()]

    def swap_in(self, key: str) -> str:
        """Swap a match that was set aside into its slot, and name its game. Raises `Unreadable`."""
        save, progress = Parked.read(self._storage.get(key) or "")
        try:
            if here := self.load(save.header.game):
                self.park(here)
        except Unreadable:
            self.set_aside(save.header.game)
        slot = self.write(save)
        self.write_progress(save.header, progress)
        self._storage.remove(key, after=[slot])
        return save.header.game

    def mark_exported(self, matches: Container[str]) -> Steps[None]:
        """Note on every running state of these matches that a file with their secrets was made."""
        for header in self.waiting().values():
            if header and header.id in matches:
                self.write_progress(header, replace(self.progress(header), exported=True))

        def mark(key: str) -> None:
            text = self._storage.get(key) or ""
            with suppress(Unreadable):
                progress = replace(documents.decode(TurnProgress, saves.fields(text)["desk"]), exported=True)
                self._storage.set(key, saves.with_fields(text, desk=codec.encode(progress)))

        yield from map_in_steps(
            mark, [key for key, each in self.parked_headers().items() if each.id in matches]
        )
