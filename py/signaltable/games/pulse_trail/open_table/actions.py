"""What can happen in a match. These names and fields are the save format."""

from dataclasses import dataclass

from signaltable.core.actions import HostAction, Move, SetTempo, SetTime
from signaltable.games.pulse_trail.actions import Continue, Offer, Pause, Publish, Ready, TimeOut
from signaltable.games.pulse_trail.facts import Route


@dataclass(frozen=True)
class DealRound(Move):
    operator: int | None  # None for the bot that stands in when a team has one member
    panel: tuple[str, ...]
    route: Route


@dataclass(frozen=True)
class LockIn(Move):
    """The table's attempt."""

    route: Route


@dataclass(frozen=True)
class Call(Move):
    """The count that the rivals expect."""

    hits: int


@dataclass(frozen=True)
class EndOnEqualRounds(HostAction):
    """An early end without the round that only one team has had. A logged `EndEarly` counts that round."""


ACTIONS = (
    *(DealRound, Offer, Publish, Ready, LockIn, Call, Continue, TimeOut, Pause),
    *(EndOnEqualRounds, SetTempo, SetTime),
)
