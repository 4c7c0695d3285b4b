"""A typed list: entries in groups, among titles, labels and remarks."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from signaltable.deck import emoji
from signaltable.deck.reader import looks, splitting
from signaltable.deck.reader.faults import refuse_far_too_many
from signaltable.deck.reader.markers import cells_of, is_marked
from signaltable.deck.reader.sheet import Cell, Part, Split

_FULL_STOP = re.compile(r"(?<=[^\W\d]{3})[.。]\Z")  # Shorter words may be abbreviations.
_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:\s?[AaPp][Mm]\b)?"
_DATE = r"\d{1,4}[./-]\d\d?[./-]\d{1,4}"
_WHEN = rf"(?:{_DATE},? )?{_TIME}(?:,? {_DATE})?"
# "[12:01] Ann: otter", "25/12/2026, 12:01 - Ann: otter", or a line such as "Ann, [25.12.2026 12:01]".
_STAMP = re.compile(
    rf"(?:\[{_WHEN}\]|{_WHEN}(?= |$))(?: -(?= ))?(?: [^:,]{{1,40}}:(?= |$))?"
    rf"|[^:,]{{1,40}}(?:, \[{_WHEN}\]|[,\u2014] (?:\w+ at )?{_WHEN})$"
)


class _Line(NamedTuple):
    entries: Sequence[str]
    aside: str = ""  # what comes before the entries, or the whole line
    title: str = ""  # of the group that it begins


def stamps(lines: Sequence[str]) -> list[str]:
    """Each line's time and sender, if it is a chat. One bare time, as in "3:10 to Yuma", makes none."""
    found = [stamp[0] if ":" in line and (stamp := _STAMP.match(line.strip())) else "" for line in lines]
    marks = [*filter(None, found)]
    return found if len(marks) > 1 or (marks and marks[0].endswith(("]", ":"))) else [""] * len(lines)


def groups_of(texts: Sequence[str], split: Split, kept: Collection[str]) -> tuple[Part, ...]:
    """A line that is in `kept` is one entry, exactly as it stands."""
    lines = [
        _Line([text]) if text in kept or text.isalpha() else _read(text, stamp, split)
        for text, stamp in zip(texts, stamps(texts), strict=True)
    ]
    refuse_far_too_many(len({entry for line in lines for entry in line.entries}))
    for place in _unmarked_titles(texts, lines):
        if texts[place] not in kept and not lines[place].aside:
            lines[place] = _Line([], texts[place], texts[place].strip("*| "))
    # A title begins a group if it has entries both before and after it.
    filled = [place for place, line in enumerate(lines) if line.entries]
    starts = [
        next((place for place in range(before + 1, after + 1) if lines[place].title), 0)
        for before, after in pairwise(filled)
    ]
    bounds = pairwise((0, *filter(None, starts), len(lines)))
    return tuple(_part(lines[start:end], kept) for start, end in bounds if lines)


def _read(text: str, stamp: str, split: Split) -> _Line:
    rest = text.removeprefix(stamp).strip()
    entries = splitting.entries(rest, split)
    if title := looks.marked_title(entries[0] if len(entries) == 1 else rest):
        return _Line([], text, title)
    if stamp and len(entries) == 1 and looks.is_prose(rest):
        return _Line([], text)
    if len(entries) < 2:
        return _Line(entries, stamp)
    label = splitting.label(rest)
    entries = splitting.entries(_FULL_STOP.sub("", rest.removeprefix(label)), split)
    return _Line(entries, f"{stamp} {label}".strip(), label.strip("-*•:： "))


def _unmarked_titles(texts: Sequence[str], lines: list[_Line]) -> list[int]:
    """The places of titles and remarks that have no mark: each is set off, and unlike the entries."""
    entries = [entry for line in lines[: looks.SAMPLE] for entry in line.entries]
    paragraphs = [
        [*run] for is_filled, run in groupby(range(len(texts)), lambda n: bool(texts[n])) if is_filled
    ]
    has_gaps = 1 < len(paragraphs) <= sum(len(line.entries) for line in lines) / 2
    openers = [texts[first] for first, *rest in paragraphs if rest and lines[first].entries]
    has_sections = (
        has_gaps and len(openers) > 1 and all(looks.has_other_case(each, entries) for each in openers)
    )
    has_markers = looks.mostly(map(is_marked, entries))
    top = next((place for place, line in enumerate(lines) if line.entries), None)
    padded = ["", *texts, ""]

    def is_title(place: int) -> bool:
        above, text, below = padded[place : place + 3]
        own = lines[place].entries
        is_one = len(own) == 1 or (1 < len(own) < 4 and text.endswith((".", "!", "?")))
        if not is_one or is_marked(text):
            return False
        if place == top and (looks.names_a_list(own[0]) or looks.is_prose(own[0])):
            return True
        if has_markers and is_marked(below):
            return not above or looks.stands_out(text, entries)
        if below and (lines[place + 1].entries or looks.is_rule(below)):
            return not above and (has_sections or looks.is_rule(below))
        if has_markers:
            return not above or looks.is_sentence(text)
        return has_gaps and not (above and lines[place - 1].entries) and looks.stands_out(text, entries)

    return [place for place, line in enumerate(lines) if line.entries and is_title(place)]


def _part(lines: list[_Line], kept: Collection[str]) -> Part:
    entries = iter(cells_of([entry for line in lines for entry in line.entries]))
    cells, title, has_entries = [], "", False
    for line in lines:
        if line.aside:
            cells.append(Cell(line.aside, cells_of([line.title or line.aside])[0].word, role="aside"))
            title = title if has_entries else line.title or title
        has_entries = has_entries or bool(line.entries)
        for text, cell in zip(line.entries, entries, strict=False):
            cells.append(Cell(text, emoji.bare(text), emoji.split(text)[0]) if text in kept else cell)
    return Part(title, tuple(cells))
