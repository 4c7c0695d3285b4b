"""The aliens' script: symbols invented afresh for every game, with names to call them by."""

from signaltable.games.first_contact.script.glyph import Glyph, is_valid
from signaltable.games.first_contact.script.invention import invent
from signaltable.games.first_contact.script.likeness import APART, distance

__all__ = ["APART", "Glyph", "distance", "invent", "is_valid"]
