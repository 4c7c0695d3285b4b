"""Inventing the symbols of one language."""

from random import Random

from signaltable.games.first_contact.script.glyph import Glyph
from signaltable.games.first_contact.script.likeness import APART, Bitmap
from signaltable.games.first_contact.script.names import random_names
from signaltable.games.first_contact.script.skeletons import skeletons
from signaltable.games.first_contact.script.style import Style

_MOST = 25  # there are not enough names or dissimilar skeletons for more


def invent(rng: Random, count: int) -> tuple[Glyph, ...]:
    """`count` symbols in one style and random order, on different skeletons and at least `APART` apart."""
    if not 0 <= count <= _MOST:
        raise ValueError(f"a language has up to {_MOST} symbols, not {count}")
    names = random_names(rng, count)
    glyphs: list[Glyph] = []
    while len(glyphs) < count:  # try again if the skeletons ran out
        glyphs = _distinct_glyphs(Style.choose(rng), names, rng)
    rng.shuffle(glyphs)  # unusual shapes tend to be accepted last, and the order must not show that
    return tuple(glyphs)


def _distinct_glyphs(style: Style, names: list[str], rng: Random) -> list[Glyph]:
    kept: dict[Glyph, Bitmap] = {}
    for skeleton in rng.sample(skeletons(), len(skeletons())):
        glyph = Glyph(names[len(kept)], style.write(skeleton, rng))
        bitmap = Bitmap(glyph)
        if all(bitmap.distance(other) >= APART for other in kept.values()):
            kept[glyph] = bitmap
            if len(kept) == len(names):
                break
    return list(kept)
