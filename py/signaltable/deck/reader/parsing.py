"""Text as a sheet: JSON, a table, or a typed list."""

import re
from collections.abc import Collection

from signaltable.deck.reader import from_json, splitting
from signaltable.deck.reader.faults import MAX_CELLS, BadWords, refuse_far_too_many
from signaltable.deck.reader.groups import groups_of
from signaltable.deck.reader.plain_text import plain
from signaltable.deck.reader.sheet import Sheet
from signaltable.deck.reader.tables import table_of

_CELL = re.compile(rf"[^\s{splitting.SEPARATORS}][^\n{splitting.SEPARATORS}]*")
_FENCED = re.compile(r"```\w*\n(.*)```", re.DOTALL)  # as a chat gives JSON
_CODE = re.compile(
    r"""=\s?[\[({](?:\s|$)|[=\[({] ?["'`].*["'`] ?[,\]});]|\w\(.*\) ?[;{]$|^[\[\]{}]+[,;]?$"""
    r"|</\w+>$|<[!?]\w"
)
_CODE_LINES, _CODE_WIDTH = 60, 300  # how much is looked at to tell a program from a list


def parse(text: str, kept: Collection[str] = ()) -> Sheet:
    """`kept` are entries that the host has approved before: a line that is one is read as it stands.

    Raises `BadWords` if there is nothing to choose from.
    """
    text = plain(text)
    if _CELL.subn("", text, MAX_CELLS + 1)[1] > MAX_CELLS:
        raise BadWords("too_big")
    is_approved = bool(kept) and any(line.strip() in kept for line in text.splitlines())
    fenced = _FENCED.fullmatch(text.strip())
    if not is_approved and (sheet := from_json.sheet_of((fenced[1] if fenced else text).strip())):
        return sheet
    lines = _without_long_gaps(text.splitlines() if is_approved else splitting.lines_of(text))
    refuse_far_too_many(len(set(lines) - {""}))
    if not is_approved:
        if _is_code(lines):
            raise BadWords("source_code")
        if rows := splitting.table_rows(lines):
            return table_of(rows)
    return groups_of([line.strip() for line in lines], kept)


def _without_long_gaps(lines: list[str]) -> list[str]:
    """A run of empty rows, of which a spreadsheet can save a million, becomes one blank line."""
    filled = [line if line.strip(splitting.SEPARATORS + ' "') else "" for line in lines]
    return [line for line, before in zip(filled, ["", *filled], strict=False) if line or before]


def _is_code(lines: list[str]) -> bool:
    """By its first lines or by many, so that one odd entry does not refuse a list."""
    found = [bool(_CODE.search(line[:_CODE_WIDTH].strip())) for line in lines[:_CODE_LINES] if line]
    return any(found[:3]) or 3 * sum(found) > len(found)
