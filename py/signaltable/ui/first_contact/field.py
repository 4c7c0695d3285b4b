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
from signaltable.ui.controls import scroller, tappable
from signaltable.ui.first_contact import parts
from signaltable.ui.first_contact.characters import alien
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node


class _CellModel(NamedTuple):
    cell: int
    card: str  # none in the dark
    colour: int | None  # of the alien that has it, or needs it
    delivered: bool
    wanted: bool  # needed by the alien whose message is being written
    turned: bool
    chosen: bool
    highlighted: bool  # the selected sign was the answer to a question with this card
    refused: bool  # it was brought in vain
    held: bool  # by the cousin, for the next question
    voters: tuple[Player, ...]


def field(
    view: View,
    *,
    turned: tuple[int, ...] = (),
    chosen: tuple[int, ...] = (),
    highlighted: tuple[int, ...] = (),
    refused: tuple[int, ...] = (),
    held: int | None = None,
    votes: tuple[Ballot, ...] = (),
    free: Container[int] | None = None,
    in_the_dark: bool = False,
) -> Node:
    """`free` are the cells that can be tapped. Without it the field has no buttons."""
    needs = {cell: colour for colour, cells in enumerate(view.needs) for cell in cells}
    wanted = view.wanted(view.mover) if view.phase == "message" else ()
    cards = []
    for cell in view.cells:
        card, owner = "" if in_the_dark else view.field[cell], view.markers[cell]
        model = _CellModel(
            cell,
            card,
            needs.get(cell) if owner is None else view.aliens.index(owner),
            owner is not None,
            cell in wanted,
            cell in turned,
            cell in chosen,
            cell in highlighted,
            cell in refused,
            cell == held,
            tuple([view.players[vote.seat] for vote in votes if vote.cell == cell]),
        )
        cards.append(_static(model) if free is None else _pickable(model, cell in free))
    return scroller(_("The field"), h.div(".contact-field")[cards])  # a field of long words may not fit


@cached
def _static(model: _CellModel) -> Node:
    turned = model.turned and h.span(".sr-only")[_("in the question")]
    return h.div(class_=_classes(model), data_place=place(model.cell))[_face(model), _marks(model), turned]


@cached
def _pickable(model: _CellModel, free: bool) -> Node:
    content = [_face(model), _marks(model)]
    pressed = model.turned or model.chosen
    return tappable(
        "cell",
        model.cell,
        _classes(model),
        content,
        pressed=pressed,
        disabled=not free,
        data_place=place(model.cell),
    )


def _face(model: _CellModel) -> Node:
    return (
        face(model.card)
        if model.card
        else h.span(".sr-only")[_("{place}, in the dark", place=place(model.cell))]
    )


def _classes(model: _CellModel) -> str:
    flags = {
        "delivered": model.delivered,
        "wanted": model.wanted,
        "turned": model.turned,
        "voted-for": model.chosen,
        "highlighted": model.highlighted,
        "struck": model.refused,
        "text-only": bool(model.card) and not deck.has_picture(model.card),
        "in-the-dark": not model.card,
    }
    colour = [] if model.colour is None else [COLOURS[model.colour]]
    return " ".join(["card", *colour, *(name for name, on in flags.items() if on)])


def _marks(model: _CellModel) -> Node:
    marks: list[Node] = []
    if model.colour is not None:
        marks.append(parts.card_marker(model.colour, model.delivered))
    if model.chosen:
        marks.append(h.span(".cell-badge")[icon("check")])
    elif model.held:
        marks.append(
            h.span(".cell-holder", role="img", aria_label=_("the cousin holds it"))[alien(1, "glad")]
        )
    if model.refused:
        marks.append(h.span(".cell-refused", role="img", aria_label=_("not delivered"))[icon("x")])
    if model.voters:
        marks.append(h.span(".cell-voters")[map(parts.named_avatar, model.voters)])
    return marks
