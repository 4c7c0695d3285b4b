"""The six cards with their marks, and the four places that an attempt is laid out in."""

from typing import NamedTuple, TypeAlias

from signaltable.games.pulse_trail.draft import Draft
from signaltable.ui import tags as h
from signaltable.ui.cards import card_name, face
from signaltable.ui.context import cached
from signaltable.ui.controls import tappable
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.pulse_trail.facts import LETTERS, Panel
from signaltable.ui.tags import Node

Places: TypeAlias = tuple[int | None, ...]


def cards(panel: Panel, draft: Draft, places: Places, *, done: bool = False) -> Node:
    def marks(index: int) -> _Marks:
        not_in = tuple(place for each, place in draft.not_here if each == index)
        return _Marks(index in draft.marks, not_in, draft.place)

    return h.section(".panel-cards.live", aria_label=_("The panel"))[
        [
            _card(
                card,
                index,
                places.index(index) if index in places else None,
                marks(index),
                selected=index == draft.card,
                done=done,
            )
            for index, card in enumerate(panel)
        ]
    ]


def slots(panel: Panel, draft: Draft, places: Places, label: str, *, done: bool = False) -> Node:
    filled = [
        _slot(
            place,
            card,
            panel,
            selected=place == draft.place,
            doubted=card in draft.marks or (card, place) in draft.not_here,
            done=done,
        )
        for place, card in enumerate(places)
    ]
    return h.ol(".route.slots", aria_label=label)[filled]


def selection_prompt(draft: Draft) -> str:
    """What to tap next if a place or a card is selected, or else nothing."""
    if draft.place is not None:
        return _("Place {n}: tap a card or a place. ✕ means “not here”.", n=draft.place + 1)
    return "" if draft.card is None else _("Now tap the place for this card.")


class _Marks(NamedTuple):
    crossed: bool
    not_in: tuple[int, ...]  # the places that the card is crossed out of
    place: int | None  # the selected place, which the card's ✕ is then about


@cached
def _card(card: str, index: int, place: int | None, marks: _Marks, *, selected: bool, done: bool) -> Node:
    not_in = (
        bool(marks.not_in)
        and h.span(
            ".not-in",
            role="img",
            aria_label=_("Not in place {places}", places=", ".join(str(n + 1) for n in marks.not_in)),
        )[icon("x"), ",".join(str(n + 1) for n in marks.not_in)]
    )
    content = [face(card, LETTERS[index]), place is not None and h.span(".place")[place + 1], not_in]
    if marks.place is None:
        label, crossed = _("Cross out: {card}", card=card_name(card)), marks.crossed
    else:
        label = _("Not in place {n}: {card}", n=marks.place + 1, card=card_name(card))
        crossed = marks.place in marks.not_in
    return h.div(class_=["pick", {"crossed": marks.crossed, "selected-card": selected}])[
        tappable(
            "card",
            index,
            "card",
            content,
            pressed=place is not None or selected,
            disabled=done,
            data_drag=str(index),
        ),
        tappable("mark", index, "cross", icon("x"), label=label, pressed=crossed),
    ]


@cached
def _slot(place: int, card: int | None, panel: Panel, *, selected: bool, doubted: bool, done: bool) -> Node:
    """`doubted` means that the card stands against one of the seat's own marks."""
    if card is None:
        label = _("Place {n}", n=place + 1)
        return h.li(data_drop=str(place))[
            tappable("slot", place, "empty-slot", place + 1, label=label, pressed=selected, disabled=done)
        ]
    content = face(panel[card], LETTERS[card])
    return h.li(data_drop=str(place), class_={"doubted": doubted})[
        h.span(".place")[place + 1, doubted and h.span(role="img", aria_label=_("Against your mark"))["!"]],
        tappable("slot", place, "card", content, pressed=selected, disabled=done, data_drag=str(card)),
    ]
