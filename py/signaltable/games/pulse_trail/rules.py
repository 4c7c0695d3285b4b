"""Which set-ups and actions are legal."""

from dataclasses import replace

from signaltable.core.actions import Action, HostAction, Move, Refusal
from signaltable.core.players import Players
from signaltable.games.pulse_trail import flow, host
from signaltable.games.pulse_trail.actions import (
    Continue,
    Deal,
    Enter,
    HandOn,
    Offer,
    Order,
    Pass,
    Pause,
    Publish,
    Ready,
    Reveal,
    TimeOut,
)
from signaltable.games.pulse_trail.facts import CARDS, hits, is_route
from signaltable.games.pulse_trail.options import HEADS, LARGEST_CREW, LEVELS, TEMPOS, Options
from signaltable.games.pulse_trail.rounds import OFFERED, Attempt, Round
from signaltable.games.pulse_trail.routes import holds
from signaltable.games.pulse_trail.state import State, turn_key
from signaltable.games.pulse_trail.turns import clock, lifted


def start(players: Players, options: Options) -> State | Refusal:
    heads = sum(len(player.names) for player in players)
    if len(players) not in HEADS or heads not in HEADS:
        return Refusal("head_count")
    if options.level not in LEVELS or options.tempo not in TEMPOS:
        return Refusal("bad_options")
    if options.crews != (len(players) if heads > len(players) else 0):
        return Refusal("bad_crews")
    if any(len(player.names) > (1 if player.bot else LARGEST_CREW) for player in players):
        return Refusal("bad_crews")
    if any(player.away for player in players):
        return Refusal("seat_away")
    return State(players, options, totals=(0,) * len(players), round=Round(operator=0))


def apply(state: State, action: Action) -> State | Refusal:
    if state.phase == "over":
        return Refusal("match_over")
    match action:
        case Enter() | Pass():
            return _enter(state, action)
        case Move() if action.turn != state.key:
            return Refusal("stale")
        case HostAction():
            return host.apply(state, action)
        case Move():
            return _move(state, action)
        case Order(seats) if state.phase == "order":
            if sorted(seats) != list(range(len(state.players))):
                return Refusal("bad_order")
            return flow.next_round(replace(state, queue=seats))
    return Refusal("not_now")


def _move(state: State, move: Move) -> State | Refusal:
    match state.phase, move:
        case "read", HandOn():
            return flow.hand_on(state)
        case "deal", Deal() as deal:
            return _deal(state, deal)
        case "offer", Offer() as offer:
            return _offer(state, offer)
        case "choose", Publish(packet=packet):
            return (
                flow.publish(state, packet, timed_out=False)
                if 0 <= packet < OFFERED
                else Refusal("bad_packet")
            )
        case _, TimeOut() if not clock(state):
            return Refusal("no_clock")
        case "choose", TimeOut():
            return flow.publish(state, 0, timed_out=True)
        case "think", Ready() | TimeOut():
            return replace(state, phase="attempt")
        case "attempt", TimeOut():
            return flow.enter(state, Attempt(state.waiting[0]))
        case "gather", Reveal():
            return flow.reveal(state)
        case "reveal", Continue() | TimeOut():
            return flow.next_round(state)
        case _, Pause(seconds=seconds) if state.actor is not None and move == lifted(state, seconds):
            return replace(state, round=state.round.with_pause(state.actor, seconds))
    return Refusal("not_now")


def _deal(state: State, deal: Deal) -> State | Refusal:
    if not (len(deal.panel) == len(set(deal.panel)) == CARDS and all(deal.panel)):
        return Refusal("bad_panel")
    if not is_route(deal.route):
        return Refusal("bad_route")
    round_ = Round(state.round.operator, deal.panel, deal.route)
    return replace(state, phase="offer", round=round_, deal=state.deal + 1, dealt=state.dealt + deal.panel)


def _offer(state: State, offer: Offer) -> State | Refusal:
    if len(offer.packets) != OFFERED or any(len(packet) not in (1, 2) for packet in offer.packets):
        return Refusal("bad_packet")
    # One cause for both, since whether a fact is true is a secret.
    if not all(
        fact.well_formed and holds(fact, state.round.route) for packet in offer.packets for fact in packet
    ):
        return Refusal("bad_packet")
    state = replace(state, phase="choose", offered=offer.packets)
    return flow.publish(state, 0, timed_out=True) if state.players[state.round.operator].away else state


def _enter(state: State, action: Enter | Pass) -> State | Refusal:
    """Either action is taken from any waiting Analyst, because a refusal would tell who has solved."""
    seat, route = action.seat, action.route
    if action.turn != turn_key(state.deal, state.pulse, state.phase, seat):
        return Refusal("stale")
    if state.phase != "attempt" or seat not in state.waiting:
        return Refusal("not_now")
    if not is_route(route):
        return Refusal("bad_route")
    if isinstance(action, Pass) and seat not in state.round.solved:
        return flow.enter(state, Attempt(seat))
    return flow.enter(state, Attempt(seat, route, hits(state.round.route, route)))
