"""A revealed round, explained: how the routes narrowed, and whether each attempt fitted what was known."""

from dataclasses import dataclass

from signaltable.games.pulse_trail.facts import Fact, Packet, Route
from signaltable.games.pulse_trail.rounds import Attempt, Round
from signaltable.games.pulse_trail.routes import COUNT, all_routes, counting, holds, left_by, only


@dataclass(frozen=True)
class Verdict:
    """How an attempt fitted what its seat knew. Except for a miss, one of `fact`, `count`, `odds` is set."""

    attempt: Attempt
    pulse: int | None = None  # the index of the pulse that `fact` or `count` came from
    fact: Fact | None = None  # the first published fact that it contradicted
    count: Attempt | None = None  # or else the seat's first earlier attempt whose count it contradicted
    odds: int | None = None  # or else it was one of this many routes that fitted all that the seat knew


@dataclass(frozen=True)
class Narrowing:
    left: frozenset[int]  # the routes open after this pulse, numbered 0 to 359
    would_leave: tuple[int, ...]  # how many routes each offered packet would have left
    verdicts: tuple[Verdict, ...]  # one for each attempt


@dataclass(frozen=True)
class Debrief:
    secret: int  # the route's number
    pulses: tuple[Narrowing, ...]


def debrief(round_: Round) -> Debrief:
    pulses = tuple(_narrowing(round_, index) for index in range(len(round_.pulses)))
    return Debrief(all_routes().index(round_.route), pulses)


def solutions(round_: Round) -> list[tuple[int, int]]:
    """Each seat that solved, with the number of routes that fitted all that it knew."""
    return [
        (attempt.seat, _verdict(round_, index, attempt, round_.route).odds or 1)
        for index, pulse in enumerate(round_.pulses)
        for attempt in pulse.attempts
        if attempt.route == round_.route
    ]


def _narrowing(round_: Round, index: int) -> Narrowing:
    pulse, earlier = round_.pulses[index], round_.packets[:index]
    left = left_by((*earlier, pulse.packet))
    return Narrowing(
        left=frozenset(number for number in range(COUNT) if left >> number & 1),
        would_leave=tuple(left_by((*earlier, packet)).bit_count() for packet in pulse.offered),
        verdicts=tuple(
            _verdict(round_, index, attempt, attempt.route) if attempt.route else Verdict(attempt)
            for attempt in pulse.attempts
        ),
    )


def _verdict(round_: Round, index: int, attempt: Attempt, route: Route) -> Verdict:
    return verdict(round_.packets[: index + 1], round_.attempts_of(attempt.seat)[:index], attempt, route)


def verdict(
    published: tuple[Packet, ...], before: tuple[Attempt, ...], attempt: Attempt, route: Route
) -> Verdict:
    """How the attempt's route fitted the packets published and the attempts made before it."""
    for pulse, packet in enumerate(published):
        for fact in packet:
            if not holds(fact, route):
                return Verdict(attempt, pulse, fact=fact)
    fitting = left_by(published)
    for pulse, earlier in enumerate(before):
        if earlier.route is not None and earlier.hits is not None:
            fitting &= counting(earlier.route, earlier.hits)
            if not fitting & only(route):
                return Verdict(attempt, pulse, count=earlier)
    return Verdict(attempt, odds=fitting.bit_count())
