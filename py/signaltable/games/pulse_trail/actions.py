"""What can happen in a match. These names and fields are the save format."""

from dataclasses import dataclass

from signaltable.core.actions import Action
from signaltable.games.pulse_trail.facts import Packet, Route


@dataclass(frozen=True)
class Order(Action):
    """The seats in the order in which they are Operator."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Step(Action):
    """`turn` is the key of the turn that it answers."""

    turn: str


@dataclass(frozen=True)
class Deal(Step):
    panel: tuple[str, ...]
    route: Route


@dataclass(frozen=True)
class Offer(Step):
    packets: tuple[Packet, ...]


@dataclass(frozen=True)
class Publish(Step):
    packet: int


@dataclass(frozen=True)
class Ready(Step):
    """The table has thought enough."""


@dataclass(frozen=True)
class Enter(Step):
    """An Analyst's attempt."""

    seat: int
    route: Route


@dataclass(frozen=True)
class Pass(Step):
    """A solved Analyst's bluff. The route is only shown back to them."""

    seat: int
    route: Route


@dataclass(frozen=True)
class HandOn(Step):
    """The Analyst has read their count."""


@dataclass(frozen=True)
class Reveal(Step):
    pass


@dataclass(frozen=True)
class Continue(Step):
    pass


@dataclass(frozen=True)
class TimeOut(Step):
    pass


@dataclass(frozen=True)
class Pause(Step):
    """The screen was covered for `seconds`. `count` numbers the seat's pauses in this round, from 1."""

    count: int
    seconds: int


ACTIONS = (Order, Deal, Offer, Publish, Ready, Enter, Pass, HandOn, Reveal, Continue, TimeOut, Pause)
