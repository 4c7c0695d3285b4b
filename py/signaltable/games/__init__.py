"""The games and their variants. Each is a folder whose `game` module holds a `GAME`."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from signaltable.core.game import AnyGame

NAMES = ("pulse_trail", "first_contact")
MISSIONS = "missions"
VARIANTS: dict[str, str] = {"open_table": "pulse_trail", MISSIONS: "first_contact"}
"""Each variant's game. It has its own rules and save, in that game's folder, and shares its tile and look."""
CHOSEN_IN_SETUP = ("open_table",)
"""The variants that their game's set-up offers beside the game itself."""
WITH_SETUP = (*NAMES, *CHOSEN_IN_SETUP)


def playable() -> tuple[str, ...]:
    return (*NAMES, *VARIANTS)


def base(name: str) -> str:
    """The game that this is, or is a variant of."""
    return VARIANTS.get(name, name)


def ways_to_play(name: str) -> tuple[str, ...]:
    """The game that this is or is a variant of, and then all its variants."""
    return (base(name), *(variant for variant, game in VARIANTS.items() if game == base(name)))


def package(name: str) -> str:
    """Where it is under `games` and under `ui`."""
    return f"{VARIANTS[name]}.{name}" if name in VARIANTS else name


def load(name: str) -> AnyGame:
    """The game of this name. It is imported only now, since every import delays the start."""
    if name not in playable():
        raise LookupError(f"no game is called {name!r}")
    game: AnyGame = import_module(f"{__name__}.{package(name)}.game").GAME
    return game
