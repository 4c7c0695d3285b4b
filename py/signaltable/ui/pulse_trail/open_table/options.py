"""Open table's part of the set-up screen."""

from signaltable.games.pulse_trail.open_table.options import (
    Options,
    allows_opinions,
    allows_teams,
    round_counts,
    rounds_of,
    teams_of,
)
from signaltable.games.pulse_trail.open_table.ranks import rank, record_kind
from signaltable.shell.match_setup import MatchSetup
from signaltable.ui import tags as h
from signaltable.ui.controls import tappable
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.people import who
from signaltable.ui.pulse_trail.open_table import parts
from signaltable.ui.pulse_trail.open_table.rank import per_round, rank_names
from signaltable.ui.pulse_trail.options import level_choice, tempo_choice
from signaltable.ui.tags import Node


def options(setup: MatchSetup) -> Node:
    chosen: Options = setup.options
    clocks = {
        "classic": _("60 s to lay out a route, 20 s for the Operator."),
        "brisk": _("30 s to lay out a route, 20 s for the Operator."),
        "relaxed": _("No clocks."),
    }
    after_opinions = {
        "easy": _("After a miss, two strong clues."),
        "standard": _("After a miss, one clue."),
        "hard": _("After a miss, only a faint clue."),
    }
    if chosen.opinions:
        clocks["classic"] = _("60 s for opinions, 60 s to lay out a route.")
        clocks["brisk"] = _("40 s for opinions, 30 s to lay out a route.")
    return [
        _clues(setup),
        h.div(".form-and-rounds")[_form(setup), _rounds(setup)],
        chosen.form == "teams" and _teams(setup),
        level_choice(chosen.level, after_opinions[chosen.level] if chosen.opinions else ""),
        tempo_choice(chosen.tempo, clocks[chosen.tempo]),
    ]


def _clues(setup: MatchSetup) -> Node:
    is_chosen, is_allowed = setup.options.opinions, allows_opinions(setup.people)
    note = _("“Would win in a fight”: which card did the Operator mean?")
    if not is_chosen:
        note = _("Every clue is true: pure logic.") if is_allowed else _("Opinions need two people.")
    return h.div(".choice", role="group", aria_label=_("Clues"))[
        h.h3[_("Clues")],
        h.div(".segments")[
            tappable("opinions", "", "segment", _("Opinions"), pressed=is_chosen, disabled=not is_allowed),
            tappable("facts-only", "", "segment", _("Facts only"), pressed=not is_chosen),
        ],
        h.p(".note")[note],
    ]


def _form(setup: MatchSetup) -> Node:
    is_teams, can_split = setup.options.form == "teams", allows_teams(setup.people)
    note = _("One score for all.")
    if is_teams:
        note = _("Teams take turns, and predict each other’s results.")
    elif len(setup.people) == 1:
        note = _("A bot is your Operator.")
    elif not can_split:
        note = _("One score for all. Two teams need four players.")
    return h.div(".choice", role="group", aria_label=_("Sides"))[
        h.h3[_("Sides")],
        h.div(".segments")[
            tappable("form", "together", "segment", _("Together"), pressed=not is_teams),
            tappable("form", "teams", "segment", _("Two teams"), pressed=is_teams, disabled=not can_split),
        ],
        h.p(".note")[note, not is_teams and [" ", h.b[_record_to_beat(setup)]]],
    ]


def _record_to_beat(setup: MatchSetup) -> str:
    level, with_opinions = setup.options.level, setup.options.opinions
    wanted = setup.game.name, record_kind(level, with_opinions)
    best = max((score for way, (kind, score) in setup.records if (way, kind) == wanted), default=None)
    if best is None:
        return _("No record yet: set the first.")
    title = rank_names()[rank(best, level, with_opinions)]
    return _("The record to beat: {points}, “{rank}”.", points=per_round(best), rank=title)


def _rounds(setup: MatchSetup) -> Node:
    rounds, counts = rounds_of(setup.options, setup.people), round_counts(setup.options)
    fewer, more = rounds - counts.step, rounds + counts.step
    return h.div(".choice", role="group", aria_label=_("Rounds"))[
        h.h3[_("Rounds")],
        h.div(".round-stepper")[
            tappable(
                "rounds",
                fewer,
                "segment",
                icon("minus"),
                label=_("Fewer rounds"),
                disabled=fewer not in counts,
            ),
            h.b(role="status")[rounds],
            tappable(
                "rounds", more, "segment", icon("plus"), label=_("More rounds"), disabled=more not in counts
            ),
        ],
    ]


def _teams(setup: MatchSetup) -> Node:
    def team(number: int, seats: tuple[int, ...]) -> Node:
        return h.div(role="group", aria_label=parts.team_name(number))[
            h.h3[parts.team_badge(number), parts.team_name(number)],
            h.div(".segments")[
                [tappable("change-team", seat, "segment", who(setup.people[seat])) for seat in seats]
            ],
        ]

    return h.div(".team-picker")[
        [team(number, seats) for number, seats in enumerate(teams_of(setup.options, setup.people))],
        h.p(".note")[_("Tap a name to move it to the other team.")],
    ]
