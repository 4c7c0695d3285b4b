"""The games. Each is a folder whose `game` module holds a `GAME`."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from signaltable.core.game import AnyGame

NAMES = ("pulse_trail", "first_contact")


def load(name: str) -> AnyGame:
    """The game of this name. It is imported only now, since every import delays the start."""
    if name not in NAMES:
        raise LookupError(f"no game is called {name!r}")
    game: AnyGame = import_module(f"{__name__}.{name}.game").GAME
    return game
