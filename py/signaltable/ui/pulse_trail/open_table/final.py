"""The end: Together's rank and record, or the winning team, beside every round."""

from dataclasses import replace

from signaltable.deck import has_picture
from signaltable.games.pulse_trail.open_table.ranks import lowest_means
from signaltable.games.pulse_trail.open_table.readings import best_misses, best_read
from signaltable.games.pulse_trail.open_table.view import View
from signaltable.ui import ending
from signaltable.ui import tags as h
from signaltable.ui.cards import card_name, mini
from signaltable.ui.controls import scroller, tappable
from signaltable.ui.icons import picture
from signaltable.ui.language import _, ngettext
from signaltable.ui.people import who
from signaltable.ui.pulse_trail.facts import LETTERS
from signaltable.ui.pulse_trail.open_table import opinions, parts
from signaltable.ui.pulse_trail.open_table.parts import Model, ScreenName
from signaltable.ui.pulse_trail.open_table.rank import (
    in_all,
    per_round,
    rank_bars,
    rank_names,
    table_mean,
    table_rank,
)
from signaltable.ui.pulse_trail.options import level_names
from signaltable.ui.pulse_trail.parts import avatar_only, honour, round_title
from signaltable.ui.result_picture import SharedResult, Standing
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node

_MOST_NAME_LETTERS = 60  # in all the winners' names; above this only their avatars are shown
_MOST_MISSES = 3


def final(model: Model) -> Screen[ScreenName]:
    view = model.view
    headline = _headline(view)
    is_glad = bool(view.winning_teams) if view.has_rivals else bool(view.past) and table_rank(view) > 1
    why = view.has_rivals and h.p[_("The teams have not both had a round. A rematch will settle it!")]
    result: Node = [picture("chequered-flag"), h.h2[headline], why]
    if view.past:
        result = _teams(view, headline) if view.has_rivals else _together(model, headline)
    is_glad = is_glad or _is_new_record(model)
    body = parts.screen(
        is_glad and ending.confetti(),
        h.div(class_=["finale", {"opined": any(any(each.opinions) for each in view.past)}])[
            h.section(".spotlight")[result], bool(view.past) and _looking_back(view)
        ],
        ending.next_game(model),
    )
    return Screen(
        "final",
        _("Open table"),
        body,
        _("Ended early") if view.ended_early else _("Game over"),
        spoken=headline,
        cue="victory" if is_glad else "",
        event=view.phase,
        result=_shared(model, headline),
    )


def _headline(view: View) -> str:
    if not view.past:
        return _("No winner this time") if view.has_rivals else _("No round was finished")
    if not view.has_rivals:
        return rank_names()[table_rank(view)]
    if len(view.winning_teams) == 1:
        return _("{team} wins", team=parts.team_name(view.winning_teams[0]))
    return _("A shared win") if view.winning_teams else _("No points, no winner")


def _together(model: Model, headline: str) -> Node:
    view = model.view
    following, means = table_rank(view) + 1, lowest_means(view.level, view.with_opinions)
    return [
        rank_bars(table_rank(view), means),
        h.h2[headline],
        h.p(".winners-note")[in_all(view.totals[0])],
        h.div(".rank-notes")[
            len(view.past) > 1 and h.p[per_round(table_mean(view))],
            _record(model),
            following < len(means) and h.p[_short_of(view, following)],
        ],
    ]


def _short_of(view: View, rank: int) -> str:
    return ngettext(
        "{n} more point a round would make it “{rank}”.",
        "{n} more points a round would make it “{rank}”.",
        lowest_means(view.level, view.with_opinions)[rank] - table_mean(view),
        rank=rank_names()[rank],
    )


def _is_new_record(model: Model) -> bool:
    """The model has no record for a match that cannot set one."""
    return model.best_before is not None and table_mean(model.view) > model.best_before


