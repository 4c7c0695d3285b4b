"""A list as it was understood: all its cells, in columns or groups, and what is proposed for each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from signaltable.deck.reader.faults import MIN_WORDS

Split: TypeAlias = Literal["lines", "semicolons", "commas", "spaces", "columns"]
"""Each of the first four also splits where those before it do."""
Role: TypeAlias = Literal["entry", "heading", "aside", "picture"]
"""heading: in a table's top row. aside: a title, a label or a remark. picture: for the word in its row."""


class Cell(NamedTuple):
    text: str = ""  # as written
    word: str = ""  # without markers and picture; "" if nothing is left
    picture: str = ""
    role: Role = "entry"


@dataclass(frozen=True)
class Part:
    """A column of a table, or a group of a list."""

    title: str
    cells: tuple[Cell, ...]
    holds_words: bool = True


@dataclass(frozen=True)
class Sheet:
    parts: tuple[Part, ...] = ()
    is_table: bool = False  # its parts are columns of one length
    has_heading: bool = False
    asks: bool = False  # several parts could each be the list
    split: Split | None = None  # None where there is nothing to split, as in JSON

    @property
    def lists(self) -> tuple[int, ...]:
        """The indexes of the parts that hold words."""
        return tuple(index for index, part in enumerate(self.parts) if part.holds_words)

    @cached_property
    def in_reading_order(self) -> tuple[tuple[int, Cell], ...]:
        """Every cell, empty ones too, with the index of its part."""
        if self.is_table:
            rows = zip(*(part.cells for part in self.parts), strict=True)
            return tuple(each for row in rows for each in enumerate(row))
        return tuple((index, cell) for index, part in enumerate(self.parts) for cell in part.cells)


def is_ambiguous(lists: Sequence[Sequence[str]]) -> bool:
    """Where none is long enough to be the list alone, they can only be meant together."""
    return len(lists) > 1 and any(len({*each} - {""}) >= MIN_WORDS for each in lists)
