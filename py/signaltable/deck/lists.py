"""A typed or saved list as rows of cells, and words as text again."""

import csv
import json
import re
from collections.abc import Iterable
from typing import TypeAlias

from signaltable.core import codec
from signaltable.deck.markers import is_marked, remembered

Rows: TypeAlias = list[list[str]]

_SEPARATORS = ",;\t|，；、"
_UNIT = "\x1f"  # stands for every separator, since `csv` takes only one
# The first alternatives hold separators that belong to the text: in quotes, and in "10,000 BC".
_SEPARATOR = re.compile(rf'"[^"]*"|«[^»]*»|“[^”]*”|\b\d{{1,3}}(?:,\d{{3}})+ \w|([{_SEPARATORS}]) *')
_ENTRY = re.compile(rf"[^\W\d][^{_SEPARATORS}\r\n]*")
# Excel's hint, and the titles, fences and bold marks of Markdown, which chats write.
_NOT_ENTRIES = re.compile(
    r'\A\s*"?sep=.*|^```\w*\s*$|^(?:#+|//) [^\W\d].*|\*\*(?=\S)|(?<=\S)\*\*', re.MULTILINE | re.IGNORECASE
)
_FULL_STOP = re.compile(r"(?<=[^\W\d]{4})[.。]\Z")  # Shorter words may be abbreviations.
_MOST_COLUMNS = 4  # of text, in a sheet whose rows are counted instead of its cells


def rough_count(text: str) -> int:
    """About how many different words there are, found without parsing."""
    lines, entries = len(set(text.splitlines())), len(set(_ENTRY.findall(text)))
    return min(lines, entries) if entries <= lines * _MOST_COLUMNS else entries


def without_titles(text: str) -> str:
    return _NOT_ENTRIES.sub("", text).rstrip()


def text_rows(text: str) -> Rows:
    if "," in text or ";" in text:
        text = _FULL_STOP.sub("", text)
    lines = [line for line in dict.fromkeys(text.splitlines()) if line.strip()]
    # In a numbered or bulleted list with few commas, a comma is part of its entry.
    if 2 * sum(is_marked(line) and "," not in line for line in lines) > len(lines):
        rows = [_cells(line, keep="," * is_marked(line)) for line in lines]
    else:
        rows = [_cells(line) for line in lines]
    # A spreadsheet quotes a whole list that was pasted into one cell.
    return [_cells(rows[0][0])] if [*map(len, rows)] == [1] else rows


def _cells(line: str, keep: str = "") -> list[str]:
    return list(_split(line, keep))


@remembered
def _split(line: str, keep: str) -> tuple[str, ...]:
    line = _SEPARATOR.sub(lambda found: _UNIT if found[1] and found[1] != keep else found[0], line)
    try:
        return tuple(next(csv.reader([line], delimiter=_UNIT, strict=True), []))
    except csv.Error:  # the quotes are part of the text, as in `"a" or "b"`
        return tuple(line.split(_UNIT))


def json_rows(text: str) -> Rows | None:
    """None if the text is not JSON. Raises `ValueError` if it is JSON that holds no list of words."""
    if not text.lstrip().startswith(("[", "{")):
        return None
    if codec.too_deep(text):
        raise ValueError("nested too deeply")
    try:
        data = json.loads(text)
    except ValueError:
        return None
    if isinstance(data, dict):
        found = [value for value in data.values() if isinstance(value, list | dict)]
        if not found or not all(isinstance(value, list) for value in found):
            raise ValueError("not a list")
        if len(found) > 1:
            longest = max(map(len, found))
            return [[_text(each[n]) if n < len(each) else "" for each in found] for n in range(longest)]
        data = found[0]
    if data and all(isinstance(item, dict) for item in data):
        return [[_text(item.get(key)) for key in data[0]] for item in data]
    return [[*map(_text, item)] if isinstance(item, list) else [_text(item)] for item in data]


def _text(value: codec.Json) -> str:
    if isinstance(value, list | dict):
        raise ValueError("not a word")
    return "" if value is None or isinstance(value, bool) else str(value)


def as_text(words: Iterable[str]) -> str:
    """One word on each line, quoted where it would otherwise be split."""
    quoted = ('"' + word.replace('"', '""') + '"' if set(word) & set(_SEPARATORS) else word for word in words)
    return "\n".join(quoted)
