"""A finished match, stepped through turn by turn from any seat's view."""

from random import Random
from typing import Any

from signaltable import deck
from signaltable.core.players import Seat
from signaltable.core.shoe import Shoe
from signaltable.table.saves import Save
from signaltable.table.stage import AnyStage, Baton, Stage


class Replay:
    def __init__(self, save: Save) -> None:
        self.save, self.game = save, save.match.game
        shoe, rng = Shoe(deck.card_ids()), Random(0)
        turns: dict[str, Any] = {}
        for state in save.match.history():
            # Nobody ever saw a state that still waited for its deal.
            if self.game.chance(state, shoe, rng) is None:
                turn = self.game.turn(state)
                turns.setdefault(turn.key if turn else "", state)
        self._states = list(turns.values()) or [save.match.state]
        self.step = self.last
        self.seat: Seat | None = None
        self.tab = ""

    @property
    def last(self) -> int:
        return len(self._states) - 1

    def stage(self) -> AnyStage:
        state = self._states[self.step]
        turn, view = self.game.turn(state), self.game.view(state, self.seat)
        baton = Baton(turn.key, turn.seat, turn.actor) if turn else Baton()
        draft = self.game.tidy(view, self.game.draft_type())
        return Stage(self.game.name, self.game.players(state), view, draft, baton, self.seat, tab=self.tab)
