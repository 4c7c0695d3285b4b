"""A list as it was understood: all its cells, in columns or groups, and what is proposed for each."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

Role: TypeAlias = Literal["entry", "heading", "aside"]
"""entry: one of the list. heading: in a table's heading row. aside: a title, a label or a remark."""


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
    heading_row: int = 0  # the row that is the heading, or would be
    has_heading: bool = False
    asks: bool = False  # several parts could each be the list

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
