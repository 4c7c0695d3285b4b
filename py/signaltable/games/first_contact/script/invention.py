"""Inventing the symbols of one language."""

from random import Random

from .bodies import bodies
from .glyph import Glyph
from .hand import Hand
from .likeness import APART, Imprint
from .names import coin


def invent(rng: Random, count: int) -> tuple[Glyph, ...]:
    """Symbols in one hand and in random order, each on a body of its own and `APART` from the rest."""
    names = coin(rng, count)
    while True:
        hand = Hand.choose(rng)
        kept: dict[Glyph, Imprint] = {}
        for body in rng.sample(bodies(), len(bodies())):
            if len(kept) == count:
                return tuple(rng.sample(list(kept), count))
            glyph = Glyph(names[len(kept)], hand.write(body, rng))
            imprint = Imprint(glyph)
            if all(imprint.distance(other) >= APART for other in kept.values()):
                kept[glyph] = imprint
