"""Open table played through its rules."""

from random import Random

from signaltable import deck
from signaltable.core.actions import Refusal
from signaltable.core.card_pool import CardPool
from signaltable.core.players import Player
from signaltable.games.pulse_trail.actions import Continue, Publish, Ready
from signaltable.games.pulse_trail.open_table.actions import Call, LockIn, Opine

POOL = CardPool(deck.card_ids())
_STEPS = {"opine": (Opine, (0, 1, 2, 3)), "choose": (Publish, 0), "clues": (Ready,)}


def people(count):
    return tuple(Player(f"P{seat}") for seat in range(count))


def play(match, kind, *values):
    return match.must_play(kind(match.state.key, *values)).deal(POOL, Random(len(match.log)))


def refusal(match, kind, *values):
    refused = match.play(kind(match.state.key, *values))
    return refused.cause if isinstance(refused, Refusal) else None


def to_attempt(match):
    while (phase := match.state.phase) != "attempt":
        match = play(match, *_STEPS.get(phase, (Continue,)))
    return match


def attempt(match, *, solves=False, call=0):
    """Up to the count, which is 4 or else 2."""
    match = to_attempt(match)
    route = match.state.round.route
    match = play(match, LockIn, route if solves else (*route[:2], route[3], route[2]))
    return play(match, Call, call) if match.state.phase == "call" else match
