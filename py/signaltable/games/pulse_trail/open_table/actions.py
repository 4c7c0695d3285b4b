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
    hand: tuple[str, ...] = ()  # the Operator's opinions, by id; none in a round with facts only


@dataclass(frozen=True)
class Opine(Move):
    """The Operator's opinions: for each place, an index into the hand, or None."""

    laid: tuple[int | None, ...]
    timed_out: bool = False  # they were sent as they lay, however few


@dataclass(frozen=True)
class SkipOpinions(Move):
    """The table goes on without an Operator whose phone is lost, so the round has facts only."""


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
    *(DealRound, Opine, SkipOpinions, Offer, Publish, Ready, LockIn, Call, Continue, TimeOut, Pause),
    *(EndOnEqualRounds, SetTempo, SetTime),
)
