"""Every question, answer, message, opened vote and look, as one reader understands them."""

from itertools import groupby

from signaltable.core.players import Player, Players
from signaltable.games.first_contact.history import Event, Message, NewField, Question
from signaltable.games.first_contact.view import View
from signaltable.ui import tags as h
from signaltable.ui.context import cached
from signaltable.ui.controls import button, scroller
from signaltable.ui.first_contact import long_lists, parts, signs
from signaltable.ui.first_contact.parts import Field
from signaltable.ui.first_contact.signs import ShownSign
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node

TAB = "history"


def is_open(tab: str) -> bool:
    return long_lists.name(tab) == TAB


def open_button() -> Node:
    return button("tab", _("History"), arg=TAB, icon="history", look="collapsible")


def close() -> Node:
    return button("tab", _("Close"), icon="x")


def history(view: View, tab: str) -> Node:
    """The history panel beside the field, newest first."""
    empty = h.p(".note")[_("Nothing has been asked yet.")]
    count, earlier = long_lists.shown(TAB, tab, len(view.history))
    entries = h.div[rounds(view, view.history[::-1][:count]) or empty, earlier]
    return scroller(_("History"), entries, css="list-panel")


def rounds(view: View, events: tuple[Event, ...]) -> list[Node]:
    return [
        h.div[
            h.h2(".eyebrow")[parts.round_title(number)],
            h.ol[(entry(view, event) for event in its_events)],
        ]
        for number, its_events in groupby(events, lambda event: event.round)
    ]


def entry(view: View, event: Event) -> Node:
    player, colour = view.players[event.seat], parts.colour_of(view, event.seat, event.round)
    if isinstance(event, Question):
        return _question(player, event.cells, signs.shown_sign(view, event.sign), view.field)
    if isinstance(event, Message):
        return _message(event, colour, signs.sentence(view, event.marks), view.players, view.field)
    if isinstance(event, NewField):
        return h.li(".entry")[
            parts.person(player, colour), icon("flag"), h.b[parts.field_title(event.number)]
        ]
    return _look(player, colour)


@cached
def _question(player: Player, cells: tuple[int, ...], answer: ShownSign, field: Field) -> Node:
    return h.li(".entry")[
        parts.person(player),
        h.div(".exchange")[parts.cards(field, cells), icon("arrow-right"), signs.line((answer,))],
    ]


@cached
def _message(
    message: Message, colour: int | None, words: tuple[ShownSign, ...], players: Players, field: Field
) -> Node:
    return h.li(".entry.sent-message")[
        parts.person(players[message.seat], colour),
        signs.line(words),
        bool(message.votes) and parts.votes(message, players, field, roomy=True),
    ]


def _look(player: Player, colour: int | None) -> Node:
    return h.li(".entry")[
        parts.person(player, colour), icon("eye"), h.span(".note")[_("checked their screen")]
    ]
