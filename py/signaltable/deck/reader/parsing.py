"""Text as a sheet: JSON, a table, or a typed list."""

import re
from collections.abc import Collection
from dataclasses import replace

from signaltable.deck.reader import from_json, groups, looks, splitting
from signaltable.deck.reader.faults import MAX_CELLS, BadWords, refuse_far_too_many
from signaltable.deck.reader.plain_text import plain
from signaltable.deck.reader.sheet import Sheet, Split
from signaltable.deck.reader.tables import table_of

_CELL = re.compile(rf"[^\s{splitting.SEPARATORS}][^\n{splitting.SEPARATORS}]*")
_FENCED = re.compile(r"\A```\w*\n(.*)```\Z", re.DOTALL)  # as a chat gives JSON
_CODE = re.compile(
    r"""=\s?[\[({](?:\s|$)|[=\[({] ?["'`].*["'`] ?[,\]});]|\w\(.*\) ?[;{]$|^[\[\]{}]+[,;]?$"""
    r"|</\w+>$|<[!?]\w"
)
_CODE_LINES, _CODE_WIDTH = 60, 300  # how much is looked at to tell a program from a list


def parse(text: str, kept: Collection[str] = (), split: Split | None = None) -> Sheet:
    """`kept` are entries that the host has approved before: a line that is one is read as it stands.

    `split` is the host's choice, if there is one. Raises `BadWords` if there is nothing to choose from.
    """
    text = plain(text)
    if _CELL.subn("", text.replace(" ", ",") if split == "spaces" else text, MAX_CELLS + 1)[1] > MAX_CELLS:
        raise BadWords("too_big")
    is_new = not any(line.strip() in kept for line in text.splitlines())
    if is_new and (sheet := from_json.sheet_of(_FENCED.sub(r"\1", text.strip()).strip())):
        return sheet
    lines = _without_long_gaps(splitting.lines_of(text) if is_new else text.splitlines())
    refuse_far_too_many(len(set(lines) - {""}))
    if is_new and _is_code(lines):
        raise BadWords("source_code")
    stamps = groups.stamps(lines[: looks.SAMPLE])
    may_be_table = split == "columns" or (not split and is_new and not any(stamps))
    if may_be_table and (rows := splitting.table_rows(lines, is_chosen=bool(split))):
        return replace(table_of(rows), split="columns")
    lines = [line.strip() for line in lines]
    stamps = groups.stamps(lines)
    fresh = [line.removeprefix(stamp) for line, stamp in zip(lines, stamps, strict=True) if line not in kept]
    split = split or splitting.proposed(fresh)
    return Sheet(groups.groups_of(lines, split, kept), split=split if any(fresh) else None)


def _without_long_gaps(lines: list[str]) -> list[str]:
    """A run of empty rows, of which a spreadsheet can save a million, becomes one blank line."""
    filled = [line if line.strip(splitting.SEPARATORS + ' "') else "" for line in lines]
    return [line for line, before in zip(filled, ["", *filled], strict=False) if line or before]


def _is_code(lines: list[str]) -> bool:
    """By its first lines or by many, so that one odd entry does not refuse a list."""
    found = [bool(_CODE.search(line[:_CODE_WIDTH].strip())) for line in lines[:_CODE_LINES] if line]
    return any(found[:3]) or 3 * sum(found) > len(found)
