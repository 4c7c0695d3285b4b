"""The 5×5 field, with whatever a screen may show on it."""

from collections.abc import Container
from typing import NamedTuple

from signaltable import deck
from signaltable.core.players import Player
from signaltable.games.first_contact.history import Ballot
from signaltable.games.first_contact.options import COLOURS
from signaltable.games.first_contact.view import View, place
from signaltable.ui import tags as h
from signaltable.ui.cards import face
from signaltable.ui.context import cached
from signaltable.ui.controls import tappable
from signaltable.ui.first_contact import parts
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node


class _Spot(NamedTuple):
    cell: int
    card: str
    colour: int | None  # of the alien that has it, or needs it
    delivered: bool
    sought: bool  # needed by the alien whose message is being written
    turned: bool
    chosen: bool
    lit: bool  # answered by the sign in hand
    voters: tuple[Player, ...]


def field(
    view: View,
    *,
    turned: tuple[int, ...] = (),
    chosen: tuple[int, ...] = (),
    lit: tuple[int, ...] = (),
    votes: tuple[Ballot, ...] = (),
    free: Container[int] | None = None,
) -> Node:
    """`free` are the cells that can be tapped; without it the field is only to be looked at."""
    needs = {cell: colour for colour, cells in enumerate(view.needs) for cell in cells}
    sought = view.wanted(view.mover) if view.phase == "message" else ()
    cards = []
    for cell, (card, owner) in enumerate(zip(view.field, view.markers, strict=True)):
        spot = _Spot(
            cell,
            card,
            needs.get(cell) if owner is None else view.aliens.index(owner),
            owner is not None,
            cell in sought,
            cell in turned,
            cell in chosen,
            cell in lit,
            tuple([view.players[vote.seat] for vote in votes if vote.cell == cell]),
        )
        cards.append(_still(spot) if free is None else _pickable(spot, cell in free))
    return h.section(".contact-field", aria_label=_("The field"))[cards]


@cached
def _still(spot: _Spot) -> Node:
    turned = spot.turned and h.span(".sr-only")[_("in the question")]
    return h.div(class_=_classes(spot))[_face(spot.cell, spot.card), _marks(spot), turned]


@cached
def _pickable(spot: _Spot, free: bool) -> Node:
    content = [_face(spot.cell, spot.card), _marks(spot)]
    pressed = spot.turned or spot.chosen
    return tappable("cell", spot.cell, _classes(spot), content, pressed=pressed, disabled=not free)


def _classes(spot: _Spot) -> str:
    flags = {
        "delivered": spot.delivered,
        "sought": spot.sought,
        "turned": spot.turned,
        "voted-for": spot.chosen,
        "lit": spot.lit,
        "worded": not deck.has_picture(spot.card),
    }
    colour = [] if spot.colour is None else [COLOURS[spot.colour]]
    return " ".join(["card", *colour, *(name for name, on in flags.items() if on)])


@cached
def _face(cell: int, card: str) -> Node:
    return [h.span(".cell-place")[place(cell)], face(card)]


def _marks(spot: _Spot) -> Node:
    marks: list[Node] = []
    if spot.colour is not None:
        marks.append(parts.claim(spot.colour, spot.delivered))
    if spot.turned or spot.chosen:
        marks.append(h.span(".cell-badge")[icon("rotate-cw" if spot.turned else "check")])
    if spot.voters:
        marks.append(h.span(".cell-voters")[map(parts.named_avatar, spot.voters)])
    return marks
