"""The register of the ways to play. Each is a folder whose `game` module holds a `GAME`."""

from importlib import import_module
from typing import NamedTuple

from signaltable.core.game import AnyGame


class Entry(NamedTuple):
    # A variant has its own rules and save, in a folder inside its game's, and shares its tile and look.
    variant_of: str | None = None
    on_map_of: str | None = None  # the campaign whose map offers it, in place of set-up and the home screen


REGISTER = {
    "pulse_trail": Entry(),
    "open_table": Entry(variant_of="pulse_trail"),
    "first_contact": Entry(),
    "missions": Entry(variant_of="first_contact"),
    "daily": Entry(variant_of="first_contact", on_map_of="missions"),
}


def playable() -> tuple[str, ...]:
    return tuple(REGISTER)


def main_games() -> tuple[str, ...]:
    """Those that are no variants."""
    return tuple(name for name in REGISTER if base(name) == name)


def base(name: str) -> str:
    """The game that this is, or is a variant of."""
    return REGISTER.get(name, Entry()).variant_of or name


def ways_to_play(name: str) -> tuple[str, ...]:
    """The game that this is or is a variant of, and all its variants."""
    return tuple(each for each in REGISTER if base(each) == base(name))


def offering(name: str) -> str:
    """The way to play under which this one is offered: itself, or the campaign whose map it is on."""
    return REGISTER[name].on_map_of or name


def offered(name: str) -> tuple[str, ...]:
    """Those of `ways_to_play` that set-up and the home screen offer."""
    return tuple(each for each in ways_to_play(name) if offering(each) == each)


def action(name: str) -> str:
    """The `data-action` that chooses this way to play."""
    return "main-game" if base(name) == name else name.replace("_", "-")


def variant_chosen_by(tapped: str) -> str | None:
    return next((name for name in REGISTER if base(name) != name and action(name) == tapped), None)


def package(name: str) -> str:
    """Where it is under `games` and under `ui`."""
    return name if base(name) == name else f"{base(name)}.{name}"


def load(name: str) -> AnyGame:
    """The game of this name. It is imported only now, since every import delays the start."""
    if name not in REGISTER:
        raise LookupError(f"no game is called {name!r}")
    game: AnyGame = import_module(f"{__name__}.{package(name)}.game").GAME
    return game
