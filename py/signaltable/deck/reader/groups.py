"""A typed list: entries in groups, among titles, labels and remarks."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from signaltable.deck import emoji
from signaltable.deck.reader import looks, splitting
from signaltable.deck.reader.faults import MAX_LENGTH, refuse_far_too_many
from signaltable.deck.reader.markers import cells_of, is_marked
from signaltable.deck.reader.sheet import Cell, Part, Sheet

_FULL_STOP = re.compile(r"(?<=[^\W\d]{3})[.。]\Z")  # Shorter words may be abbreviations.


@dataclass(slots=True)
class _Line:
    text: str
    entries: list[str] = field(default_factory=list)
    aside: str = ""  # what comes before the entries, or the whole line
    title: str = ""  # of the group that it begins
    is_settled: bool = False  # its neighbours cannot make it a title

    @property
    def may_be_title(self) -> bool:
        return len(self.entries) == 1 and not (self.is_settled or is_marked(self.text))

    def set_aside(self, *, as_title: bool) -> None:
        self.entries, self.aside, self.is_settled = [], self.text, True
        self.title = self.text.strip("*| ") if as_title else ""


def groups_of(lines: Sequence[str], kept: Collection[str] = ()) -> Sheet:
    """A line that is in `kept` is one entry, exactly as it stands."""
    # In a numbered or bulleted list with few commas, a comma is part of its entry.
    filled = [line for line in lines if line]
    is_marked_list = 2 * sum(is_marked(line) and "," not in line for line in filled) > len(filled)
    is_chat = splitting.is_chat(filled)
    paragraphs = [
        [
            _Line(text, [text], is_settled=True) if text in kept else _read(text, is_marked_list, is_chat)
            for text in paragraph
        ]
        for is_filled, paragraph in groupby(lines, bool)
        if is_filled
    ]
    refuse_far_too_many(len({entry for each in paragraphs for line in each for entry in line.entries}))
    _find_underlined(paragraphs)
    if is_marked_list:
        _find_unmarked(paragraphs)
    _find_outstanding(paragraphs)
    return Sheet(_parts([line for paragraph in paragraphs for line in paragraph], kept))


def _read(text: str, is_marked_list: bool, is_chat: bool) -> _Line:
    if text.isalpha():
        return _Line(text, [text])
    if splitting.is_setting(text):
        return _Line(text, aside=text, is_settled=True)
    if stamp := splitting.stamp(text, is_chat=is_chat):
        rest = text[len(stamp) :].strip()
        is_remark = looks.marked_title(rest) or (looks.is_prose(rest) and "," not in rest)
        return _Line(
            text, [] if is_remark else splitting.entries(rest), text if is_remark else stamp, "", True
        )
    entries = splitting.entries(text, keep="," * (is_marked_list and is_marked(text)))
    if title := looks.marked_title(entries[0] if len(entries) == 1 else text):
        return _Line(text, aside=text, title=title, is_settled=True)
    if len(entries) > 1:
        entries[-1] = _FULL_STOP.sub("", entries[-1])
        if label := splitting.label(text):
            rest = _FULL_STOP.sub("", text[len(label) :])
            return _Line(text, splitting.entries(rest), label.strip(), label.strip("-*•:： "), True)
    return _Line(text, entries)


def _find_underlined(paragraphs: list[list[_Line]]) -> None:
    """A paragraph's first line is a title if a line of dashes is under it, as in Markdown."""
    for first, *rest in paragraphs:
        if rest and first.may_be_title and splitting.is_rule(rest[0].text):
            first.set_aside(as_title=True)


def _find_unmarked(paragraphs: list[list[_Line]]) -> None:
    """Among numbers or bullets, a line with none is apart if it is alone, or opens a run of marked ones."""
    for first, *rest in paragraphs:
        if not (first.is_settled or is_marked(first.text)) and (not rest or is_marked(rest[0].text)):
            first.set_aside(as_title=bool(rest))
    lines = [line for paragraph in paragraphs for line in paragraph]
    words = [cell.word for cell in cells_of([line.text for line in lines[:100] if is_marked(line.text)])]
    for line, below in pairwise(lines):
        if line.may_be_title and is_marked(below.text) and looks.stands_out(line.text, words):
            line.set_aside(as_title=True)
    if lines[-1].may_be_title and looks.is_sentence(lines[-1].text):
        lines[-1].set_aside(as_title=False)


def _find_outstanding(paragraphs: list[list[_Line]]) -> None:
    """Titles and closing lines that have no mark: each is set off by its place, and unlike the entries."""
    paragraphs = [lines for each in paragraphs if (lines := [line for line in each if line.entries])]
    entries = [entry for paragraph in paragraphs for line in paragraph for entry in line.entries]

    def stands_out(line: _Line) -> bool:
        if line.is_settled or is_marked(line.text) or len(line.entries) > 3:
            return False
        # A line with commas is a remark only if it reads as a sentence.
        is_one = len(line.entries) == 1 or line.text.endswith((".", "!", "?"))
        return is_one and looks.stands_out(line.entries[0] if len(line.entries) == 1 else line.text, entries)

    if len(entries) < 4:
        return
    # Blank lines between all the entries set nothing off.
    if 1 < len(paragraphs) <= len(entries) / 2:
        openers = [paragraph[0] for paragraph in paragraphs if len(paragraph) > 1]
        are_titles = len(openers) > 1 and all(looks.has_other_case(each.text, entries) for each in openers)
        for first, *rest in paragraphs:
            if (are_titles and first.may_be_title) if rest else stands_out(first):
                first.set_aside(as_title=first is not paragraphs[-1][-1])
    top, *below = paragraphs[0]
    is_lone_phrase = not below and len(paragraphs) == 2 and looks.is_only_phrase(top.text, entries)
    if top.may_be_title and (
        is_lone_phrase or looks.names_a_list(top.entries[0]) or looks.is_prose(top.entries[0])
    ):
        top.set_aside(as_title=True)


def _parts(lines: list[_Line], kept: Collection[str]) -> tuple[Part, ...]:
    """A title begins a group, unless the one before has no entry yet."""
    groups: list[list[_Line]] = [[]]
    has_entries = False
    for line in lines:
        if line.title and has_entries:
            groups.append([])
            has_entries = False
        groups[-1].append(line)
        has_entries = has_entries or bool(line.entries)
    return tuple(_part(group, kept) for group in groups if group)


def _part(lines: list[_Line], kept: Collection[str]) -> Part:
    entries = iter(cells_of([entry for line in lines for entry in line.entries]))
    cells, title = [], ""
    for line in lines:
        title = line.title or title
        if line.aside:
            word = cells_of([line.title or line.aside])[0].word
            cells.append(Cell(line.aside, word, role="aside"))
        for _ in line.entries:
            cells.append(next(entries))
        if line.text in kept:
            picture, word = emoji.split(line.text)
            cells[-1] = Cell(line.text, word, picture)
    return Part(title[: 2 * MAX_LENGTH], tuple(cells))
