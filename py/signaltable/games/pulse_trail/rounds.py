"""The record of a round, and what it scores."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from signaltable.games.pulse_trail.facts import PLACES, Packet, Route

AWARDS = (300, 200, 100)  # for solving on each pulse
PULSES = len(AWARDS)
OFFERED = 3

Unchosen: TypeAlias = Literal["time_out", "away"]
"""Why the Operator did not choose a pulse's packet."""


@dataclass(frozen=True)
class Attempt:
    seat: int
    route: Route | None = None  # None for a miss
    hits: int | None = None


@dataclass(frozen=True)
class Pulse:
    offered: tuple[Packet, ...]  # none if Open table's opinions took their place
    chosen: int
    timed_out: bool  # the first packet was sent because the Operator chose none
    attempts: tuple[Attempt, ...] = ()  # in the order made; never a bluff
    operator_away: bool = False  # they had left, so no time ran out

    @property
    def unchosen(self) -> Unchosen | None:
        return "away" if self.operator_away else "time_out" if self.timed_out else None

    @property
    def packet(self) -> Packet:
        return self.offered[self.chosen] if self.offered else ()


@dataclass(frozen=True)
class Pauses:
    """How often a seat covered its screen with the clock running, and for how long in all."""

    seat: int
    count: int = 0
    seconds: int = 0


@dataclass(frozen=True)
class Round:
    operator: int
    panel: tuple[str, ...] = ()
    route: Route = ()
    pulses: tuple[Pulse, ...] = ()  # those published
    pauses: tuple[Pauses, ...] = ()  # of the seats that paused
    points: tuple[int, ...] = ()  # by seat, from the reveal on
    away: tuple[int, ...] = ()  # the seats that the points leave out

    @property
    def packets(self) -> tuple[Packet, ...]:
        return tuple(pulse.packet for pulse in self.pulses)

    @property
    def solved(self) -> dict[int, int]:
        """For each seat that has solved, the index of the pulse on which it did."""
        return {
            attempt.seat: index
            for index, pulse in enumerate(self.pulses)
            for attempt in pulse.attempts
            if attempt.hits == PLACES
        }

    def attempts_of(self, seat: int) -> tuple[Attempt, ...]:
        """One for each pulse, until the seat solved or left."""
        return tuple(attempt for pulse in self.pulses for attempt in pulse.attempts if attempt.seat == seat)

    def pauses_of(self, seat: int) -> Pauses:
        return next((pauses for pauses in self.pauses if pauses.seat == seat), None) or Pauses(seat)

    def with_attempt(self, attempt: Attempt) -> "Round":
        *earlier, pulse = self.pulses
        return replace(self, pulses=(*earlier, replace(pulse, attempts=(*pulse.attempts, attempt))))

    def with_pause(self, seat: int, seconds: int) -> "Round":
        so_far = self.pauses_of(seat)
        others = (pauses for pauses in self.pauses if pauses.seat != seat)
        return replace(self, pauses=(*others, Pauses(seat, so_far.count + 1, so_far.seconds + seconds)))

    def has_earned(self, seat: int) -> bool:
        """Whether an Analyst has solved, or the Operator was there when a packet was sent."""
        if seat == self.operator:
            return not all(pulse.operator_away for pulse in self.pulses)
        return seat in self.solved

    def scored(self, seats: int, away: tuple[int, ...]) -> "Round":
        solved = self.solved
        analysts = (seat for seat in range(seats) if seat != self.operator and seat not in away)
        points = {seat: AWARDS[solved[seat]] if seat in solved else 0 for seat in analysts}
        if points and self.operator not in away:
            points[self.operator] = _median(sorted(points.values()))
        return replace(self, points=tuple(points.get(seat, 0) for seat in range(seats)), away=away)


def _median(ranked: list[int]) -> int:
    return (ranked[(len(ranked) - 1) // 2] + ranked[len(ranked) // 2]) // 2
