"""Lines, bends and rings, and how they become SVG path data. A point is a complex number."""

from collections.abc import Callable
from typing import Literal, TypeAlias

Move: TypeAlias = tuple[complex] | tuple[complex, complex, complex]  # a line, or a cubic curve
Stroke: TypeAlias = list[Move]  # the first move puts the pen down
Bend: TypeAlias = Literal["round", "sweeping", "leaf", "soft", "faceted"]

_KAPPA = 0.5523  # how far a quarter circle's handles reach towards its corner
_SPAN = 76  # the most that a symbol may measure either way


def unit(vector: complex) -> complex:
    return vector / abs(vector)


def line(start: complex, end: complex) -> Stroke:
    return [(start,), (end,)]


def ring(centre: complex, start: complex) -> Stroke:
    stroke: Stroke = [(start,)]
    spoke = start - centre
    for _ in range(4):
        stroke.append(_curve(centre + spoke, centre + spoke * (1 + 1j), centre + spoke * 1j))
        spoke *= 1j
    return stroke


def bent(points: list[complex], sharp: set[complex], bend: Bend) -> Stroke:
    """A stroke that turns at each of the points in the given manner, except at the sharp ones."""
    turns = (
        [False]
        + [
            at not in sharp and abs(unit(at - before) - unit(after - at)) > 0.01
            for before, at, after in zip(points, points[1:], points[2:], strict=False)
        ]
        + [False]
    )
    stroke: Stroke = []
    for index, at in enumerate(points):
        if turns[index]:
            # Two turns share the line between them.
            back, on = ((points[i] - at) / (2 if turns[i] else 1) for i in (index - 1, index + 1))
            stroke += _turn(at, back, on, bend)
        else:
            stroke.append((at,))
    return stroke


def _turn(at: complex, back: complex, on: complex, bend: Bend) -> Stroke:
    room = min(abs(back), abs(on))
    match bend:
        case "sweeping":
            before, after = min(abs(back), 38), min(abs(on), 38)
        case "leaf":
            inward = unit(back) + unit(on)
            if inward.real * inward.imag < -0.5:
                return [(at,)]
            before = after = min(room, 34)
        case "round":
            before = after = min(room, 30)
        case "soft":
            before = after = min(room, 9)
        case "faceted":
            cut = min(room * 0.6, 13)  # deeper cuts would make runes
            return line(at + unit(back) * cut, at + unit(on) * cut)
    start, end = at + unit(back) * before, at + unit(on) * after
    return [(start,), _curve(start, at, end)]


def _curve(start: complex, corner: complex, end: complex) -> Move:
    return start + (corner - start) * _KAPPA, end + (corner - end) * _KAPPA, end


def to_paths(strokes: list[Stroke], slant: float) -> tuple[str, ...]:
    """Path data for the strokes: slanted, centred in the box, and shrunk if they would not fit."""
    points = [point for stroke in strokes for move in stroke for point in move]
    xs, ys = [p.real - slant * p.imag for p in points], [p.imag for p in points]
    scale = min(1, _SPAN / max(max(xs) - min(xs), max(ys) - min(ys)))
    left, top = 50 - scale * (min(xs) + max(xs)) / 2, 50 - scale * (min(ys) + max(ys)) / 2

    def place(p: complex) -> str:
        return f"{left + scale * (p.real - slant * p.imag):.3g} {top + scale * p.imag:.3g}"

    return tuple(_path(stroke, place) for stroke in strokes)


def _path(stroke: Stroke, place: Callable[[complex], str]) -> str:
    path, at = "", stroke[0][-1]
    for move in stroke:
        if not path:
            path = "M" + place(at)
        elif abs(move[-1] - at) > 0.5:
            path += ("L" if len(move) == 1 else "C") + " ".join(map(place, move))
        at = move[-1]
    return path
