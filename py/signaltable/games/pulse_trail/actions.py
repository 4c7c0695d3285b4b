"""What can happen in a match. These names and fields are the save format."""

from dataclasses import dataclass

from signaltable.core.actions import Action, HostAction, Move, SetTempo, SetTime
from signaltable.core.units import Seconds
from signaltable.games.pulse_trail.facts import Packet, Route


@dataclass(frozen=True)
class Order(Action):
    """The seats in the order in which they are Operator."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Deal(Move):
    panel: tuple[str, ...]
    route: Route


@dataclass(frozen=True)
class Offer(Move):
    packets: tuple[Packet, ...]


@dataclass(frozen=True)
class Publish(Move):
    packet: int


@dataclass(frozen=True)
class Ready(Move):
    """Ends the shared thinking time of the Brisk tempo early."""


@dataclass(frozen=True)
class Enter(Move):
    """An Analyst's attempt."""

    seat: int
    route: Route


@dataclass(frozen=True)
class Pass(Move):
    """A solved Analyst's bluff. The route is only shown back to them."""

    seat: int
    route: Route


@dataclass(frozen=True)
class HandOn(Move):
    """The Analyst has read their count."""


@dataclass(frozen=True)
class Reveal(Move):
    pass


@dataclass(frozen=True)
class Continue(Move):
    pass


@dataclass(frozen=True)
class TimeOut(Move):
    pass


@dataclass(frozen=True)
class Pause(Move):
    """The screen was covered for `seconds`. `count` numbers the seat's pauses in this round, from 1."""

    count: int
    seconds: Seconds


@dataclass(frozen=True)
class StepAway(HostAction):
    """A seat leaves, and keeps what it has earned in this round. A logged `Leave` forfeits that."""

    seat: int


@dataclass(frozen=True)
class CallOff(HostAction):
    """An early end before any seat that could win has points: no winner."""


ACTIONS = (
    *(Order, Deal, Offer, Publish, Ready, Enter, Pass, HandOn, Reveal, Continue, TimeOut, Pause),
    *(StepAway, CallOff, SetTempo, SetTime),
)
