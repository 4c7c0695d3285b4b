"""The turn that a match waits for, and its time limit."""

from signaltable.core.actions import Action
from signaltable.core.players import Seat
from signaltable.core.turns import Turn
from signaltable.core.units import Seconds
from signaltable.games.pulse_trail.actions import Pause, Publish, TimeOut
from signaltable.games.pulse_trail.open_table.actions import SkipOpinions
from signaltable.games.pulse_trail.open_table.state import Phase, State
from signaltable.games.pulse_trail.options import Tempo, own_limit
from signaltable.games.pulse_trail.turns import LONGEST_PAUSE

TIME_LIMITS: dict[Tempo, dict[Phase, int]] = {
    "classic": {"opine": 60, "choose": 20, "attempt": 60},
    "brisk": {"opine": 40, "choose": 20, "attempt": 30},
    "relaxed": {},
}


def time_limit(state: State) -> Seconds | None:
    """Of the open turn, by the time of the Operator or of the table."""
    usual = TIME_LIMITS[state.options.tempo].get(state.phase)
    if state.phase == "attempt":
        return own_limit(usual, state.attempt_time)
    return own_limit(usual, "usual" if state.operator is None else state.players[state.operator].time)


def turns(state: State) -> tuple[Turn, ...]:
    if state.phase == "over":
        return ()
    key, seconds = state.key, time_limit(state)
    seat = state.operator if state.phase in ("opine", "choose") else None
    turn = Turn(
        key,
        seat=seat,
        actor=_bot_on_the_table(state) if seat is None else seat,
        seconds=seconds,
        timeout=TimeOut(key) if seconds else None,
    )
    return (turn,)


def _bot_on_the_table(state: State) -> int | None:
    """Any hand may play the table's turn, so it has an actor only if nobody but bots is there to."""
    seats: tuple[int, ...] = ()
    if state.phase == "attempt":
        seats = (state.last_word,)
    elif state.phase == "call":
        seats = state.present(1 - state.round.team)
    return seats[0] if seats and all(state.players[seat].bot for seat in seats) else None


def stand_in(state: State, _seat: int) -> Action:
    """For an Operator whose phone is lost: no opinions, and the first packet."""
    return SkipOpinions(state.key) if state.phase == "opine" else Publish(state.key, 0)


def on_lift(state: State, seat: Seat | None, paused: Seconds | None) -> Pause | None:
    """The pause to log, or None if no clock was stopped, since the Operator then gained no time."""
    if paused is None or seat is None or not time_limit(state):
        return None
    return Pause(state.key, state.round.pauses + 1, Seconds(min(max(paused, 0), LONGEST_PAUSE)))
