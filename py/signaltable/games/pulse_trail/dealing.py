"""The outcomes of chance: the order of Operators, each round's deal and each pulse's offer."""

from random import Random

from signaltable.core.actions import Action
from signaltable.core.card_pool import CardPool
from signaltable.games.pulse_trail.actions import Deal, Offer, Order
from signaltable.games.pulse_trail.facts import CARDS
from signaltable.games.pulse_trail.packets import offer
from signaltable.games.pulse_trail.routes import all_routes
from signaltable.games.pulse_trail.state import State


def chance(state: State, pool: CardPool, rng: Random) -> Action | None:
    match state.phase:
        case "order":
            seats = len(state.players)
            return Order(tuple(rng.sample(range(seats), seats)))
        case "deal":
            panel = tuple(pool.fresh(rng, CARDS, state.dealt)[:CARDS])
            return Deal(state.key, panel, rng.choice(all_routes()))
        case "offer":
            return Offer(state.key, offer(state.round.route, state.round.packets, state.options.level, rng))
    return None
