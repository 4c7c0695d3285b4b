"""Actions, refusals, and the host's actions, which every game handles."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from signaltable.core.players import Strength, Time

Cause_co = TypeVar("Cause_co", bound=str, covariant=True)


@dataclass(frozen=True)
class Action:
    """Something that happened: a move, a deal, a time-out. Its class name and fields are the save format."""


@dataclass(frozen=True)
class Refusal(Generic[Cause_co]):
    """Why an action was refused. A game lists its causes in `causes.py`; none depends on a secret."""

    cause: Cause_co


@dataclass(frozen=True)
class Move(Action):
    """An action that names the turn that it answers, so that a stale or repeated one can be refused."""

    turn: str  # the turn's key


@dataclass(frozen=True)
class HostAction(Move):
    """An action chosen from the table's menu."""


@dataclass(frozen=True)
class Leave(HostAction):
    seat: int


@dataclass(frozen=True)
class ComeBack(HostAction):
    seat: int


@dataclass(frozen=True)
class HandToBot(HostAction):
    seat: int
    strength: Strength


@dataclass(frozen=True)
class TakeBack(HostAction):
    """A person takes a bot's seat."""

    seat: int


@dataclass(frozen=True)
class DealAgain(HostAction):
    """Someone saw the secret."""


@dataclass(frozen=True)
class EndEarly(HostAction):
    pass


@dataclass(frozen=True)
class SetTempo(HostAction):
    """This and `SetTime` are among the own actions of a game that `has_clocks`."""

    tempo: str


@dataclass(frozen=True)
class SetTime(HostAction):
    seat: int
    time: Time


HOST_ACTIONS: tuple[type[Action], ...] = (Leave, ComeBack, HandToBot, TakeBack, DealAgain, EndEarly)
