"""The ways to split a text, and which of them is proposed."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate

from signaltable.deck.reader import looks
from signaltable.deck.reader.faults import MAX_COLUMNS, MAX_LENGTH, MIN_WORDS
from signaltable.deck.reader.sheet import Split

SEPARATORS = "\t;|,；，、"  # A table's is the first of these that gives its rows one width.

_SIGNS: dict[Split, str] = {"lines": "", "semicolons": "\t;|；", "commas": ",，、", "spaces": " "}
_SPLIT_AT = dict(zip(_SIGNS, accumulate(_SIGNS.values()), strict=True))
_UNIT = "\x1f"  # stands for every separator, since `csv` takes only one
# The first alternatives hold separators that belong to the text: in quotes, and in "10,000 BC".
_SEPARATOR = re.compile(rf'"[^"]*"|«[^«»]*»|“[^“”]*”|\b\d{{1,3}}(?:,\d{{3}}){{1,4}} \w|([{SEPARATORS} ]) *')
_ANY_SEPARATOR = re.compile(f"[{SEPARATORS}]")
_QUOTED_CELL = re.compile(rf'(?<![^\n{SEPARATORS}])"(?:[^"]|"")*+"(?![^\n{SEPARATORS}])')
_LABEL = re.compile(rf"(?=[^:]*[^\W\d])[^{SEPARATORS}:：\"«“]{{1,40}}(?::(?:\*\*)? |：)")
# What divides a line in two: "otter - выдра", "Animals: cat", "otter (9000)", and "otter 9000".
_GLOSS = re.compile(r" [-\u2013\u2014=] |: | (?=\(\d[\d.,]*+%?\)$)")
_COUNT = re.compile(r" (?=\d++(?:[.,]\d{3}\b)*(?:[.,]\d+)?%?$)")


def lines_of(text: str) -> list[str]:
    """A quoted cell that runs over several lines is joined, unless it is the whole list."""
    if _QUOTED_CELL.fullmatch(text.strip()):
        text = text.strip()[1:-1].replace('""', '"')
    return _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text).splitlines()


def proposed(lines: Sequence[str]) -> Split:
    """For lines that are no table. Where nearly each is one entry, a comma is a part of its phrase."""
    lines = [line for line in lines if line and not looks.marked_title(line)]
    divided = filter(_ANY_SEPARATOR.search, lines)
    counts = [(line, len(entries(line, "semicolons")), len(entries(line, "commas"))) for line in divided]
    with_commas = [(line, count) for line, fewer, count in counts if count > fewer]
    has_series = any(len(line) > MAX_LENGTH and count > 3 for line, count in with_commas)
    if with_commas and (has_series or len(lines) < max(MIN_WORDS, 3 * len(with_commas))):
        return "commas"
    return "semicolons" if any(count > 1 for _, count, _ in counts) else "lines"


def possible(text: str) -> list[Split]:
    """Without those that could split nothing more than the one before."""
    found = (split for split, signs in _SIGNS.items() if any(sign in text for sign in signs))
    return ["lines", *found, "columns"]


def entries(line: str, split: Split) -> list[str]:
    at = _SPLIT_AT[split]
    line = _SEPARATOR.sub(lambda found: _UNIT if found[1] and found[1] in at else found[0], line)
    return [cell for cell in _cells(line.strip(SEPARATORS), _UNIT) if cell]


def label(line: str) -> str:
    """The "Animals: " of "Animals: cat, dog"."""
    found = _LABEL.match(line[:50])
    return found[0] if found else ""


def table_rows(lines: Sequence[str], *, is_chosen: bool) -> list[list[str]] | None:
    """None if the lines are no table. Those that the host has chosen to be one always are."""
    sample = [line for line in lines[: looks.SAMPLE] if line and not looks.marked_title(line)]
    if not is_chosen and looks.mostly(label(line) and ", " in line for line in sample):
        return None
    splitters: list[Callable[[str], list[str]]] = [partial(_cells, separator=each) for each in SEPARATORS]
    splitters.append(partial(_pair, divider=_GLOSS))
    if is_chosen or _are_counts([_pair(line, _COUNT) for line in sample]):
        splitters.append(partial(_pair, divider=_COUNT))
    best = next((split for split in splitters if _is_table([*map(split, sample)])), None)
    if is_chosen and not best:
        best = max(splitters, key=lambda split: sum(len(split(line)) > 1 for line in sample))
    rows = [*map(best, lines)] if best else None
    return rows if is_chosen or (rows and max(map(len, rows)) <= MAX_COLUMNS) else None


def _cells(line: str, separator: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True), [])
    except csv.Error:  # the quotes are part of the text, as in `"a" or "b"`
        cells = line.split(separator)
    return [cell.strip() for cell in cells]


def _pair(line: str, divider: re.Pattern[str]) -> list[str]:
    """A line of several entries is never a pair."""
    cells = [cell.strip() for cell in divider.split(line.strip(), maxsplit=1)]
    return cells if len(entries(cells[0], "commas")) == 1 else [line.strip()]


def _are_counts(rows: list[list[str]]) -> bool:
    """Counts come sorted, unlike "Route 66" and "Apollo 13", and of different words, unlike "Room 1"."""
    pairs = [row for row in rows if len(row) == 2]
    counts = [float(re.sub(r"[.,](?=\d{3}\b)|%", "", count).replace(",", ".")) for _, count in pairs]
    is_sorted = sorted(counts) in (counts, counts[::-1])
    return is_sorted and 2 * len({word for word, _ in pairs}) > len(pairs)


def _is_table(rows: list[list[str]]) -> bool:
    filled = Counter(place for row in rows for place, cell in enumerate(row) if cell)
    if len(rows) < 3 or len(filled) < 2:
        return False
    width, count = Counter(map(len, rows)).most_common(1)[0]
    # Rows may leave out their empty cells, if a heading names every column.
    top, words = max(rows, key=lambda row: sum(map(bool, row))), [row[0] for row in rows]
    is_heading = any(map(looks.names_a_list, top)) or all(looks.has_other_case(cell, words) for cell in top)
    is_ragged = is_heading and top in rows[:3] and filled[1] > 1 and 2 * len(top) < len(rows)
    return is_ragged or (width > 1 and 4 * count >= 3 * len(rows))
