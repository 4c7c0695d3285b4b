"""The reveal: the route, the packets that were sent, every attempt and every award, on one screen.

The packets that were passed over are in the debrief, one tap away.
"""

from signaltable.core.players import Players
from signaltable.games.pulse_trail.draft import Draft
from signaltable.games.pulse_trail.honours import BOLD_ODDS, longest_shot
from signaltable.games.pulse_trail.rounds import PULSES, Pulse, Round
from signaltable.games.pulse_trail.routes import left_by
from signaltable.games.pulse_trail.view import View
from signaltable.session.model import MatchModel
from signaltable.ui import tags as h
from signaltable.ui.cards import card_name
from signaltable.ui.context import cached
from signaltable.ui.controls import action_bar, button, icon_button
from signaltable.ui.icons import icon
from signaltable.ui.language import _, ngettext, pgettext
from signaltable.ui.people import who
from signaltable.ui.pulse_trail import parts
from signaltable.ui.pulse_trail.facts import Panel, facts
from signaltable.ui.pulse_trail.parts import ScreenName
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node

_MAX_ROOMY_ROWS = 6
# Seconds: when the earliest solver is shown, how long before that the latest may be, and the longest gap.
_LAST_MOMENT, _ALL_MOMENTS, _LONGEST_GAP = 3.3, 1.4, 0.7
_LONGEST_LIST_OF_NAMES = 32  # letters


