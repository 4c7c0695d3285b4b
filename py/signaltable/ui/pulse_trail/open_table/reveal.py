"""A revealed round: how its opinions were read, or else each attempt with the clue that it broke or its odds."""

from dataclasses import replace

from signaltable.games.pulse_trail import rounds
from signaltable.games.pulse_trail.debrief import verdict
from signaltable.games.pulse_trail.facts import hits
from signaltable.games.pulse_trail.open_table.readings import readings
from signaltable.games.pulse_trail.open_table.rounds import Round, TableAttempt, right_call
from signaltable.games.pulse_trail.open_table.view import View
from signaltable.ui import tags as h
from signaltable.ui.cards import mini
from signaltable.ui.controls import action_bar, button
from signaltable.ui.ending import confetti
from signaltable.ui.icons import icon
from signaltable.ui.language import _, ngettext
from signaltable.ui.people import who
from signaltable.ui.pulse_trail.debrief import page
from signaltable.ui.pulse_trail.facts import LETTERS, diagram, sentence
from signaltable.ui.pulse_trail.open_table import opinions, parts
from signaltable.ui.pulse_trail.open_table.parts import Model, ScreenName
from signaltable.ui.pulse_trail.open_table.rank import rank_so_far
from signaltable.ui.pulse_trail.parts import hit_count, pulse_title, round_title, route_cards
from signaltable.ui.pulse_trail.reveal import debrief_button
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node


def reveal(model: Model) -> Screen[ScreenName]:
    view = model.view
    go_on = _("Next round") if view.round < view.rounds else _("Final score")
    has_more = view.round < view.rounds
    standing = [
        parts.scoreboard(view),
        has_more and not view.has_rivals and rank_so_far(view),
        has_more and button("menu", _("Join or leave"), icon="users", look="quiet collapsible"),
        debrief_button(len(view.past) - 1),
    ]
    onward = button("continue", go_on, icon="arrow-right", look="primary big")
    body = parts.screen(_round(view, view.past[-1]), action_bar(standing, onward))
    subtitle, spoken = round_title(view.round, view.rounds), _headline(view.past[-1])
    return Screen(
        "open-reveal", parts.title(view), body, subtitle, spoken=spoken, cue="reveal", event=view.key
    )


def past_round(view: View, index: int) -> Screen[ScreenName]:
    round_ = view.past[index]
    back = button("tab", _("Back"), icon="arrow-left", look="primary big")
    title = parts.team_name(round_.team) if view.has_rivals else _("Open table")
    body = parts.screen(_round(view, round_), action_bar(debrief_button(index), back))
    return Screen("open-reveal", title, body, round_title(index + 1, view.rounds))


def debrief(view: View, index: int) -> Screen[ScreenName]:
    """The table is one Analyst, since it knows every count."""
    round_ = view.past[index]
    pulses = tuple(
        replace(pulse, attempts=(replace(attempt, seat=0),))
        for pulse, attempt in zip(round_.pulses, round_.attempts, strict=True)
    )
    on_show = view.phase == "reveal" and index == len(view.past) - 1
    as_taking_turns = rounds.Round(0, round_.panel, round_.route, pulses)
    said = tuple(opinions.numbered(round_.opinions))
    body = page(as_taking_turns, (), said, back_to="" if on_show else f"round:{index}")
    return Screen("debrief", _("Debrief"), body, round_title(index + 1, view.rounds))


def _headline(round_: Round) -> str:
    return _("Solved on pulse {n}", n=len(round_.attempts)) if round_.award else _("The route got away")


def _round(view: View, round_: Round) -> Node:
    return _opinions(view, round_) if any(round_.opinions) else _attempts(view, round_)


