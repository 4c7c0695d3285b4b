"""A hand is the style of one language: what makes its symbols look related."""

from dataclasses import dataclass
from random import Random
from typing import Literal, TypeAlias

from signaltable.games.first_contact.script.bodies import Body, Node
from signaltable.games.first_contact.script.pen import Bend, Stroke, bent, line, ring, unit, written

Finial: TypeAlias = Literal["ring", "loop", "bead", "bar", "hook"]

BENDS: tuple[Bend, ...] = ("round", "sweeping", "leaf", "soft", "faceted")
FINIALS: tuple[Finial, ...] = ("ring", "loop", "bead", "bar", "hook")

_HEIGHT = 8.75  # of a grid step
_RING = 9  # a radius whose hole stays open at 36 px
_DOT = 3  # a radius that the pen fills in
_LENGTHS = {"ring": 5 + _RING, "loop": _RING, "bead": 2 * _DOT, "bar": 0, "hook": 10}  # taken off the stroke


@dataclass(frozen=True)
class Hand:
    bend: Bend
    finial: Finial
    width: float  # of a grid step
    slant: float

    @classmethod
    def choose(cls, rng: Random) -> "Hand":
        width, slant = rng.choice(((7.5, 0), (8.5, 0), (7.5, 0.16)))
        return cls(rng.choice(BENDS), rng.choice(FINIALS), width, slant)

    def write(self, body: Body, rng: Random) -> tuple[str, ...]:
        """The body mirrored at random, with a finial on one of its free ends."""
        across, down = rng.choice((-1, 1)) * self.width, rng.choice((-1, 1)) * _HEIGHT

        def place(at: complex) -> complex:
            return complex(at.real * across, at.imag * down)

        tip, finial = self._pick_tip(body, rng)
        strokes: list[Stroke] = []
        ornaments: list[Stroke] = []
        for nodes in body.strokes:
            points = [place(node.at) for node in nodes]
            for end, inner in ((0, 1), (-1, -2)):
                if nodes[end] is tip:
                    ahead = unit(points[end] - points[inner])
                    ornaments.append(self._finial(finial, points[end], ahead))
                    points[end] -= ahead * _LENGTHS[finial]
            strokes.append(bent(points, {place(node.at) for node in nodes if node.sharp}, self.bend))
        if body.dot is not None:
            ornaments.append(ring(place(body.dot), place(body.dot) - _DOT * 1j))
        return written(strokes + ornaments, self.slant)

    def _pick_tip(self, body: Body, rng: Random) -> tuple[Node | None, Finial]:
        free = [node for nodes in body.strokes for node in nodes if node.free]
        if self.finial in ("loop", "hook"):
            if roomy := [node for node in free if node.roomy]:
                return rng.choice(roomy), self.finial
            return rng.choice(free) if free else None, "bead"
        return rng.choice(free) if free else None, self.finial

    def _finial(self, finial: Finial, tip: complex, ahead: complex) -> Stroke:
        inward = ahead * (1j if (tip / ahead).imag < 0 else -1j)
        neck = tip - ahead * _LENGTHS[finial]
        match finial:
            case "ring":
                return ring(neck + ahead * _RING, neck)
            case "loop":
                return ring(neck + inward * _RING, neck)
            case "bead":
                return ring(neck + ahead * _DOT, neck)
            case "bar":
                return line(tip - inward * 10, tip + inward * 10)
            case "hook":
                turn = tip + inward * 19
                return bent([neck, tip, turn, turn - ahead * 13], set(), self.bend)
