"""Routes, and the facts that can be told about them. Cards are panel indexes."""

from dataclasses import dataclass
from operator import eq
from typing import Literal, TypeAlias

CARDS = 6
PLACES = 4

Route: TypeAlias = tuple[int, ...]
Kind: TypeAlias = Literal["has", "lacks", "at", "not_at", "end", "middle", "before", "next_to", "apart"]

OF_ONE_CARD: tuple[Kind, ...] = ("has", "lacks", "end", "middle")
OF_A_PLACE: tuple[Kind, ...] = ("at", "not_at")
OF_TWO_CARDS: tuple[Kind, ...] = ("before", "next_to", "apart")


@dataclass(frozen=True)
class Fact:
    kind: Kind
    x: int
    y: int | None = None  # the other card, in "before", "next_to" and "apart"
    p: int | None = None  # the place, in "at" and "not_at"

    @property
    def well_formed(self) -> bool:
        if self.x not in range(CARDS):
            return False
        if self.kind in OF_TWO_CARDS:
            return self.y in range(CARDS) and self.y != self.x and self.p is None
        if self.kind in OF_A_PLACE:
            return self.y is None and self.p in range(PLACES)
        return self.kind in OF_ONE_CARD and self.y is None and self.p is None

    def as_list(self) -> list[str | int]:
        return [part for part in (self.kind, self.x, self.y, self.p) if part is not None]


Packet: TypeAlias = tuple[Fact, ...]


def is_panel(cards: tuple[str, ...]) -> bool:
    return len(cards) == len(set(cards)) == CARDS and all(cards)


def is_route(cards: Route) -> bool:
    return len(cards) == len(set(cards)) == PLACES and min(cards) >= 0 and max(cards) < CARDS


def hits(route: Route, attempt: Route) -> int:
    """How many cards stand in the right place."""
    return sum(map(eq, route, attempt))
