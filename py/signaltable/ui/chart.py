"""The score chart: a line for each player, ending in their avatar."""

from collections.abc import Sequence
from typing import TypeAlias

from signaltable.core.players import Player
from signaltable.ui import tags as h
from signaltable.ui.cards import HUES
from signaltable.ui.language import _
from signaltable.ui.people import avatar, avatar_number, hue
from signaltable.ui.tags import Node

Lines: TypeAlias = tuple[tuple[Player, tuple[int, ...]], ...]

_CROWDED = 12  # percent of the height within which two avatars would overlap


def is_a_race(lines: Lines) -> bool:
    """A chart says nothing if its lines all lie on one another, or have only one step."""
    return len({scores for _player, scores in lines if len(scores) > 1}) > 1


def race(lines: Lines, across: str) -> Node:
    """Each player's running total after each step; `across` labels the x axis."""
    top = max((score for _player, scores in lines for score in scores), default=0) or 1
    steps = max((len(scores) for _player, scores in lines), default=0) or 1
    spoken = "; ".join(f"{player.title}: {', '.join(map(str, scores))}" for player, scores in lines)
    ends = [100 * scores[-1] / top if scores else 0 for _player, scores in lines]
    lanes = _lanes(ends)
    return h.figure(".race", style=f"--lanes:{max(lanes, default=0) + 1}")[
        h.div(".race-plot", role="img", aria_label=_("Scores") + f". {spoken}")[
            h.span(".race-top")[top > 1 and top],
            h.svg(viewBox="0 0 100 100", preserveAspectRatio="none")[
                h.path(".rule", d="".join(f"M{100 * step / steps:.1f} 0V100" for step in range(steps + 1))),
                [_line(player, scores, steps, top) for player, scores in lines],
            ],
            [
                h.span(".race-end", style=f"bottom:{end:.1f}%;--lane:{lane}")[avatar(player)]
                for (player, _scores), end, lane in zip(lines, ends, lanes, strict=True)
            ],
        ],
        h.figcaption[across],
    ]


def _line(player: Player, scores: Sequence[int], steps: int, top: int) -> Node:
    points = (
        f"{100 * step / steps:.1f},{100 - 100 * score / top:.1f}" for step, score in enumerate((0, *scores))
    )
    return h.polyline(
        class_=[hue(player), {"dashed": avatar_number(player) >= HUES}], points=" ".join(points)
    )


def _lanes(heights: Sequence[float]) -> list[int]:
    """Return a column for each avatar, so that those at nearly the same height do not overlap."""
    lanes: list[int] = []
    for height in heights:
        taken = {lane for other, lane in zip(heights, lanes, strict=False) if abs(other - height) < _CROWDED}
        lanes.append(min(set(range(len(heights))) - taken))
    return lanes
