"""The style of one language, which makes its symbols look related."""

from dataclasses import dataclass
from random import Random
from typing import Literal, TypeAlias

from signaltable.games.first_contact.script.pen import Bend, Stroke, bent, line, ring, to_paths, unit
from signaltable.games.first_contact.script.skeletons import Node, Skeleton

Ornament: TypeAlias = Literal["ring", "loop", "bead", "bar", "hook"]

BENDS: tuple[Bend, ...] = ("round", "sweeping", "leaf", "soft", "faceted")
ORNAMENTS: tuple[Ornament, ...] = ("ring", "loop", "bead", "bar", "hook")

_HEIGHT = 8.75  # of a grid step
_RING = 9  # a radius whose hole stays open at 36 px
_DOT = 3  # a radius that the pen fills in
_LENGTHS = {"ring": 5 + _RING, "loop": _RING, "bead": 2 * _DOT, "bar": 0, "hook": 10}  # taken off the stroke


@dataclass(frozen=True)
class Style:
    bend: Bend
    ornament: Ornament
    width: float  # of a grid step
    slant: float

    @classmethod
    def choose(cls, rng: Random) -> "Style":
        width, slant = rng.choice(((7.5, 0), (8.5, 0), (7.5, 0.16)))
        return cls(rng.choice(BENDS), rng.choice(ORNAMENTS), width, slant)

    def write(self, skeleton: Skeleton, rng: Random) -> tuple[str, ...]:
        """SVG paths for the skeleton, mirrored at random and with an ornament on one of its free ends."""
        across = rng.choice((-1, 1)) * self.width
        # A level stroke goes at the bottom: the top is where the bar of negation is drawn.
        down = (skeleton.level_edge or rng.choice((-1, 1))) * _HEIGHT

        def place(at: complex) -> complex:
            return complex(at.real * across, at.imag * down)

        tip, ornament = self._pick_tip(skeleton, rng)
        strokes: list[Stroke] = []
        ornaments: list[Stroke] = []
        for nodes in skeleton.strokes:
            points = [place(node.at) for node in nodes]
            for end, inner in ((0, 1), (-1, -2)):
                if nodes[end] is tip:
                    ahead = unit(points[end] - points[inner])
                    ornaments.append(self._ornament(ornament, points[end], ahead))
                    points[end] -= ahead * _LENGTHS[ornament]
            strokes.append(bent(points, {place(node.at) for node in nodes if node.sharp}, self.bend))
        if skeleton.dot is not None:
            ornaments.append(ring(place(skeleton.dot), place(skeleton.dot) - _DOT * 1j))
        return to_paths(strokes + ornaments, self.slant)

    def _pick_tip(self, skeleton: Skeleton, rng: Random) -> tuple[Node | None, Ornament]:
        free = [node for nodes in skeleton.strokes for node in nodes if node.free]
        if self.ornament in ("loop", "hook"):
            if roomy := [node for node in free if node.roomy]:
                return rng.choice(roomy), self.ornament
            return rng.choice(free) if free else None, "bead"
        return rng.choice(free) if free else None, self.ornament

    def _ornament(self, ornament: Ornament, tip: complex, ahead: complex) -> Stroke:
        inward = ahead * (1j if (tip / ahead).imag < 0 else -1j)
        neck = tip - ahead * _LENGTHS[ornament]
        match ornament:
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
