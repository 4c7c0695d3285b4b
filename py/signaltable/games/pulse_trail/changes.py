"""What the host is told before an action of the menu: the differences between two states."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, TypeAlias

from signaltable.games.pulse_trail import flow
from signaltable.games.pulse_trail.facts import PLACES
from signaltable.games.pulse_trail.host import FEWEST_SEATS
from signaltable.games.pulse_trail.rounds import Attempt
from signaltable.games.pulse_trail.state import State

Change: TypeAlias = Literal[
    "too_few_seats",
    "no_analyst",
    "round_ends",
    "dealt_again",
    "analyst_scored",
    "operator_scored",
    "operator_not_scored",
    "own_round_dropped",
]


def guesses(state: State) -> tuple[State, ...]:
    """Nobody has solved and every attempt is still to be made; or everybody solved at once."""
    if not state.round.pulses or state.phase == "reveal":
        return (state,)
    first, *later = (replace(pulse, attempts=()) for pulse in state.round.pulses)
    seats = (seat for seat in range(len(state.players)) if seat != state.round.operator)
    solved = replace(first, attempts=tuple(Attempt(seat, state.round.route, PLACES) for seat in seats))
    if state.phase == "read":
        state = replace(state, waiting=tuple(seat for seat in state.analysts if seat not in state.readers))
    return tuple(
        replace(state, round=replace(state.round, pulses=(each, *later))) for each in (first, solved)
    )


def changes(before: State, after: State) -> Iterator[Change]:
    leavers = set(before.staying) - set(after.staying)
    if leavers and len(after.staying) < FEWEST_SEATS:
        yield "too_few_seats"
    elif leavers and after.phase in ("deal", "over"):
        yield "no_analyst"
    elif after.phase == "deal":
        yield "dealt_again"
    elif leavers and after.phase != "reveal":
        if before.analysts and not after.analysts and before.phase != "gather":
            yield "round_ends"
        is_scored = leavers.isdisjoint(flow.reveal(after).round.away)
        if after.round.operator in leavers:
            yield "operator_scored" if is_scored else "operator_not_scored"
        elif is_scored:
            yield "analyst_scored"
    if after.phase != "over" and leavers.intersection(before.operators_to_come):
        yield "own_round_dropped"
