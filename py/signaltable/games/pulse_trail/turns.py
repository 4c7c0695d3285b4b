"""What the tablet waits for, and for how long."""

from signaltable.core.turns import Turn
from signaltable.games.pulse_trail.actions import Pause, TimeOut
from signaltable.games.pulse_trail.options import Tempo
from signaltable.games.pulse_trail.state import Phase, State

CLOCKS: dict[Tempo, dict[Phase, int]] = {
    "classic": {"choose": 20, "attempt": 30, "reveal": 15},
    "brisk": {"choose": 20, "think": 20, "attempt": 15, "reveal": 15},
    "relaxed": {},
}
SHORTEST_REVEAL = 4
LONGEST_PAUSE = 365 * 24 * 3600


def clock(state: State) -> int | None:
    return CLOCKS[state.options.tempo].get(state.phase)


def turn(state: State) -> Turn | None:
    if state.phase == "over":
        return None
    key, actor, seconds = state.key, state.actor, clock(state)
    return Turn(
        key,
        seat=actor,
        actor=actor,
        seconds=seconds,
        timeout=TimeOut(key) if seconds else None,
        wait=SHORTEST_REVEAL if state.phase == "reveal" else 0,
        opens=state.phase == "read",
    )


def lifted(state: State, paused: int | None) -> Pause | None:
    """Only a seat whose clock was stopped has gained anything by pausing."""
    if paused is None or state.actor is None or not clock(state):
        return None
    count = state.round.pauses_of(state.actor).count + 1
    return Pause(state.key, count, min(max(paused, 0), LONGEST_PAUSE))
