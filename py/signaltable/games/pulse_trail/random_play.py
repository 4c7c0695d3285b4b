"""Legal moves for simulations: arbitrary ones, time-outs, and attempts that use the secret."""

from random import Random

from signaltable.core.actions import Action
from signaltable.games.pulse_trail.actions import (
    Continue,
    Enter,
    HandOn,
    Pass,
    Publish,
    Ready,
    Reveal,
    TimeOut,
)
from signaltable.games.pulse_trail.rounds import OFFERED
from signaltable.games.pulse_trail.routes import all_routes
from signaltable.games.pulse_trail.state import State
from signaltable.games.pulse_trail.turns import time_limit

_TIME_OUT_CHANCE = 0.12
# The chance of entering the secret route. It varies by deal, so that even twelve seats have early reveals.
_SOLVE_CHANCES = (0.2, 0.5, 0.9)
_WITHOUT_CHOICE = {"think": Ready, "read": HandOn, "gather": Reveal, "reveal": Continue}


def random_move(state: State, rng: Random) -> Action:
    if time_limit(state, state.actor) and rng.random() < _TIME_OUT_CHANCE:
        return TimeOut(state.key)
    if state.phase == "choose":
        return Publish(state.key, rng.randrange(OFFERED))
    if state.phase != "attempt":
        return _WITHOUT_CHOICE[state.phase](state.key)
    seat, route = state.waiting[0], rng.choice(all_routes())
    if seat in state.round.solved:
        return Pass(state.key, seat, route)
    solves = rng.random() < _SOLVE_CHANCES[state.deal % len(_SOLVE_CHANCES)]
    return Enter(state.key, seat, state.round.route if solves else route)
