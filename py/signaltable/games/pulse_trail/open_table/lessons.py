"""The practice, on Pulse Trail's own deals: a round at the table, then one as the Operator."""

from signaltable.core.actions import Action
from signaltable.core.lesson import PUPIL, Lesson
from signaltable.core.players import Player, Players
from signaltable.games.pulse_trail.actions import Offer, Publish
from signaltable.games.pulse_trail.lessons import DEALS, OFFERS
from signaltable.games.pulse_trail.open_table.actions import DealRound, LockIn
from signaltable.games.pulse_trail.open_table.options import Options
from signaltable.games.pulse_trail.open_table.state import State
from signaltable.games.pulse_trail.routes import left_by, listed

_OPERATORS = (1, PUPIL)  # by round


def lessons(pupil: Player, tutors: Players) -> tuple[Lesson, ...]:
    return (Lesson((pupil, tutors[0]), Options(tempo="relaxed"), _chance, _tutor_move, _is_done),)


def _chance(state: State) -> Action | None:
    number = len(state.past)
    if state.phase == "deal" and number < len(DEALS):
        return DealRound(state.key, _OPERATORS[number], *DEALS[number])
    return Offer(state.key, OFFERS[number][len(state.round.pulses)]) if state.phase == "offer" else None


def _tutor_move(state: State) -> Action:
    """Its first attempt is wrong, so that the pupil has one to choose the second packet by."""
    round_ = state.round
    if state.phase == "choose":
        return Publish(state.key, 0)
    if round_.attempts:
        return LockIn(state.key, round_.route)
    return LockIn(
        state.key, next(route for route in listed(left_by(round_.packets)) if route != round_.route)
    )


def _is_done(state: State) -> bool:
    return len(state.past) == len(DEALS) and state.phase != "reveal"
