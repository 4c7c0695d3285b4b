"""A sign as the state records it, and as a seat sees it."""

from dataclasses import dataclass
from functools import cached_property

from signaltable.games.first_contact.drawing import paths
from signaltable.games.first_contact.script import Glyph


@dataclass(frozen=True)
class Use:
    """A message that a sign was in."""

    event: int  # its index in `View.history`
    negated: bool
    delivered: tuple[int, ...]


@dataclass(frozen=True)
class Sign:
    """A symbol that has been shown or, with Drawn by hand, one drawing; and its evidence."""

    glyph: Glyph | None  # None for a drawing, which has no name either
    drawing: str
    given: bool  # public from the start, and cannot be unpinned
    answered: tuple[tuple[int, ...], ...]  # the cells of each question that it answered
    uses: tuple[Use, ...]
    meaning: str | None  # known to the aliens; to others if given, or at the end
    note: str | None  # the trait that this seat has pinned it on
    taken_for: tuple[str | None, ...]  # at the end, each earthling's note, in the order of `View.earthlings`
    confirmed: bool = False  # this seat's note on it passed a test

    @property
    def locked(self) -> bool:
        """Whether its note is known to be right, and so cannot be moved."""
        return self.given or self.confirmed

    @property
    def strokes(self) -> tuple[str, ...]:
        """SVG path data in a 100×100 box."""
        return self.glyph.strokes if self.glyph else paths(self.drawing)

    @cached_property
    def cells(self) -> tuple[int, ...]:
        """Every cell that it has answered, once each."""
        return tuple(dict.fromkeys(cell for cells in self.answered for cell in cells))

    @cached_property
    def brought(self) -> tuple[int, ...]:
        """The other cells that were delivered for its messages, unless it had a "not" there."""
        delivered = (cell for use in self.uses if not use.negated for cell in use.delivered)
        return tuple(cell for cell in delivered if cell not in self.cells)


@dataclass(frozen=True)
class SignRecord:
    """The trait that a sign stands for, its drawing with Drawn by hand, and its evidence so far."""

    trait: str
    drawing: str = ""
    answered: tuple[tuple[int, ...], ...] = ()
    uses: tuple[Use, ...] = ()

    # A long game has hundreds of drawings, so each builds its two views once.

    @cached_property
    def without_meaning(self) -> Sign:
        return Sign(None, self.drawing, False, self.answered, self.uses, None, None, ())

    @cached_property
    def with_meaning(self) -> Sign:
        return Sign(None, self.drawing, False, self.answered, self.uses, self.trait, None, ())