def reveal(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    view, status = model.view, model.status
    round_ = view.past[-1]
    hold = button("hold", _("Pause"), icon="pause", look="collapsible")
    if status.held:
        hold = button("resume", pgettext("after a pause", "Resume"), icon="play", look="collapsible")
    controls = [
        debrief_button(len(view.past) - 1),
        view.awaits_leavers and button("menu", _("Bring someone back"), icon="log-in", look="collapsible"),
        (model.limit is not None or bool(status.held and status.phones)) and hold,
    ]
    go_on = button(
        "continue",
        _("Final score") if view.awaits_leavers else _("Continue"),
        icon="arrow-right",
        look="primary",
        disabled=not status.min_wait_elapsed,
    )
    if model.holder is not None:
        controls, go_on = [], None
    hint = _(
        "Solving on pulse 1, 2 or 3 scores 300, 200 or 100. The Operator gets the Analysts’ middle score."
    )
    return Screen(
        "reveal",
        _("Reveal"),
        _summary(view.past, parts.seats(view), controls, go_on, model.holder),
        parts.round_title(view.round, view.rounds),
        hint="" if _crowded(view.players) else hint,
        spoken=_("The route") + ": " + ", ".join(card_name(round_.panel[card]) for card in round_.route),
        cue="reveal",
        event=round_,
    )


def past_round(view: View, index: int) -> Screen[ScreenName]:
    controls = [
        icon_button("tab", "chevron-left", _("Previous round"), arg=f"round:{index - 1}", disabled=not index),
        icon_button(
            "tab",
            "chevron-right",
            _("Next round"),
            arg=f"round:{index + 1}",
            disabled=index == len(view.past) - 1,
        ),
        debrief_button(index),
    ]
    close = button("tab", _("Close"), icon="x", look="primary")
    body = _summary(view.past[: index + 1], parts.seats(view), controls, close)
    return Screen("past-round", _("Past rounds"), body, parts.round_title(index + 1, view.rounds))


def debrief_button(index: int) -> Node:
    return button("tab", _("Debrief"), arg=f"debrief:{index}", icon="chart-line", look="collapsible")


def _summary(
    past: tuple[Round, ...], players: Players, controls: Node, main: Node, own: int | None = None
) -> Node:
    """Of the last round in `past`. On a phone, the holder's `own` row comes first."""
    round_, totals = past[-1], tuple(map(sum, zip(*(each.points for each in past), strict=True)))
    style = f"--rows:{len(players) - 1};--pulses:{len(round_.pulses)}"
    return h.div(class_=["round-summary", "crowded" if _crowded(players) else "roomy"], style=style)[
        parts.route_line(round_.route, round_.panel),
        _results(round_, players, totals, own),
        _best_line(round_, players),
        action_bar(controls, main),
    ]


def _best_line(round_: Round, players: Players) -> Node:
    best = longest_shot([round_])
    if best is None:
        left = left_by(round_.packets).bit_count()
        text = ngettext(
            "Nobody got it. The clues left {n} route.", "Nobody got it. The clues left {n} routes.", left
        )
    elif best.figure >= BOLD_ODDS:
        text = _(
            "The boldest guess: {name}, at 1 chance in {n}.", name=_names(best.seats, players), n=best.figure
        )
    elif best.figure > 1:
        text = _("A coin toss: {name}, at 1 chance in 2.", name=_names(best.seats, players))
    else:
        text = _("Pure logic: {name} had only this route left.", name=_names(best.seats, players))
    return h.p(".best-line")[icon("sparkles"), h.span[text]]


def _names(seats: tuple[int, ...], players: Players) -> str:
    """Or their number, where so many names would not fit."""
    names = ", ".join(players[seat].title for seat in seats)
    fits = len(seats) == 1 or len(names) <= _LONGEST_LIST_OF_NAMES
    return names if fits else ngettext("{n} Analyst", "{n} Analysts", len(seats))


def _crowded(players: Players) -> bool:
    return len(players) > _MAX_ROOMY_ROWS


@cached
def _results(round_: Round, players: Players, totals: tuple[int, ...], own: int | None) -> Node:
    operator, seats, solved = round_.operator, len(players), round_.solved
    ranked = sorted(
        ((operator + step) % seats for step in range(1, seats)), key=lambda seat: solved.get(seat, PULSES)
    )
    gap = min(_LONGEST_GAP, _ALL_MOMENTS / max(1, len(solved) - 1))
    head = h.tr(".operator-row")[
        _who(round_, players, operator),
        [_sent(pulse, number, round_.panel) for number, pulse in enumerate(round_.pulses, 1)],
        _award(round_, operator, totals),
    ]
    rows = [
        h.tr(
            class_={"solver": seat in solved, "own-row": seat == own},
            style=f"--moment:{_LAST_MOMENT - gap * ranked.index(seat):.2f}s" if seat in solved else None,
        )[_who(round_, players, seat), _attempts(round_, seat), _award(round_, seat, totals)]
        for seat in sorted(ranked, key=lambda seat: seat != own)
    ]
    return h.table(".results", aria_label=_("Reveal"))[h.tbody[head, rows]]


def _who(round_: Round, players: Players, seat: int) -> Node:
    pauses = round_.pauses_of(seat)
    label = _("Paused for {n} s", n=pauses.seconds)
    return h.th(scope="row", style=f"--letters:{len(players[seat].title)}")[
        who(players[seat]),
        seat == round_.operator and parts.operator_mark(),
        pauses.count > 0
        and h.small(".pause-length", role="img", aria_label=label, title=label)[
            icon("pause"), _("{n} s", n=pauses.seconds)
        ],
    ]


def _sent(pulse: Pulse, number: int, panel: Panel) -> Node:
    why = {"time_out": _("Time ran out"), "away": _("No Operator"), None: ""}[pulse.unchosen]
    title = " · ".join(filter(None, (parts.pulse_title(number), why)))
    return h.td[h.span(".eyebrow")[title], facts(pulse.packet, panel, "diagram")]


def _attempts(round_: Round, seat: int) -> Node:
    attempts = round_.attempts_of(seat)
    return [
        h.td[
            index < len(attempts)
            and parts.attempt_line(attempts[index].route, attempts[index].hits, round_.panel)
        ]
        for index in range(len(round_.pulses))
    ]


def _award(round_: Round, seat: int, totals: tuple[int, ...]) -> Node:
    """The round's points, and the total after them. A place in a circle would read as one more count."""
    points, total = round_.points[seat], totals[seat]
    if seat in round_.away:
        return h.td(".award.zero")[h.small[_("Away")]]
    rank = 1 + sum(other > total for each, other in enumerate(totals) if each not in round_.away)
    label = _("Total: {n}. Place: {rank}.", n=total, rank=rank)
    leads = rank == 1 and total > 0
    return h.td(class_=["award", {"zero": not points}])[
        h.span(".gain")[f"+{points}"],
        h.span(class_=["new-total", {"leads": leads}], role="img", aria_label=label)[
            leads and icon("crown"), total
        ],
    ]
