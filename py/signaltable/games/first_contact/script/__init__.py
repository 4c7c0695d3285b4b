"""The aliens' script: symbols invented afresh for every game, with names to call them by."""

from .glyph import Glyph, is_sound
from .invention import invent
from .likeness import APART, distance
from .names import spoken

__all__ = ["APART", "Glyph", "distance", "invent", "is_sound", "spoken"]
