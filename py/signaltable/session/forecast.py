"""What a host's action will do: it is applied to the match, and the two states are compared.

The host may still cancel, so a forecast must hold no secret. It is made from the game's `guesses` at the
state, and what they disagree on stays open.
"""

from dataclasses import dataclass
from random import Random
from typing import Literal, TypeAlias

from signaltable import deck
from signaltable.core.actions import ComeBack, EndEarly, HostAction, Leave, Refusal
from signaltable.core.card_pool import CardPool
from signaltable.core.match import Match
from signaltable.core.outcome import Rounds

RoundFate: TypeAlias = Literal["scored", "dropped", "secret"]


@dataclass(frozen=True)
class Ending:
    rounds_scored: int | None  # None if that is a secret
    round_in_play: RoundFate | None  # None between rounds, and in a game without a count of rounds
    winners: tuple[int, ...]  # those who are sure to win
    has_secret_winner: bool  # a secret decides whether anyone else does


@dataclass(frozen=True)
class Forecast:
    changes: frozenset[str]  # the game's own `changes` that may happen
    points_lost: tuple[int, ...]  # by seat
    rounds_before: Rounds
    rounds_after: Rounds | None  # None if the match ends
    ending: Ending | None
    is_contest: bool
    away: tuple[int, ...]  # the seats that are out of play afterwards
    can_come_back: bool  # if the action is a seat's leaving


def forecast(match: Match, action: HostAction) -> Forecast:
    """`action` must be one that the rules accept."""
    game, before = match.game, match.game.outcome(match.state)
    changes: set[str] = set()
    afters: list[Match] = []
    for guess in game.guesses(match.state):
        after = Match(game, match.players, match.options, guess).play_host(action)
        assert not isinstance(after, Refusal), "a refusal never depends on a secret"
        changes.update(game.changes(guess, after.state))
        # An early end may leave some last turns, which only decide what is secret anyway.
        while isinstance(action, EndEarly) and after.turn:
            after = after.must_play(EndEarly(after.turn.key))
        afters.append(after)
    after, rounds = afters[0], game.rounds(match.state)  # the guesses differ only in how a match ends
    scores = zip(before.scores, game.outcome(after.state).scores, strict=True)
    return Forecast(
        frozenset(changes),
        tuple(max(0, old - new) for old, new in scores),
        rounds,
        game.rounds(after.state) if after.turn else None,
        None if after.turn else _ending(rounds, afters),
        before.is_contest,
        tuple(seat for seat, player in enumerate(after.players_now) if player.away),
        isinstance(action, Leave) and _can_come_back(after, action.seat),
    )


def _ending(before: Rounds, afters: list[Match]) -> Ending:
    outcomes = [after.game.outcome(after.state) for after in afters]
    counts = {after.game.rounds(after.state).scored for after in afters}
    scored = min(counts) if len(counts) == 1 else None
    fate: RoundFate = "secret" if scored is None else "scored" if scored >= before.current else "dropped"
    in_play = fate if before.current > before.scored else None
    if len({outcome.scores for outcome in outcomes}) > 1:  # the guesses' winners may agree by chance
        return Ending(scored, in_play, (), has_secret_winner=True)
    sure = tuple(seat for seat in outcomes[0].winners if all(seat in each.winners for each in outcomes))
    return Ending(scored, in_play, sure, has_secret_winner=any(each.winners != sure for each in outcomes))


def _can_come_back(match: Match, seat: int) -> bool:
    # A deal may be due first. Any deal will do, and this one is thrown away.
    match = match.deal(CardPool(deck.card_ids()), Random(0))
    return match.turn is not None and not isinstance(match.play(ComeBack(match.turn.key, seat)), Refusal)
