"""A symbol, as it is saved and drawn."""

from dataclasses import dataclass

_PATH_CHARACTERS = frozenset("MmLlHhVvCcSsQqTtAaZz0123456789 ,.-")


@dataclass(frozen=True)
class Glyph:
    """Each stroke is SVG path data within 10–90 of a 100×100 box, for a round pen about 7 wide."""

    name: str
    strokes: tuple[str, ...]


def is_valid(glyph: Glyph) -> bool:
    """Whether a saved symbol is safe to draw. Lenient, so that old saves load after the generator changes."""
    return (
        len(glyph.name) <= 16
        and glyph.name.isascii()
        and glyph.name.isalpha()
        and 1 <= len(glyph.strokes) <= 8
        and all(
            stroke.startswith(("M", "m")) and len(stroke) <= 1000 and _PATH_CHARACTERS.issuperset(stroke)
            for stroke in glyph.strokes
        )
    )
