"""The outcomes of chance: each round's Operator and deal, each pulse's offer, and the stand-in's choice."""

from random import Random

from signaltable.core.actions import Action
from signaltable.core.card_pool import CardPool
from signaltable.core.players import Strength
from signaltable.deck.opinions import opinion_ids
from signaltable.games.pulse_trail.actions import Offer, Publish
from signaltable.games.pulse_trail.bots import noticed, strongest
from signaltable.games.pulse_trail.facts import CARDS
from signaltable.games.pulse_trail.open_table.actions import DealRound
from signaltable.games.pulse_trail.open_table.rounds import HAND
from signaltable.games.pulse_trail.open_table.state import State
from signaltable.games.pulse_trail.open_table.weak_packets import weak_offer
from signaltable.games.pulse_trail.packets import offer
from signaltable.games.pulse_trail.routes import all_routes


def chance(state: State, pool: CardPool, rng: Random) -> Action | None:
    round_ = state.round
    match state.phase:
        case "deal":
            panel = tuple(pool.fresh(rng, CARDS, state.dealt)[:CARDS])
            operator, hand = _operator(state, rng), []
            if state.deals_hand_to(operator):
                hand = CardPool(opinion_ids(), pool.seen).fresh(rng, HAND, state.dealt)[:HAND]
            return DealRound(state.key, operator, panel, rng.choice(all_routes()), tuple(hand))
        case "offer" if round_.opinions:
            return Offer(state.key, weak_offer(round_, state.options.level, rng))
        case "offer":
            return Offer(state.key, offer(round_.route, round_.packets, state.options.level, rng))
        case "choose" if state.operator is None:
            still_open = noticed(round_.packets, round_.attempts, Strength.EXPERT, rng)
            return Publish(state.key, strongest(state.offered, still_open))
    return None


def _operator(state: State, rng: Random) -> int | None:
    """Not the team's last one again, if there is a choice. The rules allow it, since old logs have it."""
    last = [round_.operator for round_ in state.past if round_.team == state.round.team][-1:]
    return rng.choice([seat for seat in state.next_operators if seat not in last] or state.next_operators)
