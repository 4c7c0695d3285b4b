"""The final standings."""

from itertools import accumulate

from signaltable.games.pulse_trail.draft import Draft
from signaltable.games.pulse_trail.honours import best_operator, boldest_guess
from signaltable.games.pulse_trail.host import FEWEST_SEATS
from signaltable.games.pulse_trail.view import View
from signaltable.session.model import MatchModel
from signaltable.ui import ending
from signaltable.ui import tags as h
from signaltable.ui.chart import is_a_race, race
from signaltable.ui.icons import picture
from signaltable.ui.language import _, ngettext
from signaltable.ui.people import who
from signaltable.ui.pulse_trail.parts import ScreenName, honour
from signaltable.ui.pulse_trail.table import past_rounds
from signaltable.ui.result_picture import SharedResult, Standing
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node


def final(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    view = model.view
    best = [view.players[seat] for seat in view.winners]
    if best:
        title = _("The winner") if len(best) == 1 else _("A shared win")
    else:
        title = _("No points, no winner") if view.past else _("No round was finished")
    points = bool(best) and ngettext("{n} point", "{n} points", view.totals[view.winners[0]])
    lines = tuple(
        (player, tuple(accumulate(round_.points[seat] for round_ in view.past)))
        for seat, player in enumerate(view.players)
    )
    body = [
        bool(best) and ending.confetti(),
        ending.reason(_reason(view)),
        h.div(class_=["finale", {"crowded": len(view.players) > 6}])[
            h.div(".spotlight")[not best and picture("chequered-flag"), ending.winners(title, best, points)],
            h.section(".panel")[h.h2(".eyebrow")[_("Standings")], _standings(view)],
            is_a_race(lines)
            and h.section(".panel.race-panel")[
                h.h2(".eyebrow")[_("Score by round")], race(lines, _("Rounds"))
            ],
        ],
        _honours(view),
        ending.next_game(model, bool(view.past) and past_rounds(view)),
    ]
    return Screen(
        "final",
        _("Pulse Trail"),
        body,
        _("Ended early") if view.ended_early else _("Game over"),
        spoken=f"{title}: {', '.join(player.title for player in best)}".removesuffix(": "),
        cue="victory" if best else "",
        event=view.phase,
        result=_shared(view),
    )


def _shared(view: View) -> SharedResult:
    standings = (
        Standing(
            view.players[seat], ngettext("{n} point", "{n} points", view.totals[seat]), seat in view.winners
        )
        for seat in _order(view)
    )
    subtitle = _("Ended early") if view.ended_early else ngettext("{n} round", "{n} rounds", len(view.past))
    return SharedResult(
        _("Pulse Trail"), subtitle, "satellite-antenna", ("#12404f", "#0b1020"), tuple(standings)
    )


def _reason(view: View) -> str:
    if not view.ended_early:
        return ngettext("Game over after {n} round.", "Game over after {n} rounds.", len(view.past))
    if sum(not player.away for player in view.players) < FEWEST_SEATS:
        return _("The game ended because fewer than {n} seats were left.", n=FEWEST_SEATS)
    if not view.past:
        return _("The game was ended from the menu.")
    return ngettext(
        "The game was ended from the menu after {n} round.",
        "The game was ended from the menu after {n} rounds.",
        len(view.past),
    )


def _honours(view: View) -> Node:
    guess, operator = boldest_guess(view.past), best_operator(view.past)
    honours = [
        guess
        and honour(
            "sparkles",
            _("The boldest guess"),
            guess.seats,
            view.players,
            _("1 chance in {n}", n=guess.figure),
        ),
        operator
        and honour(
            "radio",
            _("The best Operator"),
            operator.seats,
            view.players,
            ngettext("{n} point", "{n} points", operator.figure),
        ),
    ]
    return bool(guess or operator) and h.ul(".honours")[honours]


def _away(view: View) -> list[bool]:
    return [player.away and seat not in view.returning for seat, player in enumerate(view.players)]


def _order(view: View) -> list[int]:
    away = _away(view)
    return sorted(range(len(view.players)), key=lambda seat: (away[seat], -view.totals[seat]))


def _standings(view: View) -> Node:
    away, order = _away(view), _order(view)
    top = max(view.totals) or 1

    def rank(seat: int) -> int:
        return 1 + sum(
            total > view.totals[seat] and not gone for total, gone in zip(view.totals, away, strict=True)
        )

    return h.ol(".standings")[
        [
            h.li(class_={"first": seat in view.winners}, style=f"--share:{view.totals[seat] / top:.0%}")[
                h.span(".rank")["–" if away[seat] or not view.winners else rank(seat)],
                who(view.players[seat]),
                h.b[view.totals[seat]],
            ]
            for seat in order
        ]
    ]
