"""What each seat has half done. A draft goes to its own seat only."""

from contextlib import suppress
from typing import Any

from signaltable.core import codec
from signaltable.core.game import AnyGame
from signaltable.core.players import Seat


class Drafts:
    def __init__(self, game: AnyGame, stored: tuple[tuple[str, codec.Json], ...]) -> None:
        self._game = game
        self._stored = dict(stored)

    def of(self, seat: Seat | None, view: Any) -> Any:
        draft = self._game.draft_type()
        with suppress(KeyError, codec.Malformed):
            draft = codec.decode(self._game.draft_type, self._stored[_key(seat)])
        return self._game.tidy(view, draft)

    def keep(self, seat: Seat | None, draft: Any) -> None:
        self._stored[_key(seat)] = codec.encode(draft)

    def to_store(self) -> tuple[tuple[str, codec.Json], ...]:
        return tuple(self._stored.items())


def _key(seat: Seat | None) -> str:
    return "table" if seat is None else str(seat)
