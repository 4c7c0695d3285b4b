"""Bots. As Operator, they allow for what the table's counts have already ruled out."""

from random import Random

from signaltable.core.actions import Action
from signaltable.core.players import Strength
from signaltable.games.pulse_trail.actions import Publish
from signaltable.games.pulse_trail.bots import noticed, strongest
from signaltable.games.pulse_trail.facts import PLACES
from signaltable.games.pulse_trail.open_table.actions import Call, LockIn, SkipOpinions
from signaltable.games.pulse_trail.open_table.view import View
from signaltable.games.pulse_trail.routes import counting, listed


def bot_move(view: View, seat: int, rng: Random) -> Action:
    routes = noticed(view.packets, view.attempts, view.players[seat].bot or Strength.EXPERT, rng)
    if view.phase == "opine":  # only an edited save deals a bot a hand
        return SkipOpinions(view.key)
    if view.phase == "choose":
        return Publish(view.key, strongest(view.offered, routes))
    if view.phase == "call":
        attempt = view.attempts[-1].route or ()
        chances = [(routes & counting(attempt, hits)).bit_count() for hits in range(PLACES + 1)]
        return Call(view.key, chances.index(max(chances)))
    return LockIn(view.key, rng.choice(listed(routes)))
