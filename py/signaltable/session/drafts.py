"""Each seat's draft: what it has selected but not yet confirmed.

A phone keeps its own, and sends a copy only while a time-out would use it.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from signaltable.core import codec
from signaltable.core.game import AnyGame
from signaltable.core.players import Seat
from signaltable.session.recorders import Recorder


class Drafts:
    def __init__(self, game: AnyGame, recorder: Recorder) -> None:
        self._game, self._recorder = game, recorder
        self._encoded = dict(recorder.progress.drafts)

    def get(self, seat: Seat | None, view: Any) -> Any:
        draft = self._game.draft_type()
        with suppress(KeyError, codec.Malformed):
            draft = codec.decode(self._game.draft_type, self._encoded[_key(seat)])
        return self._game.clean_draft(view, draft)

    def save(self, seat: Seat | None, draft: Any) -> None:
        self._encoded[_key(seat)] = codec.encode(draft)
        self._recorder.save_progress(replace(self._recorder.progress, drafts=tuple(self._encoded.items())))


def _key(seat: Seat | None) -> str:
    return "table" if seat is None else str(seat)
