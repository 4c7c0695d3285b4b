"""The practice, on Pulse Trail's own deals: a round at the table, then one as the Operator."""

from random import Random

from signaltable.core.actions import Action
from signaltable.core.lesson import PUPIL, Lesson
from signaltable.core.players import Player, Players
from signaltable.games.pulse_trail.actions import Offer, Publish
from signaltable.games.pulse_trail.bots import strongest
from signaltable.games.pulse_trail.lessons import DEALS
from signaltable.games.pulse_trail.open_table.actions import DealRound, LockIn, Opine
from signaltable.games.pulse_trail.open_table.options import Options
from signaltable.games.pulse_trail.open_table.state import State
from signaltable.games.pulse_trail.open_table.weak_packets import weak_offer
from signaltable.games.pulse_trail.routes import left_by

_OPERATORS = (1, PUPIL)  # by round, like the hands
_HANDS = (
    ("seabed", "band", "race", "pillow", "hug", "warm"),
    ("sit-on", "king", "bookmark", "birthday", "upstairs", "tickle"),
)
_TUTORS_OPINIONS = (0, 1, None, 2)
_TUTORS_MISTAKE = (2, 3, 5, 1)  # the tent for the anchor, so that the pupil has an attempt to put right


def lessons(pupil: Player, tutors: Players) -> tuple[Lesson, ...]:
    options = Options("easy", "relaxed", opinions=True)
    return (Lesson((pupil, tutors[0]), options, _chance, _tutor_move, _is_done),)


def _chance(state: State) -> Action | None:
    number = len(state.past)
    if state.phase == "deal" and number < len(DEALS):
        return DealRound(state.key, _OPERATORS[number], *DEALS[number], _HANDS[number])
    if state.phase == "offer":
        return Offer(state.key, weak_offer(state.round, state.options.level, Random(0)))
    return None


def _tutor_move(state: State) -> Action:
    if state.phase == "opine":
        return Opine(state.key, _TUTORS_OPINIONS)
    if state.phase == "choose":
        return Publish(state.key, strongest(state.offered, left_by(state.round.packets)))
    return LockIn(state.key, state.round.route if state.round.attempts else _TUTORS_MISTAKE)


def _is_done(state: State) -> bool:
    return len(state.past) == len(DEALS) and state.phase != "reveal"
