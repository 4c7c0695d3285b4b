"""How unlike two symbols look, however one of them is mirrored, turned, moved or sized.

A symbol is drawn on a small grid stored in one integer, so that a comparison is a few bit operations.
"""

import re
from collections.abc import Iterator
from functools import cache

from signaltable.games.first_contact.script.glyph import Glyph

APART = 0.1  # the least distance between two symbols of a language

_SIDE = 17  # cells across the grid
_REACH = 3  # cells; any greater distance from the other symbol counts the same
_ROW = _SIDE + _REACH  # the margin keeps spreading ink out of the next row
_VIEW = _ROW * _ROW
_STEP = 4  # between samples along a stroke, in the box's units; about a cell


def distance(a: Glyph, b: Glyph) -> float:
    """From 0 for a copy to 1 for nothing in common; the least over mirrorings and quarter turns."""
    return Bitmap(a).distance(Bitmap(b))


class Bitmap:
    """A symbol's cells ("ink") and those within 1, 2 and 3 of them ("halos"), in all eight orientations."""

    def __init__(self, glyph: Glyph) -> None:
        cells = _cells([point for stroke in glyph.strokes for point in trace(stroke)])
        ink = 0
        for cell in cells:
            ink |= _in_every_view(*cell)
        near = _spread(ink)
        middling = _spread(near)
        far = _spread(middling)
        # Three layers side by side: one AND then tests the ink against every halo.
        self._inks = [_layers(view, ink, ink, ink) for view in range(8)]
        self._blanks = [~_layers(view, near, middling, far) for view in range(8)]
        self._weight = 3 * len(cells)

    def distance(self, other: "Bitmap") -> float:
        """The share of ink outside the other's halos, for whichever of the two has the larger share."""
        ink, blank = self._inks[0], self._blanks[0]
        least = 1.0
        for its_ink, its_blank in zip(other._inks, other._blanks, strict=True):
            ours = (ink & its_blank).bit_count() / self._weight
            if ours < least:
                least = min(least, max(ours, (its_ink & blank).bit_count() / other._weight))
        return least


def trace(stroke: str) -> Iterator[complex]:
    """Points along a path of absolute M, L and C commands, the only ones that `pen` produces."""
    at = 0j
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", stroke):
        numbers = [float(number) for number in text.split()]
        points = list(map(complex, numbers[::2], numbers[1::2]))
        match command, points:
            case "M", [to]:
                yield to
            case "L", [to]:
                steps = int(abs(to - at) / _STEP) + 1
                yield from [at + (to - at) * step / steps for step in range(1, steps + 1)]
            case "C", [b, c, to]:
                steps = int((abs(b - at) + abs(c - b) + abs(to - c)) / _STEP) + 1
                yield from [p * at + q * b + r * c + s * to for p, q, r, s in _bezier_weights(steps)]
            case _:
                raise ValueError(f"cannot trace {command}{text}")
        at = to


@cache
def _bezier_weights(steps: int) -> list[tuple[float, float, float, float]]:
    times = [step / steps for step in range(1, steps + 1)]
    return [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in times]


def _cells(points: list[complex]) -> set[tuple[int, int]]:
    """The cells under the ink, once it is stretched to fill the grid both ways."""
    columns, rows = _stretch([p.real for p in points]), _stretch([p.imag for p in points])
    return set(zip(columns, rows, strict=True))


def _stretch(values: list[float]) -> list[int]:
    low = min(values)
    scale = (_SIDE - 1) / (max(values) - low or 1)
    return [int((value - low) * scale + 0.5) for value in values]


@cache
def _in_every_view(x: int, y: int) -> int:
    places = [(u, v) for u in (x, _SIDE - 1 - x) for v in (y, _SIDE - 1 - y)]
    places += [(v, u) for u, v in places]
    return sum(1 << (view * _VIEW + v * _ROW + u) for view, (u, v) in enumerate(places))


def _spread(ink: int) -> int:
    return ink | ink << 1 | ink >> 1 | ink << _ROW | ink >> _ROW


def _layers(view: int, first: int, second: int, third: int) -> int:
    start, mask = view * _VIEW, (1 << _VIEW) - 1
    return first >> start & mask | (second >> start & mask) << _VIEW | (third >> start & mask) << 2 * _VIEW
