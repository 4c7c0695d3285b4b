"""The pieces that several of Pulse Trail's screens show."""

import htpy as h
from htpy import Node

from signaltable.core.players import Players
from signaltable.games.pulse_trail.facts import CARDS, PLACES, Packet, Route
from signaltable.games.pulse_trail.rounds import PULSES, Attempt
from signaltable.games.pulse_trail.view import View
from signaltable.ui.ambient import remembered
from signaltable.ui.cards import mini, still_card
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.people import who
from signaltable.ui.pulse_trail.facts import LETTERS, Panel, facts


def progress(view: View) -> str:
    return f"{round_title(view.round, view.rounds)} · {pulse_title(view.pulse)}"


def round_title(number: int, rounds: int) -> str:
    return _("Round {n} of {all}", n=number, all=rounds)


def pulse_title(number: int) -> str:
    return _("Pulse {n}", n=number)


@remembered
def panel_cards(panel: Panel) -> Node:
    return h.section(".deal", aria_label=_("The panel"))[
        [still_card(*card) for card in zip(panel, LETTERS, strict=False)]
    ]


@remembered
def route_cards(route: Route, panel: Panel) -> Node:
    """The route in order, and beside it the two cards that are not in it."""
    places = [
        h.li[h.span(".place")[place + 1], still_card(panel[card], LETTERS[card])]
        for place, card in enumerate(route)
    ]
    spare = [still_card(panel[card], LETTERS[card]) for card in range(CARDS) if card not in route]
    return h.section(".route-line")[
        h.ol(".route", aria_label=_("The route"))[places],
        h.div(".spare")[h.p(".eyebrow")[_("Not in the route")], spare],
    ]


@remembered
def published(packets: tuple[Packet, ...], panel: Panel, *, newest: bool = False) -> Node:
    """A place for each pulse. With `newest`, the last packet is large, to be read aloud."""

    def place(index: int) -> Node:
        title = h.h3(".eyebrow")[icon("radio"), pulse_title(index + 1)]
        if index >= len(packets):
            return h.li(".packet.silent")[title]
        return h.li(class_=["packet", {"newest": newest and index == len(packets) - 1}])[
            title, facts(packets[index], panel)
        ]

    return h.ol(".packets", aria_label=_("Packets"))[[place(index) for index in range(PULSES)]]


@remembered
def attempt_line(attempt: Attempt, panel: Panel) -> Node:
    if attempt.route is None:
        return h.span(".attempt.missed")[icon("timer-off"), _("Miss")]
    cards = [mini(panel[card], LETTERS[card]) for card in attempt.route]
    return h.span(class_=["attempt", {"solved": attempt.hits == PLACES}])[
        cards, h.b(".hits")[h.span(".sr-only")[_("in the right place:"), " "], attempt.hits]
    ]


@remembered
def totals(players: Players, scores: tuple[int, ...], operator: int | None) -> Node:
    return h.ul(class_=["scores", {"crowded": len(players) > 6}], aria_label=_("Totals"))[
        [
            h.li(class_={"marked": seat == operator})[
                who(player), seat == operator and operator_mark(), h.b[scores[seat]]
            ]
            for seat, player in enumerate(players)
        ]
    ]


def operator_mark() -> Node:
    return h.span(".operator-mark", role="img", aria_label=_("Operator"))[icon("radio")]
