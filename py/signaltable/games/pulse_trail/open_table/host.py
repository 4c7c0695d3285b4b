"""The host's menu: people who leave, return or join; a new deal; an early end."""

from dataclasses import replace

from signaltable.core.actions import (
    Action,
    ComeBack,
    DealAgain,
    EndEarly,
    HostAction,
    Leave,
    Refusal,
    SetTempo,
    SetTime,
)
from signaltable.core.players import with_player
from signaltable.games.pulse_trail.open_table.actions import EndOnEqualRounds
from signaltable.games.pulse_trail.open_table.causes import Refused
from signaltable.games.pulse_trail.open_table.options import PLAYER_COUNTS
from signaltable.games.pulse_trail.open_table.rounds import Round
from signaltable.games.pulse_trail.open_table.state import State
from signaltable.games.pulse_trail.retiming import is_between_rounds, retimed


def apply(state: State, action: HostAction) -> State | Refused:
    if state.awaits_chance:
        return Refusal("not_now")
    if state.phase == "attempt":
        state = replace(state, kept_time=state.attempt_time)
    match action:
        case Leave() | ComeBack() if action.seat not in range(len(state.players)):
            return Refusal("no_such_seat")
        case Leave(seat=seat):
            return Refusal("already_away") if state.players[seat].away else _leave(state, seat)
        case ComeBack(seat=seat):
            return _come_back(state, seat) if state.players[seat].away else Refusal("not_away")
        case DealAgain() if not state.is_round_finished:
            return _deal_again(state)
        case SetTempo() | SetTime() if is_between_rounds(state.phase, state.pulse):
            if changed := retimed(state.players, state.options.tempo, action):
                return replace(state, players=changed[0], options=replace(state.options, tempo=changed[1]))
        case EndEarly():
            return _end(state, state.finished)
        case EndOnEqualRounds() if _has_odd_round(state):
            return _end(state, state.finished[:-1])
    return Refusal("not_now")


def steps(state: State, action: HostAction) -> tuple[Action, ...]:
    """What is logged for the host's choice."""
    return (
        EndOnEqualRounds(action.turn) if isinstance(action, EndEarly) and _has_odd_round(state) else action,
    )


def _has_odd_round(state: State) -> bool:
    return len(state.finished) % len(state.teams) > 0


def _end(state: State, past: tuple[Round, ...]) -> State:
    return replace(state, phase="over", round=Round(team=0), offered=(), past=past)


def _leave(state: State, seat: int) -> State | Refused:
    state = replace(state, players=with_player(state.players, seat, away=True))
    if not all(map(state.present, range(len(state.teams)))):
        return Refusal("last_of_team")
    # An Operator who is left alone knows the route, so cannot go on with it.
    if not state.analysts and not state.is_round_finished:
        return _deal_again(state)
    is_unread = state.phase == "opine" and not state.deals_hand_to(state.operator)
    return with_facts_only(state) if is_unread else state


def with_facts_only(state: State) -> State:
    """For a round whose opinions have not been sent."""
    return replace(state, phase="offer", round=replace(state.round, hand=()))


def _come_back(state: State, seat: int) -> State | Refused:
    """Nothing that they missed is secret, so they play at once. Someone new joins the smaller team."""
    sizes = [len(state.present(team)) for team in range(len(state.teams))]
    if sum(sizes) + 1 not in PLAYER_COUNTS:
        return Refusal("head_count")
    own = next((team for team, seats in enumerate(state.teams) if seat in seats), sizes.index(min(sizes)))
    teams = tuple(
        tuple(sorted({*seats, seat})) if team == own else seats for team, seats in enumerate(state.teams)
    )
    return replace(state, players=with_player(state.players, seat, away=False), teams=teams)


def _deal_again(state: State) -> State:
    return replace(state, phase="deal", round=Round(state.round.team, state.round.operator), offered=())
