"""The practice: a round as an Analyst, then one as the Operator."""

from signaltable.core.actions import Action
from signaltable.core.lesson import Lesson
from signaltable.core.players import Player, Players
from signaltable.games.pulse_trail.actions import Deal, Enter, Offer, Order, Publish
from signaltable.games.pulse_trail.facts import Fact
from signaltable.games.pulse_trail.options import Options
from signaltable.games.pulse_trail.routes import all_routes, counting, left_by, only
from signaltable.games.pulse_trail.state import State

_KEY, _ROCKET, _LEMON, _GUITAR, _BALLOON, _MERMAID = range(6)
_ANCHOR, _CAKE, _CROWN, _TENT, _VIOLIN, _CACTUS = range(6)
DEALS = (
    (("key", "rocket", "lemon", "guitar", "balloon", "mermaid"), (_MERMAID, _GUITAR, _KEY, _ROCKET)),
    (("anchor", "cake", "crown", "tent", "violin", "cactus"), (_CROWN, _ANCHOR, _CACTUS, _CAKE)),
)
# By round and pulse. The tutor sends the first of each three, and its second pulse leaves one route.
OFFERS = (
    (
        (
            (Fact("at", _MERMAID, p=0), Fact("lacks", _BALLOON)),
            (Fact("has", _KEY), Fact("lacks", _LEMON)),
            (Fact("end", _ROCKET), Fact("middle", _GUITAR)),
        ),
        (
            (Fact("next_to", _GUITAR, _MERMAID), Fact("before", _KEY, _ROCKET)),
            (Fact("has", _ROCKET), Fact("middle", _KEY)),
            (Fact("lacks", _LEMON), Fact("not_at", _KEY, p=1)),
        ),
        (
            (Fact("at", _GUITAR, p=1), Fact("at", _ROCKET, p=3)),
            (Fact("at", _KEY, p=2),),
            (Fact("lacks", _LEMON),),
        ),
    ),
    (
        (
            (Fact("lacks", _TENT), Fact("not_at", _CROWN, p=3)),
            (Fact("at", _CROWN, p=0), Fact("next_to", _CACTUS, _CAKE)),
            (Fact("has", _ANCHOR), Fact("before", _CROWN, _CAKE)),
        ),
        (
            (Fact("lacks", _VIOLIN), Fact("end", _CROWN)),
            (Fact("middle", _CACTUS), Fact("has", _CAKE)),
            (Fact("at", _ANCHOR, p=1), Fact("at", _CAKE, p=3)),
        ),
        (
            (Fact("at", _CROWN, p=0), Fact("at", _CACTUS, p=2)),
            (Fact("lacks", _TENT), Fact("lacks", _VIOLIN)),
            (Fact("before", _CROWN, _ANCHOR), Fact("before", _CACTUS, _CAKE)),
        ),
    ),
)
_SOLVES_AMONG = {1: 12, 2: 1, 3: 2}  # by a tutor's seat, the most routes among which it finds the secret one


def lessons(pupil: Player, tutors: Players) -> tuple[Lesson, ...]:
    return (Lesson((pupil, *tutors), Options(tempo="relaxed"), _chance, _tutor_move, _is_done),)


def _chance(state: State) -> Action | None:
    number = len(state.past)
    if state.phase == "order":
        return Order((3, 0, 1, 2))  # the pupil sits on the first Operator's left, and is Operator next
    if state.phase == "deal" and number < len(DEALS):
        return Deal(state.key, *DEALS[number])
    return Offer(state.key, OFFERS[number][len(state.round.pulses)]) if state.phase == "offer" else None


def _tutor_move(state: State) -> Action:
    seat, round_ = state.actor, state.round
    assert seat is not None
    if state.phase == "choose":
        return Publish(state.key_of(seat), 0)
    left = left_by(round_.packets)
    for attempt in (each for pulse in round_.pulses for each in pulse.attempts if each.seat == seat):
        if attempt.route and attempt.hits is not None:
            left &= counting(attempt.route, attempt.hits)
    wrong = [route for route in all_routes() if left & only(route) and route != round_.route]
    solves = len(wrong) < _SOLVES_AMONG[seat]
    return Enter(
        state.key_of(seat), seat, round_.route if solves else wrong[(seat + state.pulse) % len(wrong)]
    )


def _is_done(state: State) -> bool:
    return len(state.past) == len(DEALS) and state.phase != "reveal"
