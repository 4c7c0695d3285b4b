"""Actions, refusals, and the actions that every game answers."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from signaltable.core.players import Strength

Cause_co = TypeVar("Cause_co", bound=str, covariant=True)


@dataclass(frozen=True)
class Action:
    """Something that happened: a move, a deal, a time-out. Its class name and fields are the save format."""


@dataclass(frozen=True)
class Refusal(Generic[Cause_co]):
    """Why nothing changed. Each game lists its causes in `causes.py`; a cause never depends on a secret."""

    cause: Cause_co


@dataclass(frozen=True)
class Move(Action):
    """An action that names the turn that it answers, so that a stale or repeated one can be refused."""

    turn: str  # the turn's key


@dataclass(frozen=True)
class HostAction(Move):
    """Asked for from the table's menu."""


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
class DealAgain(HostAction):
    """Someone saw the secret."""


@dataclass(frozen=True)
class EndEarly(HostAction):
    pass


HOST_ACTIONS: tuple[type[Action], ...] = (Leave, ComeBack, HandToBot, DealAgain, EndEarly)
