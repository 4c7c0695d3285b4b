"""Text as lines, a line as entries, and lines as the rows of a table."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from signaltable.deck.reader import looks

Rows: TypeAlias = list[list[str]]

SEPARATORS = "\t;|,；，、"  # A table's is the first of these that gives its rows one width.
TOP_ROWS = 6  # among which a table's heading is, below any titles

_UNIT = "\x1f"  # stands for every separator, since `csv` takes only one
_SAMPLE = 300  # lines that are enough to show what a file is like
_MOST_COLUMNS = 100
# The first alternatives hold separators that belong to the text: in quotes, and in "10,000 BC".
_SEPARATOR = re.compile(rf'"[^"]*"|«[^«»]*»|“[^“”]*”|\b\d{{1,3}}(?:,\d{{3}}){{1,4}} \w|([{SEPARATORS}]) *')
_QUOTED_CELL = re.compile(rf'(?<![^\n{SEPARATORS}])"(?:[^"]|"")*+"(?![^\n{SEPARATORS}])')
_SETTING = re.compile(
    r'"?sep=.*|#[a-z ]+:\S.*|```\w*', re.IGNORECASE
)  # Excel's, Anki's, and Markdown's fence
_RULE = re.compile(r"[|: ]*+[-=]{3}[-=|: ]*")
_LABEL = re.compile(rf"(?=[^:]*[^\W\d])[^{SEPARATORS}:：\"«“]{{1,40}}(?::(?:\*\*)? |：)")
_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:\s?[AaPp][Mm]\b)?"
_DATE = r"\d{1,4}[./-]\d\d?[./-]\d{1,4}"
_WHEN = rf"(?:{_DATE},? )?{_TIME}(?:,? {_DATE})?"
# "[12:01] Ann: otter", "25/12/2026, 12:01 - Ann: otter", or a line such as "Ann, [25.12.2026 12:01]".
_STAMP = re.compile(
    rf"(?:\[{_WHEN}\]|{_WHEN}(?= |$))(?: -(?= ))?(?: [^:,]{{1,40}}:(?= |$))?"
    rf"|[^:,]{{1,40}}(?:, \[{_WHEN}\]|[,\u2014] (?:\w+ at )?{_WHEN})$"
)
# What divides each line of a glossary or a count in two: "otter - выдра", "Animals: cat", "otter 9000".
_PAIRS = (re.compile(r" [-\u2013\u2014=] |: "), re.compile(r" (?=\(?\d[\d.,]*+%?\)?$)"))


def lines_of(text: str) -> list[str]:
    """A quoted cell that runs over several lines is joined, unless it is the whole list."""
    if '"' in text:
        if _QUOTED_CELL.fullmatch(text.strip()):
            text = text.strip()[1:-1].replace('""', '"')
        text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    return text.splitlines()


def entries(line: str, keep: str = "") -> list[str]:
    """The line's cells, split at any separator but `keep`."""
    line = _SEPARATOR.sub(lambda found: _UNIT if found[1] and found[1] != keep else found[0], line)
    return [cell for cell in _cells(line, _UNIT) if cell]


def is_setting(line: str) -> bool:
    return bool(_SETTING.fullmatch(line))


def is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line))


def label(line: str) -> str:
    """The "Animals: " of "Animals: cat, dog"."""
    found = _LABEL.match(line[:50])
    return found[0] if found else ""


def is_chat(lines: Sequence[str]) -> bool:
    return sum(bool(_STAMP.match(line)) for line in lines[:_SAMPLE]) > 1


def stamp(line: str, *, is_chat: bool) -> str:
    """A message's time and sender. One bare time, as in "3:10 to Yuma", is not taken for that."""
    found = ":" in line and _STAMP.match(line)
    return found[0] if found and (is_chat or "[" in found[0] or found[0].endswith(":")) else ""


def table_rows(lines: Sequence[str]) -> Rows | None:
    """None if the lines are not a table."""
    sample = [line for line in lines[:_SAMPLE] if line.strip() and not is_setting(line.strip())]
    if len(sample) < 3 or is_chat(sample):
        return None
    if 2 * sum(bool(label(line)) and ", " in line for line in sample) > len(sample):
        return None
    splitters: list[Callable[[str], list[str]]] = [partial(_cells, separator=each) for each in SEPARATORS]
    splitters += [partial(_pair, divider=each) for each in _PAIRS]
    for split in splitters:
        if _is_table([row for row in map(split, sample) if any(row)]):
            rows = [[line] if is_setting(line.strip()) else split(line) for line in lines]
            if max(map(len, rows)) <= _MOST_COLUMNS:
                return rows
    return None


def _cells(line: str, separator: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True), [])
    except csv.Error:  # the quotes are part of the text, as in `"a" or "b"`
        cells = line.split(separator)
    return [cell.strip() for cell in cells]


def _pair(line: str, divider: re.Pattern[str]) -> list[str]:
    """A line of several entries is never a pair."""
    cells = [cell.strip() for cell in divider.split(line.strip(), maxsplit=1)]
    return cells if len(entries(cells[0])) == 1 else [line.strip()]


def _is_table(rows: Rows) -> bool:
    filled = Counter(place for row in rows for place, cell in enumerate(row) if cell)
    if len(rows) < 3 or len(filled) < 2:
        return False
    if len(filled) == 2 and _is_one_numbered_word(rows):
        return False
    width, count = Counter(map(len, rows)).most_common(1)[0]
    if width > 1 and 4 * count >= 3 * len(rows):
        return True
    # Rows may leave out their empty cells, if a heading names every column.
    widest, words = max(map(len, rows)), [row[0] for row in rows]
    has_heading = any(
        any(map(looks.names_a_list, row)) or all(looks.has_other_case(cell, words) for cell in row)
        for row in rows[:TOP_ROWS]
        if len(row) == widest
    )
    return has_heading and filled[1] > 1 and 2 * widest < len(rows)


def _is_one_numbered_word(rows: Rows) -> bool:
    """In "Room 1", "Room 2" and so on, the numbers are what tells the words apart."""
    pairs = [row for row in rows if len(row) == 2]
    return (
        bool(pairs)
        and all(second.isdigit() for _, second in pairs)
        and 2 * len({first for first, _ in pairs}) < len({second for _, second in pairs})
    )
