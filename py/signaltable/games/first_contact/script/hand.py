"""A hand is the style of one language: what makes its symbols look related."""

from dataclasses import dataclass
from random import Random
from typing import Literal, TypeAlias

from .bodies import Body
from .pen import Bend, Stroke, bent, line, ring, unit, written

Finial: TypeAlias = Literal["ring", "loop", "bead", "bar", "hook"]
Accent: TypeAlias = Literal["dot", "ring", "dash"]

BENDS: tuple[Bend, ...] = ("round", "sweeping", "leaf", "soft", "faceted")
FINIALS: tuple[Finial, ...] = ("ring", "loop", "bead", "bar", "hook")
ACCENTS: tuple[Accent, ...] = ("dot", "ring", "dash")

_HEIGHT = 8.75  # of a grid step
_RING = 9  # the smallest radius whose hole stays open at 36 px


@dataclass(frozen=True)
class Hand:
    bend: Bend
    finial: Finial
    accent: Accent
    width: float  # of a grid step
    slant: float

    @classmethod
    def choose(cls, rng: Random) -> "Hand":
        return cls(
            rng.choice(BENDS),
            rng.choice(FINIALS),
            rng.choice(ACCENTS),
            width=rng.choice((7, 7.5, 8)),
            slant=rng.choice((0, 0, 0.16)),
        )

    def write(self, body: Body, rng: Random) -> tuple[str, ...]:
        """The body facing any way, with a finial on one of its free ends."""
        across, down = rng.choice((-1, 1)) * self.width, rng.choice((-1, 1)) * _HEIGHT

        def place(at: complex) -> complex:
            return complex(at.real * across, at.imag * down)

        ends = [(i, end) for i, nodes in enumerate(body.strokes) for end in (0, -1) if nodes[end].free]
        adorned, end = rng.choice(ends)
        strokes: list[Stroke] = []
        extras: list[Stroke] = []
        for index, nodes in enumerate(body.strokes):
            points = [place(node.at) for node in nodes]
            if index == adorned:
                points, extras = self._finish(points if end else points[::-1])
                points = points if end else points[::-1]
            strokes.append(bent(points, {place(node.at) for node in nodes if node.sharp}, self.bend))
        if body.room is not None:
            extras.append(self._accent(place(body.room)))
        return written(strokes + extras, self.slant)

    def _finish(self, points: list[complex]) -> tuple[list[complex], list[Stroke]]:
        *rest, tip = points
        ahead = unit(tip - rest[-1])
        inward = ahead * (1j if (tip / ahead).imag < 0 else -1j)
        match self.finial:
            case "ring":
                neck = tip - ahead * 1.6 * _RING
                return [*rest, neck], [ring(neck + ahead * _RING, neck)]
            case "loop":
                neck = tip - ahead * _RING
                return [*rest, neck], [ring(neck + inward * _RING, neck)]
            case "bead":
                neck = tip - ahead * 6
                return [*rest, neck], [ring(neck + ahead * 3.4, neck)]
            case "bar":
                return points, [line(tip - inward * 10, tip + inward * 10)]
            case "hook":
                turn = tip + inward * 17
                return [*rest, tip - ahead * 9], [
                    bent([tip - ahead * 9, tip, turn, turn - ahead * 11], set(), self.bend)
                ]

    def _accent(self, at: complex) -> Stroke:
        match self.accent:
            case "dot":
                return ring(at, at - 2.5j)
            case "ring":
                return ring(at, at - 8j)
            case "dash":
                return line(at - 4 + 4j, at + 4 - 4j)
