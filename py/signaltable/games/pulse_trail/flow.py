"""How one phase leads to the next. Whoever calls these has checked that the step is legal."""

from dataclasses import replace
from operator import add

from signaltable.games.pulse_trail.rounds import PULSES, Attempt, Pulse, Round
from signaltable.games.pulse_trail.state import State


def next_round(state: State) -> State:
    if not state.operators_to_come:
        return finish(state, early=False)
    operator = state.operators_to_come[0]
    queue = tuple(seat for seat in state.queue if seat != operator)
    return await_deal(replace(_seat_returning(state), queue=queue), operator)


def await_deal(state: State, operator: int) -> State:
    return replace(
        state, phase="deal", round=Round(operator), offered=(), waiting=(), entered=(), stepped_away=()
    )


def publish(state: State, chosen: int, *, timed_out: bool) -> State:
    away = state.players[state.round.operator].away
    pulses = (*state.round.pulses, Pulse(state.offered, chosen, timed_out, operator_away=away))
    return replace(
        state,
        phase="think" if state.options.tempo == "brisk" else "attempt",
        round=replace(state.round, pulses=pulses),
        offered=(),
        waiting=state.analysts,
    )


def enter(state: State, attempt: Attempt) -> State:
    """The state after an Analyst's attempt. If they had solved, it is a bluff and is not recorded."""
    seat, round_ = attempt.seat, state.round
    if seat in round_.solved:
        attempt = Attempt(seat, attempt.route)
    else:
        round_ = round_.with_attempt(attempt)
    waiting = tuple([other for other in state.waiting if other != seat])
    entered = state.entered if state.players[seat].bot else (*state.entered, attempt)
    return _next_analyst(replace(state, round=round_, waiting=waiting, entered=entered))


def hand_on(state: State, seat: int) -> State:
    """The state after a seat has finished with this pulse."""
    entered = tuple([attempt for attempt in state.entered if attempt.seat != seat])
    return _next_analyst(replace(state, entered=entered))


def _next_analyst(state: State) -> State:
    if state.entered:
        return replace(state, phase="read")
    if all_solved(state) or (not state.waiting and len(state.round.pulses) == PULSES):
        return gather(state)
    return replace(state, phase="attempt" if state.waiting else "offer")


def all_solved(state: State) -> bool:
    solved = state.round.solved
    return all(seat in solved for seat in state.analysts)


def gather(state: State) -> State:
    return replace(state, phase="gather", offered=(), waiting=(), entered=())


def reveal(state: State) -> State:
    keeping = set(filter(state.round.has_earned, state.stepped_away))
    away = tuple(seat for seat, player in enumerate(state.players) if player.away and seat not in keeping)
    scored = state.round.scored(len(state.players), away)
    totals = tuple(map(add, state.totals, scored.points))
    return replace(state, phase="reveal", round=scored, past=(*state.past, scored), totals=totals)


def finish(state: State, *, early: bool) -> State:
    """The state at the end of the match. A round that was not revealed is dropped."""
    cleared = await_deal(_seat_returning(state), state.round.operator)
    return replace(cleared, phase="over", ended_early=early)


def _seat_returning(state: State) -> State:
    players = tuple(
        replace(player, away=False) if seat in state.returning else player
        for seat, player in enumerate(state.players)
    )
    return replace(state, players=players, returning=())
