"""Actions, refusals, and the actions that every game answers."""

from dataclasses import dataclass

from signaltable.core.players import Strength


@dataclass(frozen=True)
class Action:
    """Something that happened: a move, a deal, a time-out. Its class name and fields are the save format."""


@dataclass(frozen=True)
class Refusal:
    """Why nothing changed. `cause` is a short snake_case code and never depends on a secret."""

    cause: str


@dataclass(frozen=True)
class HostAction(Action):
    """Asked for from the table's menu. `turn` is the key of the turn that it was asked in."""

    turn: str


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
