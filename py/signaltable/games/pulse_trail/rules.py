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
from signaltable.games.pulse_trail.causes import Refused
from signaltable.games.pulse_trail.facts import hits, is_panel, is_route
from signaltable.games.pulse_trail.options import LARGEST_CREW, LEVELS, PLAYER_COUNTS, TEMPOS, Options
from signaltable.games.pulse_trail.packets import is_true_offer
from signaltable.games.pulse_trail.rounds import OFFERED, Attempt, Round
from signaltable.games.pulse_trail.state import ANALYSING, State
from signaltable.games.pulse_trail.turns import on_lift, time_limit


def start(players: Players, options: Options) -> State | Refused:
    player_count = sum(len(player.names) for player in players)
    if len(players) not in PLAYER_COUNTS or player_count not in PLAYER_COUNTS:
        return Refusal("head_count")
    if options.level not in LEVELS or options.tempo not in TEMPOS:
        return Refusal("bad_options")
    if options.crews != (len(players) if player_count > len(players) else 0):
        return Refusal("bad_crews")
    if any(len(player.names) > (1 if player.bot else LARGEST_CREW) for player in players):
        return Refusal("bad_crews")
    if any(player.away for player in players):
        return Refusal("seat_away")
    return State(players, options, totals=(0,) * len(players), round=Round(operator=0))


def apply(state: State, action: Action) -> State | Refused:
    if state.phase == "over":
        return Refusal("match_over")
    match action:
        case Enter() | Pass():
            return _enter(state, action)
        case HostAction():
            return host.apply(state, action) if action.turn == state.key else Refusal("stale")
        case Move():
            for seat in state.actors or (None,):
                if action.turn == state.key_of(seat):
                    return _table_move(state, action) if seat is None else _seat_move(state, seat, action)
            return Refusal("stale")
        case Order(seats) if state.phase == "order":
            if sorted(seats) != list(range(len(state.players))):
                return Refusal("bad_order")
            return flow.next_round(replace(state, queue=seats))
    return Refusal("not_now")


def may_send(state: State, player: int, action: Action) -> bool:
    own = isinstance(action, Publish) or (isinstance(action, Enter) and action.seat == player)
    return own and isinstance(action, Move) and action.turn == state.key_of(player)


def _table_move(state: State, move: Move) -> State | Refused:
    match state.phase, move:
        case "deal", Deal() as deal:
            return _deal(state, deal)
        case "offer", Offer() as offer:
            return _offer(state, offer)
        case _, TimeOut() if not time_limit(state, None):
            return Refusal("no_clock")
        case "think", Ready() | TimeOut():
            return replace(state, phase="attempt")
        case "gather", Reveal():
            return flow.reveal(state)
        case "reveal", Continue() | TimeOut():
            return flow.next_round(state)
    return Refusal("not_now")


def _seat_move(state: State, seat: int, move: Move) -> State | Refused:
    match state.phase_of(seat), move:
        case "read", HandOn():
            return flow.hand_on(state, seat)
        case "choose", Publish(packet=packet):
            if not 0 <= packet < OFFERED:
                return Refusal("bad_packet")
            return flow.publish(state, packet, timed_out=False)
        case _, TimeOut() if not time_limit(state, seat):
            return Refusal("no_clock")
        case "choose", TimeOut():
            return flow.publish(state, 0, timed_out=True)
        case "attempt", TimeOut():
            return flow.enter(state, Attempt(seat))
        case _, Pause(seconds=seconds) if move == on_lift(state, seat, seconds):
            return replace(state, round=state.round.with_pause(seat, seconds))
    return Refusal("not_now")


def _deal(state: State, deal: Deal) -> State | Refused:
    if not is_panel(deal.panel):
        return Refusal("bad_panel")
    if not is_route(deal.route):
        return Refusal("bad_route")
    round_ = Round(state.round.operator, deal.panel, deal.route)
    return replace(state, phase="offer", round=round_, deal=state.deal + 1, dealt=state.dealt + deal.panel)


def _offer(state: State, offer: Offer) -> State | Refused:
    if not is_true_offer(offer.packets, state.round.route):
        return Refusal("bad_packet")
    state = replace(state, phase="choose", offered=offer.packets)
    return flow.publish(state, 0, timed_out=True) if state.players[state.round.operator].away else state


def _enter(state: State, action: Enter | Pass) -> State | Refused:
    """Accepts either action from any waiting Analyst, because a refusal would show who has solved."""
    seat, route = action.seat, action.route
    if action.turn != state.key_of(seat):
        return Refusal("stale")
    if state.phase not in ANALYSING or seat not in state.waiting:
        return Refusal("not_now")
    if not is_route(route):
        return Refusal("bad_route")
    if isinstance(action, Pass) and seat not in state.round.solved:
        return flow.enter(state, Attempt(seat))
    return flow.enter(state, Attempt(seat, route, hits(state.round.route, route)))
