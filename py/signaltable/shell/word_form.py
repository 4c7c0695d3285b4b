"""The form in which a list of own words is made or changed."""

from dataclasses import dataclass, field, replace
from typing import Self

from signaltable.deck.reader.choosing import Selection
from signaltable.deck.reader.decoding import decode
from signaltable.deck.reader.faults import MAX_WORDS, MIN_WORDS, BadWords, Cause
from signaltable.deck.reader.parsing import parse
from signaltable.deck.reader.plain_text import plain
from signaltable.deck.reader.sheet import Split

_CELLS_ON_A_PAGE = 120
_FEWEST_ROWS = 4
# A browser takes seconds to lay out a text field of 20,000 lines, and does so at every tap.
_MOST_LINES, _MOST_CHARACTERS = 1000, 50_000


@dataclass(frozen=True)
class Reading:
    """A text, what was understood of it, and what the host has chosen from that."""

    text: str = ""
    selection: Selection = field(default_factory=Selection)
    refusal: Cause | None = None  # why there is nothing to choose from
    estimate: int = 0  # of the words, if they are far too many
    guess: str = ""  # the encoding that a file was read in, unless it was Unicode
    approved: frozenset[str] = frozenset()  # entries that are not read again, as those of a saved list
    split: Split | None = None  # the host's choice, which overrules the reader's
    page: int = 0

    @property
    def entries(self) -> tuple[str, ...]:
        return self.selection.entries

    @property
    def is_a_list(self) -> bool:
        return MIN_WORDS <= len(self.entries) <= MAX_WORDS

    @property
    def page_size(self) -> int:
        """In cells. A table's page has whole rows."""
        sheet = self.selection.sheet
        width = len(sheet.parts) if sheet.is_table else 1
        return width * max(_FEWEST_ROWS, _CELLS_ON_A_PAGE // width)

    @property
    def page_count(self) -> int:
        return max(1, -(-len(self.selection.cells) // self.page_size))

    @property
    def shown(self) -> range:
        """The indexes of the page's cells."""
        return range(len(self.selection.cells))[self.page * self.page_size :][: self.page_size]

    @property
    def next_page_with_omissions(self) -> int | None:
        """Going round. Parts that are off as a whole do not count, or every page would."""
        selection, size = self.selection, self.page_size
        pages = {
            index // size
            for index, state in enumerate(selection.states)
            if state not in ("chosen", "picture", "empty") and selection.parts_on[selection.cells[index][0]]
        }
        return min(pages - {self.page}, key=lambda page: (page < self.page, page), default=None)

    def with_text(self, text: str) -> Self:
        """The host's choices stay."""
        switches = self.selection.switches
        changed = type(self)(text, Selection(switches=switches), approved=self.approved, split=self.split)
        try:
            changed = replace(changed, selection=Selection(parse(text, self.approved, self.split), switches))
        except BadWords as fault:
            return replace(changed, refusal=fault.cause, estimate=fault.count)
        return replace(changed, page=min(self.page, changed.page_count - 1))

    def with_split(self, split: Split) -> Self:
        return replace(replace(self, split=split, page=0).with_text(self.text), guess=self.guess)


@dataclass(frozen=True)
class WordForm:
    name: str = ""
    typed: Reading = field(default_factory=Reading)
    file: Reading | None = None  # a loaded file that was refused, or that would replace typed words
    file_failed: bool = False  # what reads files could not be downloaded
    replaces: str = ""  # the id of the saved list that is being changed
    as_opened: tuple[str, tuple[str, ...]] = ("", ())  # that list's name and words
    is_typing: bool = False  # the last thing done was to type, or to ask for the text field

    @property
    def is_folded(self) -> bool:
        """Whether the text field is put away, to keep the preview quick."""
        return not self.is_typing and _is_long(self.typed.text)

    @property
    def previewed(self) -> Reading:
        return self.file if self.file and (self.file.split or not self.file.refusal) else self.typed

    @property
    def is_unsaved(self) -> bool:
        """Whether leaving would lose words, or a change to a saved list."""
        typed = self.typed
        is_as_opened = (self.name, typed.entries) == self.as_opened and not typed.selection.left_out
        return bool(typed.text.strip()) and not (self.replaces and is_as_opened and not self.file)

    def with_typed(self, text: str) -> Self:
        """A long text that arrives all at once was pasted, and not typed."""
        typed = (self.typed if text.strip() else Reading()).with_text(text)
        is_typing = not _is_long(text[len(self.typed.text) :])
        return replace(self, typed=typed, file=None, file_failed=False, is_typing=is_typing)

    def with_previewed(self, reading: Reading) -> Self:
        return replace(self, typed=reading) if self.previewed is self.typed else replace(self, file=reading)


def read_file(data: bytes) -> Reading:
    try:
        text, guess = decode(data)
        reading = Reading().with_text(plain(text))
    except BadWords as fault:
        return Reading(refusal=fault.cause)
    return replace(reading, guess=guess, refusal=reading.refusal or (None if text.strip() else "too_few"))


def approved(entries: tuple[str, ...]) -> Reading:
    """One on each line. None of them is split again, or taken for a title."""
    return Reading(approved=frozenset(entries)).with_text("\n".join(entries))


def _is_long(text: str) -> bool:
    return len(text) > _MOST_CHARACTERS or text.count("\n") > _MOST_LINES
