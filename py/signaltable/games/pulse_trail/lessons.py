"""The practice: a round as an Analyst, then one as the Operator."""

from signaltable.core.game import Lesson
from signaltable.core.players import Player, Players
from signaltable.games.pulse_trail.actions import Order
from signaltable.games.pulse_trail.options import Options
from signaltable.games.pulse_trail.state import State


def lessons(pupil: Player, tutors: Players) -> tuple[Lesson, ...]:
    """The pupil sits on the first Operator's left, and is Operator next."""
    options = Options(level="easy", tempo="relaxed")
    return (Lesson((pupil, *tutors), options, _practised, opening=(Order((3, 0, 1, 2)),)),)


def _practised(state: State) -> bool:
    reveals_closed = len(state.past) - (state.phase == "reveal")
    return reveals_closed >= 2 or state.phase == "over"
