"""Simulated people who play with opinions, and overlook no fact or count. The levels are calibrated on them.

Each opinion gives each card an impression, drawn from a normal distribution; the card that was meant gets
`clarity` added. Of the routes that fit all that is known, the table tries the one with the best impressions.
"""

from math import fsum
from operator import getitem
from random import Random

from signaltable.core.actions import Action
from signaltable.core.players import Strength
from signaltable.games.pulse_trail.actions import Continue, Publish, Ready
from signaltable.games.pulse_trail.bots import noticed, strongest
from signaltable.games.pulse_trail.facts import CARDS, PLACES, Route, hits
from signaltable.games.pulse_trail.open_table.actions import Call, LockIn, Opine
from signaltable.games.pulse_trail.open_table.rounds import Round
from signaltable.games.pulse_trail.open_table.state import State
from signaltable.games.pulse_trail.routes import Routes, listed

# By how often, in percent, an opinion's best impression is that of the card that was meant.
CLARITY = {45: 1.0, 60: 1.46, 75: 1.97}
_EMPTY_PLACE_CHANCE = 0.5


def careful_move(state: State, rng: Random, clarity: float = CLARITY[60]) -> Action:
    key, round_ = state.key, state.round
    still_open = noticed(round_.packets, round_.attempts, Strength.EXPERT, rng)
    match state.phase:
        case "opine":
            empty = rng.randrange(PLACES) if rng.random() < _EMPTY_PLACE_CHANCE else None
            return Opine(key, tuple(None if place == empty else place for place in range(PLACES)))
        case "choose":
            return Publish(key, strongest(state.offered, still_open))
        case "clues":
            return Ready(key)
        case "attempt":
            return LockIn(key, _best_route(round_, round_.team, still_open, clarity))
        case "call":  # the rivals take their own reading for the truth
            expected = _best_route(round_, 1 - round_.team, still_open, clarity)
            return Call(key, hits(expected, round_.attempts[-1].route or ()))
    return Continue(key)


def _best_route(round_: Round, team: int, routes: Routes, clarity: float) -> Route:
    rng = Random(f"{team} {round_.panel} {round_.hand}")  # a team's impressions last the round
    impressions = [
        [rng.gauss() + (clarity if card == meant else 0) if opinion else 0 for card in range(CARDS)]
        for opinion, meant in zip(round_.opinions, round_.route, strict=False)
    ]
    return max(listed(routes), key=lambda route: fsum(map(getitem, impressions, route)))
