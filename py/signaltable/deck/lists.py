"""Taking a typed or exported list apart: separators, numbering, bullets and quotes."""

import re
import unicodedata
from collections.abc import Sequence

_SEPARATOR = re.compile(r"[,;\t]")
_EXCEL_HINT = re.compile(r'\A\s*"?sep=.', re.IGNORECASE)
_NUMBER_HEADING = re.compile(r"(№( ?п/?п)?|#|n|no\.?|nr\.?|id|number|номер)", re.IGNORECASE)
_NUMBER_CELL = re.compile(r"[(#№]?(\d{1,6})(?:\.0|[.)])?")
# "12 chairs" and "2001: an odyssey" look like this too, so it is numbering only in a list that counts.
_LOOSE_NUMBER = re.compile(r"[#№]? ?(\d{1,6})(?: ?[-\u2013\u2014:.)] ?| |$)")
_SURE_NUMBER = re.compile(r"\(?\d{1,4}(?:(?:\.\d+)*\.(?![\d.])|\))(?!$) ?|\(?[^\W\d]\) ")
_BULLET = re.compile(
    r"(?:[•◦‣\u2043∙·▪▫■□●○◆◇►▶➢➤→✓✔☐☑\uf0a7\uf0b7] ?|[-\u2013\u2014*+>]+(?: |(?=[^\W\d]))|\[[ xX]\] )+"
)
_WORD_BULLET = re.compile(r"^o\t", re.MULTILINE)  # Word's hollow bullet is pasted as a letter.
_FENCE_OR_TITLE = re.compile(r"^(```\w*\s*$|#+ [^\W\d].*)", re.MULTILINE)  # Chats write Markdown.
_BOLD = re.compile(r"\*\*([^*\n]+)\*\*")
_FULL_STOP = re.compile(r"(?<=[^\W\d]{4})\.\Z")  # Shorter words may be abbreviations.
_DOUBLE_QUOTES = '"«»„“”'
_SINGLE_QUOTES = "'`\u2018\u2019\u201a"


def items(text: str) -> list[str]:
    """The list's entries in reading order, repeats included."""
    text = _WORD_BULLET.sub("", _EXCEL_HINT.sub("", text))
    text = _BOLD.sub(r"\1", _FENCE_OR_TITLE.sub("", text)).rstrip()
    if "," in text or ";" in text:
        text = _FULL_STOP.sub("", text)
    rows = [[_unquoted(cell) for cell in _SEPARATOR.split(line)] for line in text.splitlines()]
    rows = _without_number_columns([row for row in rows if any(row)])
    cells = [_without(_BULLET, cell) for row in rows for cell in row if cell]
    numbering = _LOOSE_NUMBER if _is_numbered(cells) else _SURE_NUMBER
    words = (_unquoted(_without(_BULLET, _without(numbering, cell))) for cell in cells)
    return [word for word in words if any(unicodedata.category(char)[0] in "LNS" for char in word)]


def _without(prefix: re.Pattern[str], cell: str) -> str:
    found = prefix.match(cell)
    return cell[found.end() :] if found else cell


def _unquoted(cell: str) -> str:
    """Quotes around the whole cell go; those around a part of it, and apostrophes, stay."""
    cell = " ".join(cell.split()).strip("\u200c\u200d ")
    if len(cell) > 2 and cell[0] == cell[-1] == '"' and '"' not in cell[1:-1].replace('""', ""):
        cell = cell[1:-1].replace('""', '"').strip()  # A spreadsheet doubles the quotes inside.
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


def _without_number_columns(rows: list[list[str]]) -> list[list[str]]:
    """A spreadsheet's running numbers go; numbers with no word beside them are words themselves."""
    worded = [row for row in rows if not all(_NUMBER_CELL.fullmatch(cell) for cell in row if cell)]
    numbers: dict[int, list[int]] = {}
    for row in worded:
        for column, cell in enumerate(row):
            if number := _NUMBER_CELL.fullmatch(cell):
                numbers.setdefault(column, []).append(int(number[1]))
    columns = {column for column, values in numbers.items() if _counts(values, len(worded))}
    if columns:
        rows = _below_heading(rows, min(columns))
    return [
        [cell for column, cell in enumerate(row) if not (column in columns and _NUMBER_CELL.fullmatch(cell))]
        for row in rows
    ]


def _below_heading(rows: list[list[str]], column: int) -> list[list[str]]:
    """A heading row such as "No.;Word" goes, and so does any title above it."""
    for place, row in enumerate(rows):
        if column < len(row):
            if _NUMBER_CELL.fullmatch(row[column]):
                break
            if _NUMBER_HEADING.fullmatch(row[column]):
                return rows[place + 1 :]
    return rows


def _is_numbered(cells: Sequence[str]) -> bool:
    found = (_LOOSE_NUMBER.match(cell) for cell in cells)
    before_words = [int(number[1]) for number in found if number and number.end() < len(number.string)]
    return _counts(before_words, len(cells))


def _counts(numbers: Sequence[int], entries: int) -> bool:
    """Whether most entries have a number next to another's. They may have been sorted, or have gaps."""
    seen = set(numbers)
    return len(seen) > 2 and 2 * sum(n - 1 in seen or n + 1 in seen for n in numbers) > entries
