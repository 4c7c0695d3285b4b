"""What stands around a word in a list: bullets, numbering and quotes."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

_DOUBLE_QUOTES = '"«»„“”'
_SINGLE_QUOTES = "'`\u2018\u2019\u201a"
# Keycaps and other emoji, circled numbers, every sign beyond Latin-1 but quotes, dashes, and tick boxes.
_BULLET = re.compile(
    rf"(?:.\ufe0f|.?\u20e3|[·\u2460-\u24ff\u2776-\u2793]|[^\w\x00-\xff{_DOUBLE_QUOTES}{_SINGLE_QUOTES}№€₽]"
    r"|[-*+>]+(?= |[^\W\d])|\[[ xX]\]|(?<=.) )+(?=.*\w)"
)
_SURE_NUMBER = re.compile(r"\(?\d{1,5}(?:(?:\.\d+)*\.(?![\d.])|\))(?!$) ?|\(?[^\W\d]{1,4}\)(?: |$)")
# "12 chairs" and "Dr. No" look like this too, so it is numbering only where most of a list has it.
_LOOSE_NUMBER = re.compile(r"[#№]? ?(\d{1,6})(?: ?[-\u2013\u2014:.)] ?| |$)|([^\W\d]{1,5})\.(?: |$)")


# A long list is read again after every change to it, when all its lines but one are as they were.
remembered = lru_cache(maxsize=12_000)


@remembered
def is_marked(line: str) -> bool:
    return bool(_BULLET.match(line.lstrip()) or _SURE_NUMBER.match(line.lstrip()))


def bare(cells: Sequence[str]) -> list[str]:
    """Each cell without its markers; "" where no word is left."""
    cells = list(map(_unbulleted, cells))
    is_numbered = _is_numbered(cells)
    return [_unnumbered(cell, is_numbered) for cell in cells]


@remembered
def _unbulleted(cell: str) -> str:
    return _without(_BULLET, _unquoted(cell))


@remembered
def _unnumbered(cell: str, is_numbered: bool) -> str:
    word = _unquoted(_without(_BULLET, _without(_LOOSE_NUMBER if is_numbered else _SURE_NUMBER, cell)))
    return word if any(unicodedata.category(char)[0] in "LNS" for char in word) else ""


def _without(prefix: re.Pattern[str], cell: str) -> str:
    found = prefix.match(cell)
    return cell[found.end() :] if found else cell


def _unquoted(cell: str) -> str:
    """Quotes around the whole cell go; those around a part of it, and apostrophes, stay."""
    cell = " ".join(cell.split()).strip("\u200c\u200d ")
    inside = cell.strip(_DOUBLE_QUOTES + " ")
    if not any(quote in inside for quote in _DOUBLE_QUOTES):
        cell = inside
    elif cell[0] in _DOUBLE_QUOTES and cell[-1] in _DOUBLE_QUOTES and _opens_inside(cell[1:-1]):
        cell = cell[1:-1]
    if len(cell) > 1 and cell[0] in _SINGLE_QUOTES and cell[-1] in _SINGLE_QUOTES:
        cell = cell[1:-1]
    return cell.strip()


def _opens_inside(text: str) -> bool:
    """Whether the first quote opens a quotation: so in `the "Ritz"`, not in `a" and "b`."""
    first = next(place for place, char in enumerate(text) if char in _DOUBLE_QUOTES)
    return first == 0 or text[first - 1] == " "


def _is_numbered(cells: Sequence[str]) -> bool:
    """Whether most entries have a letter of their own, or a number next to another's."""
    marks = [mark for cell in cells if (mark := _LOOSE_NUMBER.match(cell)) and mark.end() < len(cell)]
    numbers = [int(mark[1]) for mark in marks if mark[1]]
    seen, letters = set(numbers), {mark[2] for mark in marks if mark[2]}
    counted = sum(n - 1 in seen or n + 1 in seen for n in numbers) + len(letters)
    return counted > 2 and 2 * counted > sum(map(bool, cells))
