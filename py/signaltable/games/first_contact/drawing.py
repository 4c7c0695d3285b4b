"""Drawings by hand, simplified and packed into short strings.

A drawing is its strokes joined by dots. A stroke is three characters for each point on a 512×512 grid.
"""

import re
from functools import lru_cache
from heapq import heappop, heappush
from math import hypot
from typing import TypeAlias

MOST_STROKES = 12
MOST_POINTS = 120

_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_GRID = 512
_PAD_SIZE = 1000  # the largest coordinate in a `stroke` tap
_TOLERANCE = 2  # grid steps by which a simplified stroke may deviate
_MOST_SAMPLES = 240  # of a raw stroke, which bounds the work of one tap
_POINTS_A_STROKE = 48

_Point: TypeAlias = tuple[int, int]


def is_valid(drawing: str) -> bool:
    strokes = drawing.split(".")
    return (
        len(strokes) <= MOST_STROKES
        and sum(map(len, strokes)) <= 3 * MOST_POINTS
        and all(re.fullmatch(r"(?:[\w-]{3})+", stroke, re.ASCII) for stroke in strokes)
    )


@lru_cache(maxsize=100)
def paths(drawing: str) -> tuple[str, ...]:
    """SVG path data in a 100×100 box, one path for each stroke. A dot shows only with round line caps."""
    return tuple(_path(_unpack(stroke)) for stroke in _strokes(drawing))


def with_stroke(drawing: str, traced: str) -> str:
    """Add a stroke given as "x,y x,y …", unless it is malformed or the drawing is full."""
    strokes, points = _strokes(drawing), _parse(traced)
    if not points or is_full(drawing):
        return drawing
    strokes.append(_pack(_simplify(points, _POINTS_A_STROKE)))
    while sum(map(len, strokes)) > 3 * MOST_POINTS:
        longest = max(strokes, key=len)
        points = _unpack(longest)
        strokes[strokes.index(longest)] = _pack(_simplify(points, len(points) * 3 // 4))
    return ".".join(strokes)


def is_full(drawing: str) -> bool:
    return len(_strokes(drawing)) >= MOST_STROKES


def undone(drawing: str) -> str:
    return drawing.rpartition(".")[0]


def _strokes(drawing: str) -> list[str]:
    return drawing.split(".") if drawing else []


def _parse(traced: str) -> list[_Point]:
    pairs = traced.split()
    if len(pairs) > _MOST_SAMPLES:
        pairs = [pairs[i * (len(pairs) - 1) // (_MOST_SAMPLES - 1)] for i in range(_MOST_SAMPLES)]
    if not re.fullmatch(r"(?:-?[0-9]{1,6},-?[0-9]{1,6} )+", " ".join(pairs) + " "):
        return []
    return [(_on_grid(x), _on_grid(y)) for x, y in (pair.split(",") for pair in pairs)]


def _on_grid(coordinate: str) -> int:
    return round(min(max(int(coordinate), 0), _PAD_SIZE) * (_GRID - 1) / _PAD_SIZE)


def _simplify(points: list[_Point], most: int) -> list[_Point]:
    """At most `most` of the points, chosen by Douglas–Peucker with the largest deviation first."""
    kept = {0, len(points) - 1}
    gaps: list[tuple[float, int, int, int]] = []

    def measure(start: int, end: int) -> None:
        distances = [
            _distance_to_segment(point, points[start], points[end]) for point in points[start + 1 : end]
        ]
        if (worst := max(distances, default=0)) > _TOLERANCE:
            heappush(gaps, (-worst, start, start + 1 + distances.index(worst), end))

    measure(0, len(points) - 1)
    while gaps and len(kept) < most:
        _, start, corner, end = heappop(gaps)
        kept.add(corner)
        measure(start, corner)
        measure(corner, end)
    return [points[index] for index in sorted(kept)]


def _distance_to_segment(point: _Point, start: _Point, end: _Point) -> float:
    """The distance to the segment, not its line, or a stroke that doubles back would lose its tip."""
    x, y = point[0] - start[0], point[1] - start[1]
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = (x * dx + y * dy) / (dx * dx + dy * dy or 1)
    along = 0 if along < 0 else min(along, 1)
    return hypot(x - along * dx, y - along * dy)


def _pack(points: list[_Point]) -> str:
    numbers = (x * _GRID + y for x, y in points)
    return "".join(_DIGITS[n >> 12] + _DIGITS[n >> 6 & 63] + _DIGITS[n & 63] for n in numbers)


def _unpack(stroke: str) -> list[_Point]:
    digits = [_DIGITS.index(char) for char in stroke]
    triples = zip(digits[::3], digits[1::3], digits[2::3], strict=True)
    return [divmod(high << 12 | middle << 6 | low, _GRID) for high, middle, low in triples]


def _path(points: list[_Point]) -> str:
    scale = 100 / (_GRID - 1)
    line = "L".join(f"{x * scale:.1f} {y * scale:.1f}" for x, y in points)
    return f"M{line}" if len(set(points)) > 1 else f"M{line}h.1"
