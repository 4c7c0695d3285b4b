"""A finished match, turn by turn, from any seat's view."""

from random import Random
from typing import Any

from signaltable import deck
from signaltable.core.card_pool import CardPool
from signaltable.core.match import Match
from signaltable.core.players import Seat
from signaltable.session.model import AnyMatchModel, MatchModel, TurnStatus


class MatchReplay:
    def __init__(self, match: Match) -> None:
        self._game = game = match.game
        pool, rng = CardPool(deck.card_ids()), Random(0)
        by_turn: dict[str, Any] = {}
        for state in match.history():
            # A state that waits for its deal was never on screen.
            if game.chance(state, pool, rng) is None:
                by_turn.setdefault(self._status(state).turn, state)
        self._states = list(by_turn.values()) or [match.state]

    @property
    def last_step(self) -> int:
        return len(self._states) - 1

    def model(self, step: int, seat: Seat | None, tab: str) -> AnyMatchModel:
        game, state = self._game, self._states[step]
        view = game.view(state, seat)
        draft = game.clean_draft(view, game.draft_type())
        return MatchModel(game.name, game.players(state), view, draft, self._status(state), seat, tab=tab)

    def _status(self, state: Any) -> TurnStatus:
        turns = self._game.turns(state)
        return TurnStatus(turns[0].key, turns[0].seat, turns[0].actor) if turns else TurnStatus()
