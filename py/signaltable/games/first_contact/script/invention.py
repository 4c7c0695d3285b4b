"""Inventing the symbols of one language."""

from random import Random

from signaltable.games.first_contact.script.bodies import bodies
from signaltable.games.first_contact.script.glyph import Glyph
from signaltable.games.first_contact.script.hand import Hand
from signaltable.games.first_contact.script.likeness import APART, Imprint
from signaltable.games.first_contact.script.names import coin

_MOST = 25  # there are names, and bodies unlike each other, for no more


def invent(rng: Random, count: int) -> tuple[Glyph, ...]:
    """Symbols in one hand and in random order, each on a body of its own and `APART` from the rest."""
    if not 0 <= count <= _MOST:
        raise ValueError(f"a language has up to {_MOST} symbols, not {count}")
    names = coin(rng, count)
    glyphs: list[Glyph] = []
    while len(glyphs) < count:  # now and then the bodies run out first
        glyphs = _write_apart(Hand.choose(rng), names, rng)
    rng.shuffle(glyphs)  # unusual shapes fit in last, and a place must say nothing of a shape
    return tuple(glyphs)


def _write_apart(hand: Hand, names: list[str], rng: Random) -> list[Glyph]:
    kept: dict[Glyph, Imprint] = {}
    for body in rng.sample(bodies(), len(bodies())):
        glyph = Glyph(names[len(kept)], hand.write(body, rng))
        imprint = Imprint(glyph)
        if all(imprint.distance(other) >= APART for other in kept.values()):
            kept[glyph] = imprint
            if len(kept) == len(names):
                break
    return list(kept)
