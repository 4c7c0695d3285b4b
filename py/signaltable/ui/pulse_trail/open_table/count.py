"""The count, staged: the attempt and the call, a beat, the pips one at a time, and then what it scored."""

from markupsafe import Markup

from signaltable.games.pulse_trail.facts import PLACES
from signaltable.games.pulse_trail.open_table.rounds import TableAttempt, award, right_call
from signaltable.games.pulse_trail.open_table.view import View
from signaltable.ui import tags as h
from signaltable.ui.cards import HUES
from signaltable.ui.controls import action_bar, button
from signaltable.ui.icons import icon, picture
from signaltable.ui.language import _
from signaltable.ui.pips import PIP_TIMES, verdict_time
from signaltable.ui.pulse_trail.open_table import parts
from signaltable.ui.pulse_trail.open_table.parts import Model, ScreenName
from signaltable.ui.screen import Cue, Screen
from signaltable.ui.tags import Node

_COUNT_CUES: tuple[Cue, ...] = ("count-0", "count-1", "count-2", "count-3")
_SOLVED_CUES: tuple[Cue, ...] = ("solved-1", "solved-2", "solved-3")  # by pulse, like the next two
_CELEBRATIONS = ("solved-first", "solved-second", "solved-third")
_SPARKS = (140, 70, 24)


def count(model: Model) -> Screen[ScreenName]:
    view, attempt = model.view, model.view.attempts[-1]
    scored, pulse = award(view.attempts), view.pulse - 1
    headline, line = _verdict(view, attempt)
    cue: Cue = (
        "miss" if attempt.hits is None else _SOLVED_CUES[pulse] if scored else _COUNT_CUES[attempt.hits]
    )
    go_on = _("Next pulse")
    if view.is_round_finished:
        go_on = _("See how it went") if scored else _("Show the route")
    stage = [
        parts.far_side(model, h.p(".after-pips")[headline, scored > 0 and f" +{scored}"]),
        parts.locked_route(view),
        h.section(".count-stage")[
            picture("hourglass-not-done") if attempt.hits is None else _dial(attempt.hits),
            h.div(".count-text")[
                h.p(".count-question.before-pips", aria_hidden="true")[_("How many are in the right place?")],
                h.div(".count-verdict.after-pips")[
                    h.h2[headline], h.p[line], scored > 0 and h.p(".count-award")[f"+{scored}"]
                ],
                _call(attempt, 1 - view.team, right_call(view.with_opinions)),
            ],
        ],
        action_bar(
            button("continue", go_on, icon="arrow-right", look="primary big"),
            parts.scoreboard(view),
            css="onward after-pips",
        ),
        scored > 0 and _sparks(_SPARKS[pulse]),
    ]
    wait = 0 if attempt.hits is None else verdict_time(attempt.hits)
    css = ["staged-count", scored > 0 and ["solved-count", _CELEBRATIONS[pulse]]]
    body = parts.screen(h.div(class_=css, style=f"--verdict:{wait}s")[stage])
    spoken = f"{headline} {line}"
    return Screen(
        "open-count", parts.title(view), body, parts.progress(view), spoken=spoken, cue=cue, event=view.key
    )


def _verdict(view: View, attempt: TableAttempt) -> tuple[str, str]:
    if attempt.hits is None:
        return _("Time is up"), _("No route was locked in, so this pulse is a miss.")
    if attempt.hits == PLACES:
        headlines = (_("First try!"), _("Cracked it!"), _("Just in time!"))
        return headlines[view.pulse - 1], _("All four are in the right place.")
    headlines_by_hits = (_("Not one!"), _("One in place"), _("Two in place"), _("Three in place!"))
    if view.is_round_finished:
        return headlines_by_hits[attempt.hits], _("That was the last pulse, and the route got away.")
    lines_by_hits = (
        _("That helps too: no card belongs where it stood."),
        _("But which one?"),
        _("But which two?"),
        _("So close! Which card doesn’t belong?"),
    )
    return headlines_by_hits[attempt.hits], lines_by_hits[attempt.hits]


def _dial(lit: int) -> Node:
    pips = [h.i(class_={"lit": n < lit}, style=f"--at:{at}s") for n, at in enumerate(PIP_TIMES)]
    return h.div(".count-dial", role="img", aria_label=_("In the right place: {n} of 4.", n=lit))[
        pips, h.b(".after-pips")[lit], h.b(".before-pips")["?"]
    ]


def _call(attempt: TableAttempt, rivals: int, prize: int) -> Node:
    if attempt.call is None:
        return None
    result = [icon("check"), f"+{prize}"] if attempt.is_called_right else [icon("x"), _("Wrong")]
    return h.div(".made-call")[
        h.p[
            parts.team_badge(rivals),
            h.span[_("{team} called {n}", team=parts.team_name(rivals), n=attempt.call)],
        ],
        h.b(class_=["after-pips", {"right-call": attempt.is_called_right}])[result],
    ]


def _sparks(number: int) -> Node:
    """They fly out in waves of thirty-five, and a larger number flies farther."""
    sparks = (
        f'<i class="hue-{n % HUES}" style="--turn:{n * 137 % 360}deg;--far:{18 + n * 29 % (16 + number // 3)}vmax;'
        f'--wave:{n // 35 * 0.35:.2f}s"></i>'
        for n in range(number)
    )
    return h.div(".count-sparks", aria_hidden="true")[Markup("".join(sparks))]
