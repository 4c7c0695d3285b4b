"""The reader's proposal with the host's switches applied: which cells are words, and why not others."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self, TypeAlias

from signaltable.deck import emoji
from signaltable.deck.cards import folded
from signaltable.deck.reader.faults import MAX_LENGTH
from signaltable.deck.reader.sheet import Cell, Sheet

State: TypeAlias = Literal["chosen", "left_out", "repeat", "too_long", "no_word", "empty"]
PartKey: TypeAlias = tuple[str, int]


@dataclass(frozen=True)
class Switches:
    """The host's decisions. They name words and parts by their text, so they outlast a change to the list.

    Of two decisions on one thing, the later counts.
    """

    parts: tuple[tuple[PartKey, bool], ...] = ()
    words: tuple[tuple[str, bool], ...] = ()
    heading: tuple[tuple[PartKey, ...], bool] | None = None


@dataclass(frozen=True)
class Selection:
    sheet: Sheet = field(default_factory=Sheet)
    switches: Switches = field(default_factory=Switches)

    @property
    def cells(self) -> tuple[tuple[int, Cell], ...]:
        """Each with the index of its part. A cell is known by its index here."""
        return self.sheet.in_reading_order

    @cached_property
    def states(self) -> tuple[State, ...]:
        parts, switched, taken = self.parts_on, dict(self.switches.words), set[str]()
        roles = ("entry",) if self.has_heading else ("entry", "heading")
        states: list[State] = []
        for part, (text, word, _, role) in self.cells:
            if not word:
                states.append("no_word" if text else "empty")
            elif not switched.get(word, parts[part] and role in roles):
                states.append("left_out")
            elif len(word) > MAX_LENGTH:
                states.append("too_long")
            elif (key := folded(word)) in taken:
                states.append("repeat")
            else:
                taken.add(key)
                states.append("chosen")
        return tuple(states)

    @cached_property
    def entries(self) -> tuple[str, ...]:
        """The chosen words as a list stores them, each after its picture."""
        return tuple(emoji.joined(cell.picture, cell.word) for cell in self.having("chosen"))

    @cached_property
    def counts(self) -> Counter[State]:
        return Counter(self.states)

    @property
    def left_out(self) -> int:
        return len(self.states) - self.counts["chosen"] - self.counts["empty"]

    @property
    def has_heading(self) -> bool:
        keys, switched = self.switches.heading or (None, False)
        return switched if keys == self._keys else self.sheet.has_heading

    @cached_property
    def asks(self) -> bool:
        """Whether the host has yet to say which parts hold the words."""
        return self.sheet.asks and dict(self.switches.parts).keys().isdisjoint(self._keys)

    @cached_property
    def parts_on(self) -> tuple[bool, ...]:
        switched = dict(self.switches.parts)
        return tuple(
            switched.get(key, part.holds_words and not self.sheet.asks)
            for key, part in zip(self._keys, self.sheet.parts, strict=True)
        )

    def having(self, state: State) -> list[Cell]:
        return [cell for (_, cell), each in zip(self.cells, self.states, strict=True) if each == state]

    def first_words(self, part: int) -> tuple[str, ...]:
        roles = ("entry",) if self.has_heading else ("entry", "heading")
        words = [cell.word for cell in self.sheet.parts[part].cells[:50] if cell.word and cell.role in roles]
        return tuple(words[:3])

    def with_only(self, *parts: int) -> Self:
        chosen = tuple((key, index in parts) for index, key in enumerate(self._keys))
        return replace(self, switches=replace(self.switches, parts=chosen))

    def with_part_switched(self, part: int) -> Self:
        """Switching it off also takes back the words that were picked from it one by one."""
        is_on, words = self.parts_on[part], self.switches.words
        if is_on:
            own = {cell.word for cell in self.sheet.parts[part].cells}
            words = tuple(
                (word, picked) for word, picked in dict(words).items() if not (picked and word in own)
            )
        parts = (*self.switches.parts, (self._keys[part], not is_on))
        return replace(self, switches=replace(self.switches, parts=parts, words=words))

    def with_heading_switched(self) -> Self:
        row = {part.cells[self.sheet.heading_row].word for part in self.sheet.parts if self.sheet.is_table}
        words = tuple((word, picked) for word, picked in self.switches.words if word not in row)
        return replace(
            self, switches=Switches(self.switches.parts, words, (self._keys, not self.has_heading))
        )

    def with_cell_switched(self, index: int) -> Self:
        """The word is switched wherever it stands, so that a repeat does not bring it back."""
        words = (*self.switches.words, (self.cells[index][1].word, self.states[index] == "left_out"))
        return replace(self, switches=replace(self.switches, words=words))

    @cached_property
    def _keys(self) -> tuple[PartKey, ...]:
        seen: Counter[str] = Counter()
        keys = []
        for part in self.sheet.parts:
            name = part.title or next((cell.text for cell in part.cells if cell.text), "")
            keys.append((name, seen[name]))
            seen[name] += 1
        return tuple(keys)
