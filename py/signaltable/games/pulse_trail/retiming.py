"""The host's changes of tempo, and of a seat's time, which Pulse Trail and Open table share."""

from signaltable.core.actions import SetTempo, SetTime
from signaltable.core.players import TIMES, Players, with_player
from signaltable.games.pulse_trail.options import TEMPOS, Tempo


def is_between_rounds(phase: str, pulse: int) -> bool:
    """From a reveal until the next round's first clues are sent."""
    return phase == "reveal" or (phase in ("choose", "opine") and pulse == 1)


def retimed(players: Players, tempo: Tempo, action: SetTempo | SetTime) -> tuple[Players, Tempo] | None:
    """The seats and the tempo after the action; None if it is not valid or would change nothing."""
    if isinstance(action, SetTempo):
        return next(((players, each) for each in TEMPOS if each == action.tempo != tempo), None)
    if action.seat not in range(len(players)) or action.time not in set(TIMES) - {players[action.seat].time}:
        return None
    return with_player(players, action.seat, time=action.time), tempo
