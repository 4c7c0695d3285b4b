"""The pieces that several of Open table's screens show."""

from typing import Literal, TypeAlias

from signaltable.games.pulse_trail.facts import PLACES, Route
from signaltable.games.pulse_trail.open_table.draft import TableDraft
from signaltable.games.pulse_trail.open_table.rounds import TableAttempt
from signaltable.games.pulse_trail.open_table.view import View
from signaltable.games.pulse_trail.rounds import AWARDS
from signaltable.session.model import MatchModel
from signaltable.ui import tags as h
from signaltable.ui.cards import mini
from signaltable.ui.clock import clock
from signaltable.ui.context import current
from signaltable.ui.icons import Icon, icon
from signaltable.ui.language import _, ngettext
from signaltable.ui.pulse_trail.facts import LETTERS, Panel, sentence
from signaltable.ui.pulse_trail.open_table import opinions
from signaltable.ui.pulse_trail.parts import (
    attempt_line,
    avatar_only,
    board,
    published,
    pulse_title,
    round_title,
    route_cards,
)
from signaltable.ui.tags import Node

Model: TypeAlias = MatchModel[View, TableDraft]
ScreenName: TypeAlias = Literal[
    "open-curtain",
    "open-opinions",
    "open-operator",
    "open-clues",
    "open-attempt",
    "open-call",
    "open-count",
    "open-reveal",
    "open-waiting",
    "debrief",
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


def table_board(view: View, first: Node, *rest: Node, fresh: bool = False) -> Node:
    """The pulses, and what is in play. Opinions need more room, so `first` then stays with the pulses."""
    log, css = pulse_log(view, newest=fresh), "fresh-clues" if fresh else ""
    if view.opinions:
        return board(h.div(".in-play")[log, first], *rest, css=f"{css} opined opined-{view.pulse}")
    return board(log, first, *rest, css=css)


def screen(*content: Node) -> Node:
    """Around every screen of the table."""
    return h.div(".open-table", data_many_hands=True)[content]


def scoreboard(view: View, *, members: bool = False) -> Node:
    def side(team: int) -> Node:
        return h.li(class_={"marked": view.has_rivals and team == view.team})[
            view.has_rivals and team_badge(team),
            h.span(class_={"sr-only": view.has_rivals and not members})[
                team_name(team) if view.has_rivals else _("Score")
            ],
            members and [avatar_only(view.players[seat]) for seat in view.present(team)],
            h.b[view.totals[team]],
        ]

    return h.ul(".scores.team-scores", aria_label=_("Totals"))[
        [side(team) for team in range(len(view.teams))]
    ]


def count(lit: int) -> Node:
    """The pips stand in a square, so that they cannot be read as places."""
    pips = h.span(".pip-square", aria_hidden="true")[[h.i(class_={"lit": n < lit}) for n in range(PLACES)]]
    return h.span(".pip-count")[pips, h.span(".sr-only")[_("in the right place:"), " "], h.b[lit]]


def pulse_log(view: View, *, newest: bool = False) -> Node:
    """Each pulse has the attempt made on it, once that is counted, or else what solving on it would score."""
    if view.opinions and not counted(view):
        return None  # the opinions are all that is known, and take its room
    heads = [
        *(attempt_line(each.route, each.hits, view.panel) for each in counted(view)),
        *(h.b(".prize")[f"+{award}"] for award in AWARDS[len(counted(view)) :]),
    ]
    return published(view.packets, view.panel, heads, newest="short" if newest else None)


def counted(view: View) -> tuple[TableAttempt, ...]:
    return view.attempts[:-1] if view.phase == "call" else view.attempts


def locked_route(view: View) -> Node:
    route = view.attempts[-1].route
    return (
        route
        and h.div(class_=["locked-in", {"opined": bool(view.opinions)}])[
            opinions.over(view.opinions, route_cards(route, view.panel, _("The table’s attempt"))),
            h.p(".locked-stamp")[icon("lock"), _("Locked in")],
        ]
    )


def far_side(model: Model, content: Node, css: str = "") -> Node:
    """Upside down along the top edge, for those who sit across the table, where there is height to spare."""
    if model.status.alone or current().mode == "watching":
        return None
    strip = h.div(".far-side")[content, clock(model.seconds, model.limit)]
    return h.div(class_=["decoration", "far-edge", css], aria_hidden="true")[strip]


def far_clues(model: Model) -> Node:
    packets, panel = model.view.packets, model.view.panel
    said = [h.div[each] for each in reversed(opinions.numbered(model.view.opinions))]  # keeps their sides
    clues = [h.div[[h.p[sentence(fact, panel, short=True)] for fact in each]] for each in packets if each]
    if not said:
        return far_side(model, clues, f"packets-{len(clues)}")
    rows = h.div(".far-rows")[h.div[said], bool(clues) and h.div[clues]]
    return far_side(model, rows, f"packets-{max(2, len(packets))}")


def attempt_cells(attempt: TableAttempt, route: Route, panel: Panel) -> Node:
    """The attempt's cards under the route's, each marked right or wrong."""
    if attempt.route is None:
        return attempt_line(None, None, panel)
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