def _opinions(view: View, round_: Round) -> Node:
    """The Operator is asked about the last one, which is a miss if any is."""
    found = readings(round_)
    last, route = found[-1], [mini(round_.panel[card], LETTERS[card]) for card in round_.route]
    story = opinions.table([(round_, each) for each in found], _("Opinions"))
    question = _("“{opinion}”? Explain yourself!", opinion=opinions.text(last.opinion))
    if last.is_matched:
        story = [confetti(), opinions.over(round_.opinions, route_cards(round_.route, round_.panel))]
        question = _praise(view.past.index(round_))
    elif not last.opinion:
        question = _("Every opinion was read! What would you have said for place {n}?", n=last.place + 1)
    calls = round_.call_points > 0 and h.p[parts.team_badge(1 - round_.team), f"+{round_.call_points}"]
    in_order = not last.is_matched and h.p(".attempt", role="group", aria_label=_("The route"))[route]
    return h.section(".round-story.read-out", style=f"--turn:{0 if last.is_matched else len(found)}")[
        _result(round_, in_order, calls),
        story,
        h.div(".story-result.explain")[_operator(view, round_), h.h2[question]],
    ]


def _praise(round_index: int) -> str:
    lines = (
        _("Read like a book! Now explain your favourite."),
        _("Four out of four! Take a bow."),
        _("Mind readers! Which one was the riskiest?"),
        _("Not one miss! High fives all round."),
        _("Great minds think alike! Which one nearly fooled them?"),
    )
    return lines[round_index % len(lines)]


def _result(round_: Round, *more: Node) -> Node:
    return h.div(class_=["story-result", {"round-won": round_.award > 0}])[
        h.h2[_headline(round_)], h.b[f"+{round_.award}" if round_.award else "0"], more, _bots_clues(round_)
    ]


def _attempts(view: View, round_: Round) -> Node:
    rows = [
        h.li[
            parts.attempt_cells(attempt, round_.route, round_.panel),
            h.div(".attempt-story")[
                h.div[
                    h.h3[pulse_title(index + 1)],
                    attempt.route and hit_count(attempt.hits),
                    _call(round_, attempt),
                ],
                _reason(round_, index),
            ],
        ]
        for index, attempt in enumerate(round_.attempts)
    ]
    return h.section(".round-story")[
        _result(round_, _operator(view, round_)),
        route_cards(round_.route, round_.panel),
        h.ol(".tried")[rows],
    ]


def _bots_clues(round_: Round) -> Node:
    pulses = [str(number) for number, pulse in enumerate(round_.pulses, 1) if pulse.operator_away]
    text = ngettext(
        "A bot’s clues: pulse {list}", "A bot’s clues: pulses {list}", len(pulses), list=", ".join(pulses)
    )
    return bool(pulses) and h.p[text]


def _operator(view: View, round_: Round) -> Node:
    if round_.chooser is None:
        return None
    paused = ngettext("{n} pause, {s} s", "{n} pauses, {s} s", round_.pauses, s=round_.paused_seconds)
    return h.p[
        _("Operator"), who(view.players[round_.chooser]), round_.pauses > 0 and h.span[icon("pause"), paused]
    ]


def _call(round_: Round, attempt: TableAttempt) -> Node:
    return (
        attempt.call is not None
        and h.p(".story-call")[
            parts.team_badge(1 - round_.team),
            _("Call: {n}", n=attempt.call),
            attempt.is_called_right and h.b[f"+{right_call(round_.with_opinions)}"],
        ]
    )


def _reason(round_: Round, index: int) -> Node:
    attempt, panel = round_.attempts[index], round_.panel
    if attempt.route is None:
        return h.p(".story-reason")[_("No route was locked in, so this pulse is a miss.")]
    found = verdict(round_.packets[: index + 1], round_.attempts[:index], attempt, attempt.route)
    if found.fact:
        broken = h.span[h.b[_("Broke a clue:")], " ", sentence(found.fact, panel, short=True)]
        return h.p(".story-reason.broke")[broken, diagram(found.fact, panel)]
    if found.count and found.count.route:
        text = _(
            "attempt {n} would have had {would} in place, not {did}",
            n=(found.pulse or 0) + 1,
            would=hits(attempt.route, found.count.route),
            did=found.count.hits,
        )
        return h.p(".story-reason.broke")[h.span[h.b[_("Already ruled out:")], " ", text]]
    if found.odds == 1:
        return h.p(".story-reason")[h.span[h.b[_("Pure logic:")], " ", _("the only route left")]]
    praise = _("Lucky guess:") if attempt.route == round_.route else _("Fair guess:")
    return h.p(".story-reason")[h.span[h.b[praise], " ", _("1 chance in {n}", n=found.odds)]]