def _record(model: Model) -> Node:
    level = level_names()[model.view.level]
    if model.view.ended_early:
        return h.p[_("Only a whole game can set a record.")]
    if model.best_before is None:  # and a replay is told of no record at all
        return model.best is not None and h.p[_("The first result at this level. Now beat it!")]
    if _is_new_record(model):
        text = _("New record! The best was {n}.", n=model.best_before)
        return h.p(".new-table-record")[picture("trophy"), text]
    return h.p[_("The record at level “{level}”: {n}.", level=level, n=model.best_before)]


def _teams(view: View, headline: str) -> Node:
    winners = [view.players[seat] for team in view.winning_teams for seat in view.present(team)]
    is_named = sum(len(player.title) for player in winners) <= _MOST_NAME_LETTERS
    totals = [
        h.li(class_={"winning": team in view.winning_teams})[
            h.span(".crowned")[parts.team_badge(team), team in view.winning_teams and picture("crown")],
            h.span(".sr-only")[parts.team_name(team)],
            h.b[total],
        ]
        for team, total in enumerate(view.totals)
    ]
    return [
        h.ul(".team-totals")[totals],
        h.h2[headline],
        view.ended_early
        and len(view.past) % 2 == 0
        and h.p[_("Only rounds that both teams have had are scored.")],
        bool(winners)
        and h.ul(".winning-members")[
            [h.li[who(each) if is_named else avatar_only(each)] for each in winners]
        ],
    ]


def _looking_back(view: View) -> Node:
    rounds = h.ol(".round-tiles", aria_label=_("Rounds"))[[_round(view, n) for n in range(len(view.past))]]
    best, misses = best_read(view.past), best_misses(view.past)[:_MOST_MISSES]
    if not (best or misses):
        return rounds
    read_best = best and honour(
        "sparkles",
        _("Read best"),
        best.seats,
        view.players,
        _("{n}% of opinions guessed at once", n=best.figure),
    )
    content = [
        best and h.ul(".honours")[read_best],
        bool(misses) and opinions.table(misses, _("The best misses")),
    ]
    return scroller(_("Rounds"), h.div(".looking-back")[content, rounds])


def _round(view: View, index: int) -> Node:
    round_ = view.past[index]
    content = [
        h.span(".round-number")[index + 1],
        h.span(".attempt")[[mini(round_.panel[card], LETTERS[card]) for card in round_.route]],
        h.span(".round-points")[
            h.b(class_={"round-won": round_.award > 0})[
                parts.team_badge(round_.team)
                if view.has_rivals
                else round_.chooser is not None and avatar_only(view.players[round_.chooser]),
                round_.award,
            ],
            round_.call_points > 0 and h.span[parts.team_badge(1 - round_.team), round_.call_points],
        ],
    ]
    return h.li[
        tappable("tab", f"round:{index}", "round-tile", content, title=round_title(index + 1, view.rounds))
    ]


def _shared(model: Model, headline: str) -> SharedResult:
    view = model.view
    teams = sorted(range(len(view.teams)), key=lambda team: -view.totals[team])
    standings = tuple(
        Standing(
            view.players[seat],
            parts.points(view.totals[team]) if view.has_rivals else "",
            team in view.winning_teams,
        )
        for team in teams
        for seat in view.present(team)
    )
    title, facts = _("Open table"), [headline]
    if view.past and not view.has_rivals:
        title, facts = headline, [title, per_round(table_mean(view))]
    subtitle = " · ".join([*facts, _("Ended early") if view.ended_early else level_names()[view.level]])
    emblem = "trophy" if _is_new_record(model) else "satellite-antenna"
    result = SharedResult(title, subtitle, emblem, ("#12404f", "#0b1020"), standings)
    for round_, miss in best_misses(view.past)[:1]:
        meant, laid = cards = round_.panel[miss.meant], round_.panel[miss.laid or 0]
        story = _("Meant: {meant}. Guessed: {laid}.", meant=card_name(meant), laid=card_name(laid))
        pictures = cards if all(map(has_picture, cards)) else ()
        result = replace(result, quote=(opinions.text(miss.opinion), story), cards=pictures)
    return result
