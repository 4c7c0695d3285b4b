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
    SetTempo,
    SetTime,
    TakeBack,
)
from signaltable.core.players import Strength, with_player
from signaltable.games.pulse_trail import flow
from signaltable.games.pulse_trail.actions import CallOff, HandOn, Reveal, StepAway
from signaltable.games.pulse_trail.causes import Refused
from signaltable.games.pulse_trail.retiming import is_between_rounds, retimed
from signaltable.games.pulse_trail.state import ANALYSING, BY_CHANCE, State

FEWEST_SEATS = 3


def apply(state: State, action: HostAction) -> State | Refused:
    if state.phase in BY_CHANCE:
        return Refusal("not_now")
    seats = range(len(state.players))
    match action:
        case Leave() | StepAway() | ComeBack() | HandToBot() | TakeBack() if action.seat not in seats:
            return Refusal("no_such_seat")
        case Leave(seat=seat) | StepAway(seat=seat) if seat not in state.staying:
            return Refusal("already_away")
        case Leave(seat=seat):
            return _leave(state, seat)
        case StepAway(seat=seat):
            return _step_away(state, seat)
        case ComeBack(seat=seat):
            return Refusal("not_away") if seat in state.staying else _come_back(state, seat)
        case HandToBot():
            return _hand_to_bot(state, action)
        case TakeBack(seat=seat):
            players = with_player(state.players, seat, bot=None)
            return replace(state, players=players) if state.players[seat].bot else Refusal("no_such_bot")
        case DealAgain() if state.phase != "reveal":
            return flow.await_deal(state, state.round.operator)
        case SetTempo() | SetTime() if is_between_rounds(state.phase, state.pulse):
            if changed := retimed(state.players, state.options.tempo, action):
                return replace(state, players=changed[0], options=replace(state.options, tempo=changed[1]))
        case EndEarly():
            return _end(state)
        case CallOff() if _has_no_winner(ended := _end(state)):
            return replace(ended, called_off=True)
    return Refusal("not_now")


def steps(state: State, action: HostAction) -> tuple[Action, ...]:
    """What is logged for the host's choice."""
    match action:
        case Leave(seat=seat):
            before, state = _last_reveal(state) if len(state.staying) <= FEWEST_SEATS else ((), state)
            return (*before, StepAway(state.key, seat))
        case EndEarly():
            before, state = _last_reveal(state)
            return (*before, CallOff(state.key) if _has_no_winner(_end(state)) else EndEarly(state.key))
    return (action,)


def _last_reveal(state: State) -> tuple[tuple[Action, ...], State]:
    """A round that only awaits its reveal is revealed before the match ends, so that it counts."""
    hand_ons, after = [], state
    while after.phase == "read":
        hand_ons.append(HandOn(after.key))
        after = flow.hand_on(after, after.readers[0])
    if after.phase != "gather":
        return (), state
    return (*hand_ons, Reveal(after.key)), flow.reveal(after)


def _step_away(state: State, seat: int) -> State:
    after = _leave(replace(state, stepped_away=(*state.stepped_away, seat)), seat)
    return replace(after, called_off=_has_no_winner(after))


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
        # Any of them may have solved. That is a secret, so it cannot decide whether there is a reveal.
        return flow.gather(state) if state.stepped_away and state.round.pulses else flow.next_round(state)
    if state.phase in ANALYSING:
        return flow.hand_on(state, seat)
    if state.phase in ("choose", "think") and flow.all_solved(state):
        return flow.gather(state)
    return flow.publish(state, 0, timed_out=True) if was_acting else state


def _come_back(state: State, seat: int) -> State:
    return replace(state, returning=(*state.returning, seat))


def _hand_to_bot(state: State, action: HandToBot) -> State | Refused:
    seat = action.seat
    if action.strength not in tuple(Strength):
        return Refusal("no_such_bot")
    if state.players[seat].bot:
        return Refusal("already_bot")
    state = replace(state, players=with_player(state.players, seat, bot=action.strength))
    if seat not in state.staying:
        return _come_back(state, seat)
    return flow.hand_on(state, seat) if seat in state.readers else state


def _end(state: State) -> State:
    return flow.finish(state, early=state.phase != "reveal" or bool(state.operators_to_come))


def _has_no_winner(state: State) -> bool:
    return state.ended_early and not any(state.totals[seat] for seat in state.staying)
