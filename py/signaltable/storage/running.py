"""The running games: one slot for each kind."""

from dataclasses import replace

from signaltable import games
from signaltable.core import codec
from signaltable.storage import documents, saves
from signaltable.storage.documents import Unreadable
from signaltable.storage.progress import TurnProgress
from signaltable.storage.safe_storage import SafeStorage
from signaltable.storage.saves import Broken, Save, SaveHeader


class RunningMatches:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage

    def text(self, game: str) -> str | None:
        return self._storage.get(f"save.{game}")

    def waiting(self) -> dict[str, SaveHeader | None]:
        """The games with a save, and its header if that can be read."""
        return {
            game: saves.try_read_header(text) for game in games.NAMES if (text := self.text(game)) is not None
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

    def mark_exported(self, header: SaveHeader) -> None:
        self.write_progress(header, replace(self.progress(header), exported=True))

    def write(self, save: Save) -> None:
        self._storage.set(f"save.{save.header.game}", save.text)

    def progress(self, header: SaveHeader) -> TurnProgress:
        progress = self._storage.load(f"desk.{header.game}", TurnProgress)
        return progress if progress.match == header.id else TurnProgress(header.id)

    def write_progress(self, header: SaveHeader, progress: TurnProgress) -> None:
        self._storage.store(f"desk.{header.game}", replace(progress, match=header.id))

    def set_aside(self, game: str) -> None:
        self._storage.set_aside(f"save.{game}")

    def put_aside(self, save: Save, progress: TurnProgress) -> None:
        """Keep a running game whose slot is taken among the saves set aside, with its progress."""
        self._storage.put_aside(codec.dumps({"desk": codec.encode(progress), **documents.parse(save.text)}))

    def swap_in(self, key: str) -> str:
        """Swap a save that was set aside into its slot, and name its game. Raises `Unreadable`."""
        text = self._storage.get(key) or ""
        save = saves.read(text)
        progress = documents.decode(TurnProgress, documents.parse(text).get("desk", {}))
        try:
            if here := self.load(save.header.game):
                self.put_aside(here, self.progress(here.header))
        except Unreadable:
            self.set_aside(save.header.game)
        self.write(save)
        self.write_progress(save.header, replace(progress, exported=True))
        if not self._storage.failing:
            self._storage.remove(key)
        return save.header.game

    def clear(self, header: SaveHeader) -> None:
        """Empty the slot, if this match is still the one in it."""
        held = saves.try_read_header(self.text(header.game) or "")
        if held and held.id == header.id:
            self._storage.remove(f"save.{header.game}")
            self._storage.remove(f"desk.{header.game}")
