"""Finding the words in rows of cells, which may be a sheet with headings and columns of other things."""

from collections import Counter
from itertools import zip_longest
from typing import TypeAlias

from signaltable.deck.markers import bare

Columns: TypeAlias = tuple[tuple[str, ...], ...]

_FEWEST_WORDS = 12  # different ones; a column with fewer holds categories, or notes on a few rows
_TOTALS = ("total", "итого", "всего")
_HEADINGS = frozenset(
    ("word", "words", "word list", "term", "phrase", "слово", "слова", "список слов", "термин", "фраза")
)


def words_of(rows: list[list[str]]) -> tuple[Columns, list[str]]:
    """The columns that could each be the list, and all the words in reading order."""
    rows = _below_rule([row for row in rows if any(map(str.strip, row))])
    width, count = next(iter(Counter(map(len, rows)).most_common(1)), (0, 0))
    if width < 2 or count < 3 or 5 * count < 4 * len(rows):
        words = [word for word in bare([cell for row in rows for cell in row]) if word]
        has_title = bool(words) and words[0].casefold() in _HEADINGS
        return (), [word for word in words[has_title:] if not word.endswith(":")]
    columns = [bare(column) for column in zip_longest(*rows, fillvalue="")]
    has_total = any(column[-1].casefold().rstrip(":") in _TOTALS for column in columns)
    body = slice(_first_row_of_words(columns), -1 if has_total else None)
    columns = [column[body] for column in columns if any(column[body])]
    lettered = [column for column in columns if _is_lettered(column)]
    lists = [column for column in lettered if len(set(column) - {""}) >= _FEWEST_WORDS]
    every = [word for row in zip(*(lists or lettered or columns), strict=True) for word in row if word]
    return tuple(tuple(filter(None, column)) for column in lists), every


def _below_rule(rows: list[list[str]]) -> list[list[str]]:
    """A Markdown table begins below its line of dashes."""
    for place, row in enumerate(rows[:10]):
        if len(row) > 1 and "-" in "".join(row) and not "".join(row).strip("-: "):
            return rows[place + 1 :]
    return rows


def _is_lettered(column: list[str]) -> bool:
    cells = list(filter(None, column))
    return 2 * sum(map(_is_word, cells)) > len(cells)


def _is_word(cell: str) -> bool:
    """Not a number, and not numbering such as "b." or "iv."."""
    return any(map(str.isalpha, cell)) and not (cell.endswith(".") and len(cell) < 6)


def _first_row_of_words(columns: list[list[str]]) -> int:
    """Below the heading row, and any title above it."""
    lettered = [column for column in columns if _is_lettered(column)]
    numeric = [column for column in columns if any(map(_is_number, column)) and column not in lettered]
    top = range(min(5, len(columns[0]) - 1))
    for place in top:
        over_numbers = any(
            column[place] and not any(map(_is_number, column[: place + 1])) for column in numeric
        )
        if over_numbers and any(column[place] for column in lettered):
            return place + 1
    for place in top:
        if any(column[place].casefold() in _HEADINGS for column in lettered):
            return place + 1
    capitals = [
        column[0].istitle() and 2 * sum(map(str.islower, column)) > len(column) for column in lettered
    ]
    return int(len(capitals) > 1 and all(capitals))


def _is_number(cell: str) -> bool:
    return any(map(str.isdigit, cell))
