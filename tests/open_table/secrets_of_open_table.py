"""What only Open table's Operator knows: the route, the hand and the packets on offer."""

from dataclasses import replace

from signaltable.deck.opinions import opinion_ids
from signaltable.games.pulse_trail.facts import Fact
from signaltable.games.pulse_trail.routes import counting, left_by, listed


def redraw(state, seat, rng):
    """A state that differs in all that `seat` may not know."""
    round_ = state.round
    if state.phase in ("reveal", "over") or (seat is not None and seat == state.operator):
        return state
    possible = left_by(round_.packets)
    for attempt in round_.attempts:
        if attempt.hits is not None:
            possible &= counting(attempt.route, attempt.hits)
    route = rng.choice(listed(possible))

    def other_packets(count):
        return [(Fact("at", route[place], p=place),) for place in rng.sample(range(4), count)]

    def other_offer(pulse):
        if not pulse.offered:
            return pulse
        offered, chosen = other_packets(2), rng.randrange(3)
        offered.insert(chosen, pulse.packet)
        return replace(pulse, offered=tuple(offered), chosen=chosen)

    others = iter(rng.sample([each for each in opinion_ids() if each not in round_.hand], 6))
    hand = tuple(each if each in round_.opinions else next(others) for each in round_.hand)
    round_ = replace(
        round_,
        route=route,
        hand=tuple(rng.sample(hand, len(hand))),
        pulses=tuple(map(other_offer, round_.pulses)),
    )
    return replace(state, round=round_, offered=tuple(other_packets(len(state.offered))))
