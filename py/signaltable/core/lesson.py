"""One part of a guided practice: a real match on a fixed deal, whose other seats follow a script."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from signaltable.core.actions import Action
from signaltable.core.players import Players

PUPIL = 0  # the seat


@dataclass(frozen=True)
class Lesson:
    """Its functions are given the state."""

    players: Players
    options: Any
    chance: Callable[[Any], Action | None]  # in place of `Game.chance`
    tutor_move: Callable[[Any], Action]  # in place of `Bots.move`
    done: Callable[[Any], bool]
    # If the pupil's last move missed the point, its type. Once they have seen why, it is taken back.
    missed: Callable[[Any], type[Action] | None] = lambda _state: None
