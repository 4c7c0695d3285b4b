"""Legal moves for simulations: arbitrary ones, time-outs, and attempts that use the secret."""

from random import Random

from signaltable.core.actions import Action
from signaltable.games.pulse_trail.actions import Continue, Publish, Ready, TimeOut
from signaltable.games.pulse_trail.facts import PLACES
from signaltable.games.pulse_trail.open_table.actions import Call, LockIn, Opine
from signaltable.games.pulse_trail.open_table.rounds import HAND
from signaltable.games.pulse_trail.open_table.state import State
from signaltable.games.pulse_trail.open_table.turns import time_limit
from signaltable.games.pulse_trail.rounds import OFFERED
from signaltable.games.pulse_trail.routes import all_routes

_TIME_OUT_CHANCE = 0.12
_SOLVE_CHANCE = 0.35


def random_move(state: State, rng: Random) -> Action:
    key = state.key
    if time_limit(state) and rng.random() < _TIME_OUT_CHANCE:
        return TimeOut(key)
    match state.phase:
        case "opine":
            laid = rng.sample((*rng.sample(range(HAND), PLACES), None), PLACES)
            return Opine(key, tuple(laid))
        case "choose":
            return Publish(key, rng.randrange(OFFERED))
        case "clues":
            return Ready(key)
        case "attempt":
            return LockIn(
                key, state.round.route if rng.random() < _SOLVE_CHANCE else rng.choice(all_routes())
            )
        case "call":
            return Call(key, rng.randrange(PLACES + 1))
    return Continue(key)
