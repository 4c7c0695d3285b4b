"""The record of a round, and what it scores."""

from dataclasses import dataclass
from typing import TypeAlias

from signaltable.games.pulse_trail.facts import PLACES, Packet, Route
from signaltable.games.pulse_trail.rounds import AWARDS, PULSES, Attempt, Pulse

HAND = 6
FEWEST_OPINIONS = 3

Opinions: TypeAlias = tuple[str | None, ...]
"""An id for each place, or None if the place was left empty."""


def right_call(with_opinions: bool) -> int:
    """What it scores."""
    return 25 if with_opinions else 50


@dataclass(frozen=True)
class TableAttempt(Attempt):
    """`seat` had the last word. `hits` is None for a miss, and until the count is opened."""

    call: int | None = None

    @property
    def is_called_right(self) -> bool:
        return self.call is not None and self.call == self.hits


@dataclass(frozen=True)
class Round:
    team: int
    operator: int | None = None  # None for the bot
    panel: tuple[str, ...] = ()
    route: Route = ()
    hand: tuple[str, ...] = ()  # none if the round has facts only
    opinions: Opinions = ()  # once they are sent
    with_opinions: bool = False  # the match is, even if this round is not
    pulses: tuple[Pulse, ...] = ()  # those published
    attempts: tuple[TableAttempt, ...] = ()  # by pulse
    pauses: int = 0  # how often the Operator covered the screen with the clock running
    paused_seconds: int = 0

    @property
    def packets(self) -> tuple[Packet, ...]:
        return tuple(pulse.packet for pulse in self.pulses)

    @property
    def chooser(self) -> int | None:
        """The Operator, unless the bot chose every packet."""
        return None if all(pulse.operator_away for pulse in self.pulses) else self.operator

    @property
    def award(self) -> int:
        return award(self.attempts)

    @property
    def call_points(self) -> int:
        return right_call(self.with_opinions) * sum(attempt.is_called_right for attempt in self.attempts)

    def points(self, team: int) -> int:
        return self.award if team == self.team else self.call_points


def award(attempts: tuple[TableAttempt, ...]) -> int:
    return AWARDS[len(attempts) - 1] if attempts and attempts[-1].hits == PLACES else 0


def no_attempt_follows(attempts: tuple[TableAttempt, ...]) -> bool:
    return award(attempts) > 0 or len(attempts) == PULSES
