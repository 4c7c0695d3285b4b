"""The pieces that several of Open table's screens show."""

from typing import Literal, TypeAlias

from signaltable.core.players import Player
from signaltable.games.pulse_trail.facts import PLACES, Packet, Route
from signaltable.games.pulse_trail.open_table.draft import TableDraft
from signaltable.games.pulse_trail.open_table.rounds import TableAttempt
from signaltable.games.pulse_trail.open_table.view import View
from signaltable.games.pulse_trail.rounds import AWARDS, PULSES
from signaltable.session.model import MatchModel
from signaltable.ui import tags as h
from signaltable.ui.cards import mini, static_card
from signaltable.ui.context import current
from signaltable.ui.icons import Icon, icon
from signaltable.ui.language import _, ngettext
from signaltable.ui.people import avatar
from signaltable.ui.pulse_trail.facts import LETTERS, Panel, facts, sentence
from signaltable.ui.pulse_trail.parts import pulse_title, round_title
from signaltable.ui.tags import Node

Model: TypeAlias = MatchModel[View, TableDraft]
ScreenName: TypeAlias = Literal[
    "open-curtain",
    "open-operator",
    "open-clues",
    "open-attempt",
    "open-call",
    "open-count",
    "open-reveal",
    "open-waiting",
    "final",
]

TEAM_ICONS: tuple[Icon, ...] = ("sun", "moon")


def team_name(team: int) -> str:
    return (_("Team Sun"), _("Team Moon"))[team]


def team_badge(team: int) -> Node:
    return h.span(class_=["team-badge", "team-moon" if team else "team-sun"])[icon(TEAM_ICONS[team])]


def title(view: View) -> str:
    return team_name(view.team) if view.has_rivals else _("Open table")


def progress(view: View) -> str:
    return f"{round_title(view.round, view.rounds)} · {pulse_title(view.pulse)}"


def points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count)


def board(*content: Node, css: str = "") -> Node:
    """Around every screen of the table."""
    return h.div(class_=["open-table", css], data_many_hands=True)[content]


def face(player: Player) -> Node:
    return h.span(".who", role="img", aria_label=player.title, title=player.title)[avatar(player)]


def scoreboard(view: View, *, members: bool = False) -> Node:
    def side(team: int) -> Node:
        return h.li(class_={"playing": view.has_rivals and team == view.team})[
            view.has_rivals and team_badge(team),
            h.span(class_={"sr-only": view.has_rivals and not members})[
                team_name(team) if view.has_rivals else _("Score")
            ],
            members and h.span(".members")[[face(view.players[seat]) for seat in view.present(team)]],
            h.b[view.totals[team]],
        ]

    return h.ul(".team-scores", aria_label=_("Totals"))[[side(team) for team in range(len(view.teams))]]


def count(lit: int | None) -> Node:
    """The pips stand in a square, so that they cannot be read as places. None is a count not yet opened."""
    pips = h.span(".pip-square", aria_hidden="true")[
        [h.i(class_={"lit": n < (lit or 0)}) for n in range(PLACES)]
    ]
    label = h.span(".sr-only")[_("in the right place:"), " "]
    return h.span(class_=["pip-count", {"all-lit": lit == PLACES}])[
        pips, label, h.b["?" if lit is None else lit]
    ]


def missed() -> Node:
    return h.span(".attempt.missed")[icon("timer-off"), _("Miss")]


def attempt_line(attempt: TableAttempt, panel: Panel) -> Node:
    if attempt.route is None:
        return h.p(".table-attempt")[missed()]
    cards = [mini(panel[card], LETTERS[card]) for card in attempt.route]
    return h.p(".table-attempt")[h.span(".attempt")[cards], count(attempt.hits)]


def pulse_log(packets: tuple[Packet, ...], attempts: tuple[TableAttempt, ...], panel: Panel) -> Node:
    """A box for each pulse: its clues, then the attempt made on them or what solving on it would score."""

    def box(index: int) -> Node:
        heading = h.h3[icon("radio"), pulse_title(index + 1)]
        prize = h.b(".prize")[f"+{AWARDS[index]}"]
        if index >= len(packets):
            return h.li(".to-come")[heading, prize]
        is_open = index >= len(attempts)
        return h.li(class_={"current": is_open})[
            h.div(".pulse-head")[heading, prize if is_open else attempt_line(attempts[index], panel)],
            facts(packets[index], panel, "short"),
        ]

    return h.ol(".pulse-log", aria_label=_("Clue sets"), data_sent=str(len(packets)))[
        [box(index) for index in range(PULSES)]
    ]


def locked_route(route: Route, panel: Panel) -> Node:
    return h.ol(".route.locked-in", aria_label=_("The table’s attempt"))[placed_cards(route, panel)]


def placed_cards(route: Route, panel: Panel) -> Node:
    return [
        h.li[h.span(".place")[place + 1], static_card(panel[card], LETTERS[card])]
        for place, card in enumerate(route)
    ]


def far_side(model: Model, content: Node) -> Node:
    """Upside down along the top edge, for those who sit across the table."""
    if model.status.alone or current().mode == "watching":
        return None
    seconds = model.seconds is not None and h.b(".far-seconds")[_("{n} s", n=model.seconds)]
    return h.div(".far-side", aria_hidden="true")[content, seconds]


def clue_sentences(packets: tuple[Packet, ...], panel: Panel) -> Node:
    return [h.div[[h.p[sentence(fact, panel, short=True)] for fact in packet]] for packet in packets]


def attempt_cells(attempt: TableAttempt, route: Route, panel: Panel) -> Node:
    """The attempt's cards under the route's, each marked right or wrong."""
    if attempt.route is None:
        return h.div(".tried-cards")[missed()]
    return h.div(".tried-cards")[
        [
            h.span(class_={"well-placed": card == right})[
                mini(panel[card], LETTERS[card]),
                h.span(
                    role="img",
                    aria_label=_("In the right place") if card == right else _("Not in this place"),
                )[icon("check" if card == right else "x")],
            ]
            for card, right in zip(attempt.route, route, strict=True)
        ]
    ]
