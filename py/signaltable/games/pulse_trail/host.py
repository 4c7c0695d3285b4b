"""The host's menu: seats that leave, return or go to a bot; a new deal; an early end."""

from dataclasses import replace

from signaltable.core.actions import (
    Action,
    ComeBack,
    DealAgain,
    EndEarly,
    HandToBot,
    HostAction,
    Leave,
    Refusal,
    TakeBack,
)
from signaltable.core.players import STRENGTHS, with_player
from signaltable.games.pulse_trail import flow
from signaltable.games.pulse_trail.actions import HandOn, Reveal
from signaltable.games.pulse_trail.causes import Refused
from signaltable.games.pulse_trail.state import ANALYSING, BY_CHANCE, State

FEWEST_SEATS = 3


def apply(state: State, action: HostAction) -> State | Refused:
    if state.phase in BY_CHANCE:
        return Refusal("not_now")
    match action:
        case Leave() | ComeBack() | HandToBot() | TakeBack() if action.seat not in range(len(state.players)):
            return Refusal("no_such_seat")
        case Leave(seat=seat):
            return _leave(state, seat) if seat in state.staying else Refusal("already_away")
        case ComeBack(seat=seat):
            return Refusal("not_away") if seat in state.staying else _come_back(state, seat)
        case HandToBot():
            return _hand_to_bot(state, action)
        case TakeBack(seat=seat):
            players = with_player(state.players, seat, bot=None)
            return replace(state, players=players) if state.players[seat].bot else Refusal("no_such_bot")
        case DealAgain() if state.phase != "reveal":
            return flow.await_deal(state, state.round.operator)
        case EndEarly():
            return _end(state)
    return Refusal("not_now")


def steps(state: State, action: HostAction) -> tuple[Action, ...]:
    """A round that only awaits its reveal is revealed before the match ends, so that it counts."""
    ends = isinstance(action, EndEarly) or (isinstance(action, Leave) and len(state.staying) <= FEWEST_SEATS)
    before: list[Action] = []
    while state.phase == "read":
        before.append(HandOn(state.key))
        state = flow.hand_on(state, state.readers[0])
    if not ends or state.phase != "gather":
        return (action,)
    return (*before, Reveal(state.key), replace(action, turn=flow.reveal(state).key))


def _leave(state: State, seat: int) -> State:
    was_acting = state.actor == seat
    state = replace(
        state,
        players=with_player(state.players, seat, away=True),
        waiting=tuple(other for other in state.waiting if other != seat),
        returning=tuple(other for other in state.returning if other != seat),
    )
    if len(state.staying) < FEWEST_SEATS:
        return _end(state)
    if state.phase == "reveal":
        return state
    if not state.analysts:  # the others are all waiting to come back
        return flow.next_round(state)
    if state.phase in ANALYSING:
        return flow.hand_on(state, seat)
    if state.phase in ("choose", "think") and flow.all_solved(state):
        return flow.gather(state)
    return flow.publish(state, 0, timed_out=True) if was_acting else state


def _come_back(state: State, seat: int) -> State:
    return replace(state, returning=(*state.returning, seat))


def _hand_to_bot(state: State, action: HandToBot) -> State | Refused:
    seat = action.seat
    if action.strength not in STRENGTHS:
        return Refusal("no_such_bot")
    if state.players[seat].bot:
        return Refusal("already_bot")
    state = replace(state, players=with_player(state.players, seat, bot=action.strength))
    if seat not in state.staying:
        return _come_back(state, seat)
    return flow.hand_on(state, seat) if seat in state.readers else state


def _end(state: State) -> State:
    return flow.finish(state, early=state.phase != "reveal" or bool(state.operators_to_come))
