"""The turns that a match waits for, and their time limits."""

from signaltable.core.actions import Action
from signaltable.core.players import Seat, longest_time
from signaltable.core.turns import FollowUp, SimultaneousTurns, Turn
from signaltable.core.units import Seconds
from signaltable.games.pulse_trail.actions import HandOn, Pass, Pause, Publish, Reveal, TimeOut
from signaltable.games.pulse_trail.options import Tempo, own_limit
from signaltable.games.pulse_trail.state import ANALYSING, Phase, State

TIME_LIMITS: dict[Tempo, dict[Phase, int]] = {
    "classic": {"choose": 20, "attempt": 30, "reveal": 15},
    "brisk": {"choose": 20, "think": 20, "attempt": 15, "reveal": 15},
    "relaxed": {},
}
SHORTEST_REVEAL = 4
LONGEST_PAUSE = 365 * 24 * 3600


def time_limit(state: State, seat: int | None) -> Seconds | None:
    """Of a seat's turn or, for None, of the table's."""
    usual = TIME_LIMITS[state.options.tempo].get(state.phase_of(seat))
    return own_limit(usual, "usual" if seat is None else state.players[seat].time)


def turns(state: State) -> tuple[Turn, ...]:
    if state.phase == "over":
        return ()
    pulse = _pulse(state) if state.phase in ANALYSING else None
    return tuple(_turn(state, seat, pulse) for seat in state.actors or (None,))


def _turn(state: State, seat: int | None, pulse: SimultaneousTurns | None) -> Turn:
    key, phase = state.key_of(seat), state.phase_of(seat)
    # The rules still accept a time-out there, since saves of format 3 and before may hold one.
    seconds = None if state.awaits_leavers else time_limit(state, seat)
    return Turn(
        key,
        seat=seat,
        actor=seat,
        seconds=seconds,
        timeout=TimeOut(key) if seconds else None,
        min_wait=Seconds(SHORTEST_REVEAL if phase == "reveal" else 0),
        follow_up=FollowUp(HandOn(key), ends_when_covered=False) if phase == "read" else None,
        simultaneous=pulse,
    )


def _pulse(state: State) -> SimultaneousTurns:
    """Its clock is the longest of any Analyst's, solved or not, so that it tells nothing."""
    time = longest_time(state.players[seat].time for seat in state.analysts)
    seconds = own_limit(TIME_LIMITS[state.options.tempo].get("attempt"), time)
    return SimultaneousTurns(state.analysts, Turn(state.key_of(None), seconds=seconds))


def skip_among_bots(state: State) -> Action | None:
    """The only person has nobody to bluff to, so their pass is played for them."""
    people = [seat for seat, player in enumerate(state.players) if not (player.bot or player.away)]
    if len(people) != 1 or (seat := people[0]) not in state.actors or seat not in state.round.solved:
        return None
    if seat in state.waiting:
        return Pass(state.key_of(seat), seat, state.round.route)
    is_bluff = any(attempt.seat == seat and attempt.hits is None for attempt in state.entered)
    return HandOn(state.key_of(seat)) if is_bluff else None


def skip_on_phone(state: State, seat: int) -> Action | None:
    """On a phone nobody bluffs, and a count stays on screen without holding anyone up."""
    if seat in state.readers:
        return HandOn(state.key_of(seat))
    would_bluff = seat in state.actors and seat in state.round.solved
    return Pass(state.key_of(seat), seat, state.round.route) if would_bluff else None


def stand_in(state: State, seat: int) -> Action:
    """The first packet, or a miss. It is no time-out, since screens would then say that time ran out."""
    key = state.key_of(seat)
    return Publish(key, 0) if state.phase_of(seat) == "choose" else Pass(key, seat, state.round.route)


def unattended(state: State) -> Action | None:
    return Reveal(state.key) if state.phase == "gather" else None


def on_lift(state: State, seat: Seat | None, paused: Seconds | None) -> Pause | None:
    """The pause to log, or None if no clock was stopped, since the seat then gained no time."""
    if paused is None or not isinstance(seat, int) or not time_limit(state, seat):
        return None
    count = state.round.pauses_of(seat).count + 1
    return Pause(state.key_of(seat), count, Seconds(min(max(paused, 0), LONGEST_PAUSE)))
