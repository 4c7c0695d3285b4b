"""Each seat's draft: what it has selected but not yet confirmed.

A phone keeps its own, and sends a copy only while a time-out would use it.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from signaltable.core import codec
from signaltable.core.game import AnyGame
from signaltable.core.players import Seat
from signaltable.storage.progress import SavedDrafts, TurnProgress


class Drafts:
    def __init__(self, game: AnyGame, progress: TurnProgress, on_change: Callable[[], None]) -> None:
        self._game, self._on_change = game, on_change
        self._encoded = dict(progress.drafts)

    @property
    def encoded(self) -> SavedDrafts:
        return tuple(self._encoded.items())

    def get(self, seat: Seat | None, view: Any) -> Any:
        draft = self._game.draft_type()
        with suppress(KeyError, codec.Malformed):
            draft = codec.decode(self._game.draft_type, self._encoded[_key(seat)])
        return self._game.clean_draft(view, draft)

    def save(self, seat: Seat | None, draft: Any) -> None:
        if (encoded := codec.encode(draft)) != self._encoded.get(_key(seat)):
            self._encoded[_key(seat)] = encoded
            self._on_change()


def _key(seat: Seat | None) -> str:
    return "table" if seat is None else str(seat)
