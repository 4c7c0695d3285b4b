"""Where a tap leads. Handlers return one of these, and only `Shell` changes the stack of places."""

from typing import NamedTuple, TypeAlias

from signaltable.shell.places import Place
from signaltable.storage.saves import Save


class Stay(NamedTuple):
    """Remain on this screen, with `place` as its contents."""

    place: Place


class Open(NamedTuple):
    """Open a screen over this one."""

    place: Place


class Back(NamedTuple):
    steps: int = 1


class Jump(NamedTuple):
    """Close every screen, a match too, and open these over Home."""

    places: tuple[Place, ...] = ()


class Play(NamedTuple):
    """Close every screen, and then open this match."""

    save: Save
    resumed: bool
    under: Place | None = None  # a screen to open over it


Navigation: TypeAlias = Stay | Open | Back | Jump | Play
