"""The pieces that several of Pulse Trail's screens show."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, TypeAlias

from signaltable.core.players import Player, Players
from signaltable.games.pulse_trail.facts import CARDS, PLACES, Packet, Route
from signaltable.games.pulse_trail.rounds import PULSES, Unchosen
from signaltable.games.pulse_trail.view import View
from signaltable.ui import tags as h
from signaltable.ui.cards import card_name, chip, mini, static_card, width
from signaltable.ui.clock import URGENT
from signaltable.ui.context import cached
from signaltable.ui.controls import button
from signaltable.ui.icons import Icon, icon
from signaltable.ui.language import _
from signaltable.ui.people import avatar, time_mark, who
from signaltable.ui.pulse_trail.facts import LETTERS, Form, Panel, facts
from signaltable.ui.tags import Node

ScreenName: TypeAlias = Literal[
    "table",
    "operator",
    "analyst",
    "result",
    "reveal",
    "past-round",
    "debrief",
    "final",
    "operator-waiting",
    "analyst-waiting",
]

_LONGEST_IN_LARGE_TYPE = 12  # letters
_MAX_NAME_LETTERS = 84  # in all names together; above this the totals show only avatars
_MOST_HONOURED_NAMES = 4
_FLAT_LINE = h.svg(".flat-line", viewBox="0 0 100 20", preserveAspectRatio="none", aria_hidden="true")[
    h.path(d="M0 11H38l3-3 3 5 4-11 4 16 3-9 3 2H100")
]


def board(aside: Node, *rest: Node, css: str = "") -> Node:
    """A turn's screen. `aside` is what is known so far, and stands beside the rest where height is short."""
    return h.div(class_=["board", css])[aside, h.div(".in-play")[rest]]


def prompt(text: str) -> Node:
    return h.h2(".prompt")[text]


def progress(view: View) -> str:
    return f"{round_title(view.round, view.rounds)} · {pulse_title(view.pulse)}"


def seats(view: View) -> Players:
    """One that has come back is not drawn as away, though it plays only from the next round."""
    return tuple(
        replace(player, away=False) if seat in view.returning else player
        for seat, player in enumerate(view.players)
    )


def confirm_button(text: str, symbol: Icon, seconds: int | None, *, ready: bool) -> Node:
    """It calls out in the last seconds, because a choice that is not confirmed in time is lost."""
    hurry = ready and seconds is not None and seconds <= URGENT
    text, look = (_("Confirm now!"), "primary big hurry") if hurry else (text, "primary big")
    return button("confirm", text, icon=symbol, look=look, disabled=not ready)


def round_title(number: int, rounds: int) -> str:
    return _("Round {n} of {all}", n=number, all=rounds)


def pulse_title(number: int) -> str:
    return _("Pulse {n}", n=number)


@cached
def panel_cards(panel: Panel) -> Node:
    return h.section(".panel-cards", aria_label=_("The panel"))[
        [static_card(*card) for card in zip(panel, LETTERS, strict=False)]
    ]


def route_cards(route: Route, panel: Panel, label: str = "", under: Sequence[Node] = ()) -> Node:
    """`under` has a control for each place, and things can then be dropped on the places."""
    places = [
        h.li(data_drop=str(place) if under else None)[
            h.span(".place")[place + 1], static_card(panel[card], LETTERS[card]), under[place : place + 1]
        ]
        for place, card in enumerate(route)
    ]
    return h.ol(".route", aria_label=label or _("The route"))[places]


def route_line(route: Route, panel: Panel, under: Sequence[Node] = ()) -> Node:
    """The route in order, and the two cards that are not in it."""
    spare = [chip(panel[card], LETTERS[card]) for card in range(CARDS) if card not in route]
    return h.section(".route-line")[
        route_cards(route, panel, under=under), h.p(".spare")[h.span[_("Not in the route")], spare]
    ]


def published(
    packets: tuple[Packet, ...],
    panel: Panel,
    heads: Sequence[Node] = (),
    *,
    newest: Form | None = None,
    only_sent: bool = False,
    unchosen: Unchosen | None = None,
) -> Node:
    """A box for each pulse, with its packet and with its part of `heads`, such as the attempt made on it.

    With `newest`, the last packet is large and in that form, to be read aloud. The others are short, so that
    three packets fit the screen.
    """

    def box(index: int) -> Node:
        head = h.div(".packet-head")[h.h3[pulse_title(index + 1)], heads[index : index + 1]]
        if index >= len(packets):
            return h.li(".packet.unsent")[head, _FLAT_LINE]
        if not packets[index]:  # Open table's opinions, which have a place of their own
            return h.li(".packet.factless")[head]
        large = newest if index == len(packets) - 1 else None
        return h.li(class_=["packet", {"newest": large}])[
            head,
            facts(packets[index], panel, large or "short"),
            large and unchosen and _why(unchosen),
        ]

    return h.ol(class_=["packets", type_size(panel)], aria_label=_("Clue sets"), data_sent=str(len(packets)))[
        [box(index) for index in range(len(packets) if only_sent else PULSES)]
    ]


def _why(unchosen: Unchosen) -> Node:
    if unchosen == "away":
        return h.p(".note")[_("The Operator has left, so the first clue set was sent.")]
    return h.p(".note")[_("The Operator ran out of time, so the first clue set was sent.")]


def type_size(panel: Panel) -> str | None:
    """Return the CSS class that shrinks facts about cards with long names."""
    return "long-facts" if any(width(card_name(card)) > _LONGEST_IN_LARGE_TYPE for card in panel) else None


def attempt_line(route: Route | None, hits: int | None, panel: Panel) -> Node:
    """An attempt with no route is a miss."""
    if route is None:
        return h.span(".attempt.missed")[icon("timer-off"), _("Miss")]
    cards = [mini(panel[card], LETTERS[card]) for card in route]
    return h.span(class_=["attempt", {"solved": hits == PLACES}])[cards, hit_count(hits)]


def hit_count(hits: int | None) -> Node:
    return h.b(".hits", role="img", aria_label=_("In the right place: {n} of 4.", n=hits))[hits]


@cached
def totals(players: Players, scores: tuple[int, ...], operator: int | None) -> Node:
    named = sum(len(player.title) for player in players) <= _MAX_NAME_LETTERS

    return h.ul(class_=["scores", "totals", {"crowded": len(players) > 6}], aria_label=_("Totals"))[
        [
            h.li(class_={"marked": seat == operator})[
                who(player) if named else avatar_only(player),
                time_mark(player),
                seat == operator and operator_mark(),
                h.b[scores[seat]],
            ]
            for seat, player in enumerate(players)
        ]
    ]


def honour(symbol: Icon, title: str, seats: tuple[int, ...], players: Players, figure: str) -> Node:
    shown = who if len(seats) <= _MOST_HONOURED_NAMES else avatar_only
    return h.li[
        h.span(".eyebrow")[icon(symbol), title], [shown(players[seat]) for seat in seats], h.b[figure]
    ]


def avatar_only(player: Player) -> Node:
    """For where there is no room for the name."""
    return h.span(class_=["who", {"away": player.away}], title=player.title)[
        avatar(player), h.bdi(".sr-only")[player.title]
    ]


def operator_mark() -> Node:
    return h.span(".operator-mark", role="img", aria_label=_("Operator"))[icon("radio")]
