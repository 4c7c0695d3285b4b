"""Each seat's draft: what it has selected but not yet confirmed."""

from contextlib import suppress
from typing import Any

from signaltable.core import codec
from signaltable.core.game import AnyGame
from signaltable.core.players import Seat


class Drafts:
    def __init__(self, game: AnyGame, saved: tuple[tuple[str, codec.Json], ...]) -> None:
        self._game = game
        self._encoded = dict(saved)

    def get(self, seat: Seat | None, view: Any) -> Any:
        draft = self._game.draft_type()
        with suppress(KeyError, codec.Malformed):
            draft = codec.decode(self._game.draft_type, self._encoded[_key(seat)])
        return self._game.clean_draft(view, draft)

    def set(self, seat: Seat | None, draft: Any) -> None:
        self._encoded[_key(seat)] = codec.encode(draft)

    def saved(self) -> tuple[tuple[str, codec.Json], ...]:
        return tuple(self._encoded.items())


def _key(seat: Seat | None) -> str:
    return "table" if seat is None else str(seat)
