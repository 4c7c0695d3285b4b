"""What the host can do from the table's menu."""

from dataclasses import replace

from signaltable import deck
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
from signaltable.core.players import with_player
from signaltable.games.first_contact import flow
from signaltable.games.first_contact.actions import CallOff
from signaltable.games.first_contact.causes import Refused
from signaltable.games.first_contact.options import Options
from signaltable.games.first_contact.state import State


def bot_refusal(options: Options, own_words: bool) -> Refused | None:
    """Why bots cannot play, or None. Own words have no labels, and bots cannot recognise drawings."""
    if own_words:
        return Refusal("own_words")
    return Refusal("drawn") if options.drawn else None


def apply(state: State, action: HostAction) -> State | Refused:
    if state.phase == "deal":
        return Refusal("not_now")
    state = replace(state, looker=None)
    match action:
        case Leave() | ComeBack() | HandToBot() | TakeBack():
            return _change_seat(state, action)
        case DealAgain() if state.in_play:
            blank = ((),) * len(state.players)
            aliens = state.past[0].aliens if state.past else state.aliens
            fresh = State(state.players, state.options, aliens, state.earthlings, blank)
            discarded = state.discarded + state.deal.field
            return replace(fresh, stand_ins=state.stand_ins, step=state.step, discarded=discarded)
        case CallOff() if state.in_play and not state.has_token:
            return replace(flow.end_play(state), phase="over", ended_early=True, called_off=True)
        case EndEarly() if state.in_play:
            return flow.end_play(replace(state, ended_early=True))
        case EndEarly():  # skips the remaining last looks
            return replace(state, phase="over")
    return Refusal("race_over")


def steps(state: State, action: HostAction) -> tuple[Action, ...]:
    if isinstance(action, EndEarly) and state.in_play and not state.has_token:
        return (CallOff(action.turn),)
    return (action,)


def stand_in(state: State, seat: int) -> Leave | None:
    """No turn can be passed, so the table goes on without a seat only if it can leave."""
    leave = Leave(state.key, seat)
    return None if isinstance(apply(state, leave), Refusal) else leave


def _change_seat(state: State, action: Leave | ComeBack | HandToBot | TakeBack) -> State | Refused:
    seat = action.seat
    if seat not in state.order:
        return Refusal("no_such_seat")
    if seat in state.aliens and not state.in_play:
        return Refusal("race_over")
    if isinstance(action, TakeBack):
        if not state.players[seat].bot:
            return Refusal("no_change")
        players = with_player(state.players, seat, bot=None)
        return replace(state, players=players, stand_ins=state.stand_ins - {seat})
    if isinstance(action, HandToBot):
        own_words = any(map(deck.is_own_word, state.deal.field))
        if refusal := bot_refusal(state.options, own_words):
            return refusal
        if state.players[seat].bot:
            return Refusal("no_change")
        players = with_player(state.players, seat, bot=action.strength, away=False)
        return replace(state, players=players, stand_ins=state.stand_ins | {seat})
    away = isinstance(action, Leave)
    if state.players[seat].away == away:
        return Refusal("no_change")
    if away and (seat,) in (state.present(state.aliens), state.present(state.earthlings)):
        return Refusal("last_of_side")
    return replace(state, players=with_player(state.players, seat, away=away))
