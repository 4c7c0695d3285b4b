"""Together's rank, during the game and at its end."""

from signaltable.games.pulse_trail.open_table.ranks import mean, rank
from signaltable.games.pulse_trail.open_table.view import View
from signaltable.ui import tags as h
from signaltable.ui.language import _, ngettext
from signaltable.ui.tags import Node


def rank_names() -> tuple[str, ...]:
    return _("White noise"), _("Faint signal"), _("Loud and clear"), _("On one wavelength"), _("Telepathy")


def per_round(points: int) -> str:
    return ngettext("{n} point a round", "{n} points a round", points)


def in_all(points: int) -> str:
    return ngettext("{n} point in all", "{n} points in all", points)


def table_mean(view: View) -> int:
    return mean(view.totals[0], len(view.past))


def table_rank(view: View) -> int:
    return rank(table_mean(view), view.level, view.with_opinions)


def rank_bars(reached: int, lowest_means: tuple[int, ...]) -> Node:
    bars = [
        h.li(class_={"reached": n <= reached})[h.i(style=f"--share:{(n + 1) / len(lowest_means)}"), lowest]
        for n, lowest in enumerate(lowest_means)
    ]
    return h.ol(".rank-bars", aria_hidden="true")[bars, h.li(".rank-unit")[_("Points a round for each rank")]]


def rank_so_far(view: View) -> Node:
    reached, ranks = table_rank(view), len(rank_names())
    bars = [h.i(class_={"reached": n <= reached}, style=f"--share:{(n + 1) / ranks}") for n in range(ranks)]
    return h.p(".rank-so-far")[
        h.span(".signal-bars", aria_hidden="true")[bars],
        h.span[h.span[_("Rank so far")], " ", h.b[rank_names()[reached]]],
    ]
