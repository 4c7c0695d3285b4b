"""A match: its set-up, the log of what happened, and the state that the log leads to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, reduce
from random import Random
from typing import Any

from signaltable.core.actions import Action, HostAction, Refusal
from signaltable.core.card_pool import CardPool
from signaltable.core.game import AnyGame
from signaltable.core.players import Players
from signaltable.core.turns import Turn


@dataclass(frozen=True)
class Match:
    game: AnyGame
    players: Players  # at the start; `players_now` has later changes, such as who left
    options: Any
    state: Any
    log: tuple[Action, ...] = ()

    @staticmethod
    def begin(game: AnyGame, players: Players, options: Any) -> "Match | Refusal[str]":
        state = game.start(players, options)
        return state if isinstance(state, Refusal) else Match(game, players, options, state)

    @staticmethod
    def must_begin(game: AnyGame, players: Players, options: Any) -> "Match":
        """Like `begin`, for a set-up that the game itself proposed: a refusal is a bug, and raises."""
        match = Match.begin(game, players, options)
        if isinstance(match, Refusal):
            raise RuntimeError(f"{game.name} refused its own set-up: {match.cause}")
        return match

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        return self.game.turns(self.state)

    @property
    def turn(self) -> Turn | None:
        """The first of `turns`, or None once the match is over."""
        return next(iter(self.turns), None)

    @property
    def over(self) -> bool:
        return not self.turns

    @property
    def players_now(self) -> Players:
        return self.game.players(self.state)

    @cached_property
    def people(self) -> frozenset[int]:
        """The seats that people are playing now."""
        return frozenset(seat for seat, each in enumerate(self.players_now) if not (each.bot or each.away))

    def bot_in(self, turn: Turn) -> int | None:
        """The seat of the bot that plays this turn, if one does."""
        is_bot = turn.actor is not None and self.players_now[turn.actor].bot
        return turn.actor if is_bot else None

    def bot_move(self, seat: int, rng: Random) -> Action:
        assert self.game.bots, f"{self.game.name} has no bots"
        return self.game.bots.move(self.game.view(self.state, seat), seat, rng)

    def play(self, action: Action) -> "Match | Refusal[str]":
        state = self.game.apply(self.state, action)
        if isinstance(state, Refusal):
            return state
        return Match(self.game, self.players, self.options, state, (*self.log, action))

    def play_host(self, action: HostAction) -> "Match | Refusal[str]":
        """The match after all the steps of a host's action."""
        if isinstance(refusal := self.play(action), Refusal):
            return refusal
        return reduce(Match.must_play, self.game.host_steps(self.state, action), self)

    def must_play(self, action: Action) -> "Match":
        """Like `play`, for an action that the game itself proposed: a refusal is a bug, and raises."""
        match = self.play(action)
        if isinstance(match, Refusal):
            raise RuntimeError(f"{self.game.name} refused its own {type(action).__name__}: {match.cause}")
        return match

    def deal(self, pool: CardPool, rng: Random) -> "Match":
        """The match after every random action that is due, such as a deal."""
        match = self
        while outcome := self.game.chance(match.state, pool, rng):
            match = match.must_play(outcome)
        return match

    def replay(self, actions: Iterable[Action]) -> "Match":
        """The match after these actions, stopping before the first one that is refused."""
        state, log = self.state, list(self.log)
        for action in actions:
            after = self.game.apply(state, action)
            if isinstance(after, Refusal):
                break
            state = after
            log.append(action)
        return Match(self.game, self.players, self.options, state, tuple(log))

    def history(self) -> Iterator[Any]:
        """The state after each entry of the log."""
        state = self.game.start(self.players, self.options)
        for action in self.log:
            state = self.game.apply(state, action)
            yield state
