"""The running games: one slot for each kind."""

from dataclasses import replace

from signaltable import games
from signaltable.core import codec
from signaltable.table import documents, saves
from signaltable.table.desk import Desk
from signaltable.table.documents import Unreadable
from signaltable.table.saves import Broken, Head, Save
from signaltable.table.vault import Vault


class Slots:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault

    def text(self, game: str) -> str | None:
        return self._vault.get(f"save.{game}")

    def waiting(self) -> dict[str, Head | None]:
        """The games with a save, and its head if that can be read."""
        return {game: saves.glance(text) for game in games.NAMES if (text := self.text(game)) is not None}

    def open(self, game: str) -> Save | None:
        """Raises `Unreadable`. By then a damaged save is set aside, and its valid part has taken the slot."""
        text = self.text(game)
        if text is None:
            return None
        try:
            save = saves.read(text)
            if save.head.game != game:
                raise Unreadable("not_ours")
        except Unreadable as error:
            if error.cause != "newer":
                self.set_aside(game)
            if isinstance(error, Broken) and error.salvage.head.game == game:
                self.write(error.salvage)
            raise
        return save

    def write(self, save: Save) -> None:
        self._vault.set(f"save.{save.head.game}", save.text)

    def desk(self, head: Head) -> Desk:
        desk = self._vault.load(f"desk.{head.game}", Desk)
        return desk if desk.match == head.id else Desk(head.id)

    def write_desk(self, head: Head, desk: Desk) -> None:
        self._vault.store(f"desk.{head.game}", replace(desk, match=head.id))

    def set_aside(self, game: str) -> None:
        self._vault.set_aside(f"save.{game}")

    def park(self, save: Save, desk: Desk) -> None:
        """Keep a running game whose slot is taken among the saves set aside, with its desk."""
        self._vault.put_aside(codec.dumps({"desk": codec.encode(desk), **documents.parse(save.text)}))

    def unpark(self, key: str) -> str:
        """Swap a save that was set aside into its slot, and name its game. Raises `Unreadable`."""
        text = self._vault.get(key) or ""
        save = saves.read(text)
        desk = documents.shape(Desk, documents.parse(text).get("desk", {}))
        try:
            if here := self.open(save.head.game):
                self.park(here, self.desk(here.head))
        except Unreadable:
            self.set_aside(save.head.game)
        self.write(save)
        self.write_desk(save.head, replace(desk, exported=True))
        if not self._vault.failing:
            self._vault.remove(key)
        return save.head.game

    def clear(self, game: str) -> None:
        self._vault.remove(f"save.{game}")
        self._vault.remove(f"desk.{game}")
