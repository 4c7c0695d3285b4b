"""The debrief: how the 360 routes narrowed, and whether each attempt was logical."""

from signaltable.core.players import Players
from signaltable.games.pulse_trail import debrief as study
from signaltable.games.pulse_trail.debrief import Narrowing, Verdict
from signaltable.games.pulse_trail.facts import hits
from signaltable.games.pulse_trail.rounds import Pulse, Round
from signaltable.games.pulse_trail.routes import COUNT
from signaltable.games.pulse_trail.view import View
from signaltable.ui import tags as h
from signaltable.ui.context import cached
from signaltable.ui.controls import action_bar, button
from signaltable.ui.icons import icon
from signaltable.ui.language import _, ngettext
from signaltable.ui.people import who
from signaltable.ui.pulse_trail import parts
from signaltable.ui.pulse_trail.facts import Panel, facts, sentence
from signaltable.ui.pulse_trail.parts import ScreenName
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node

_DOTS_PER_ROW = 30


def debrief(view: View, index: int) -> Screen[ScreenName]:
    on_show = view.phase == "reveal" and index == len(view.past) - 1
    body = page(view.past[index], view.players, back_to="" if on_show else f"round:{index}")
    return Screen("debrief", _("Debrief"), body, parts.round_title(index + 1, view.rounds))


def page(round_: Round, players: Players, opinions: tuple[str, ...] = (), *, back_to: str) -> Node:
    back = button("tab", _("Back"), arg=back_to, icon="arrow-left", look="primary")
    route = parts.route_line(round_.route, round_.panel)
    return [route, explained(round_, players, opinions), action_bar(far=back)]


@cached
def explained(round_: Round, players: Players, opinions: tuple[str, ...] = ()) -> Node:
    """With no players, the attempts are the whole table's. Opinions stand in for a pulse with no packets."""
    found = study.debrief(round_)
    before = [frozenset(range(COUNT)), *(step.left for step in found.pulses)]
    return h.div(".debrief")[
        [
            h.section(".panel")[
                h.h2(".eyebrow")[icon("radio"), parts.pulse_title(index + 1)],
                [_narrowed(before[index], step.left, found.secret), _packets(pulse, step, round_.panel)]
                if pulse.offered
                else [h.p[each] for each in opinions],
                h.ul(".verdicts")[[_verdict(verdict, round_.panel, players) for verdict in step.verdicts]],
            ]
            for index, (pulse, step) in enumerate(zip(round_.pulses, found.pulses, strict=True))
        ]
    ]


def _narrowed(before: frozenset[int], left: frozenset[int], secret: int) -> Node:
    routes = ngettext("{n} route by the clues", "{n} routes by the clues", len(left))
    return [
        h.p(".narrowed")[h.span[len(before)], icon("arrow-right"), h.b[routes]],
        _dots(before, left, secret),
    ]


def _dots(before: frozenset[int], left: frozenset[int], secret: int) -> Node:
    """Draw a dot for each route: ruled out earlier, ruled out now, or still open. Ring the secret one."""

    def dots(css: str, routes: frozenset[int]) -> Node:
        return h.path(
            class_=css,
            d="".join(f"M{n % _DOTS_PER_ROW + 1} {n // _DOTS_PER_ROW + 1}h0" for n in sorted(routes)),
        )

    label = _("Each dot is a route. The bright ones are still open, and the ringed one is the secret.")
    return h.figure(".dots")[
        h.svg(viewBox=f"0 0 {_DOTS_PER_ROW + 1} {COUNT // _DOTS_PER_ROW + 1}", aria_hidden="true")[
            dots("ruled-out-earlier", frozenset(range(COUNT)) - before),
            dots("ruled-out-now", before - left),
            dots("open", left),
            h.circle(cx=secret % _DOTS_PER_ROW + 1, cy=secret // _DOTS_PER_ROW + 1, r="0.75"),
        ],
        h.figcaption(".note" if len(before) == COUNT else ".sr-only")[label],
    ]


def _packets(pulse: Pulse, step: Narrowing, panel: Panel) -> Node:
    return [
        h.h3(".eyebrow")[_("Routes left by each set (✓ was sent)")],
        h.ul(".offered")[
            [
                h.li(class_={"chosen": index == pulse.chosen})[
                    index == pulse.chosen and [icon("check"), h.span(".sr-only")[_("Sent:"), " "]],
                    facts(packet, panel, "short"),
                    h.b[step.would_leave[index]],
                ]
                for index, packet in enumerate(pulse.offered)
            ]
        ],
    ]


def _verdict(verdict: Verdict, panel: Panel, players: Players) -> Node:
    pulse = (verdict.pulse or 0) + 1
    reason: Node = None
    if verdict.fact:
        reason = h.p(".illogical")[
            icon("x"), h.span[_("Contradicts a clue:"), " ", sentence(verdict.fact, panel, short=True)]
        ]
    elif verdict.count and verdict.count.route and verdict.attempt.route:
        text = _(
            "If this were the route, their attempt {n} would have scored {would}, not {did}.",
            n=pulse,
            would=hits(verdict.attempt.route, verdict.count.route),
            did=verdict.count.hits,
        )
        reason = h.p(".illogical")[icon("x"), h.span[text]]
    elif verdict.odds and verdict.odds < COUNT:
        text = (
            _("Logical: the only route left by the clues and earlier counts")
            if verdict.odds == 1
            else _("Logical: 1 of {n} left by the clues and any earlier counts", n=verdict.odds)
        )
        reason = h.p(".logical")[icon("check"), h.span[text]]
    return h.li[
        bool(players) and who(players[verdict.attempt.seat]),
        parts.attempt_line(verdict.attempt.route, verdict.attempt.hits, panel),
        reason,
    ]
