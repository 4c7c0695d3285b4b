"""The reader's proposal with the host's switches applied: which cells are words, and why not others."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self, TypeAlias

from signaltable.deck import emoji
from signaltable.deck.cards import folded
from signaltable.deck.reader.faults import MAX_LENGTH
from signaltable.deck.reader.sheet import Cell, Sheet

State: TypeAlias = Literal["chosen", "left_out", "repeat", "too_long", "no_word", "picture", "empty"]
PartKey: TypeAlias = tuple[str, int]
Key: TypeAlias = str | PartKey | tuple[PartKey, ...]
"""A word, a part, or the heading of these parts. Known by its text, it outlasts a change to the list."""


@dataclass(frozen=True)
class Selection:
    sheet: Sheet = field(default_factory=Sheet)
    switches: tuple[tuple[Key, bool], ...] = ()  # of two on one thing, the later counts

    @property
    def cells(self) -> tuple[tuple[int, Cell], ...]:
        """Each with the index of its part. A cell is known by its index here."""
        return self.sheet.in_reading_order

    @cached_property
    def states(self) -> tuple[State, ...]:
        parts, switched, roles, taken = self.parts_on, dict(self.switches), self._roles, set[str]()
        states: list[State] = []
        for part, (text, word, _, role) in self.cells:
            if not word:
                states.append("no_word" if text else "empty")
            elif role == "picture":
                states.append("picture")
            elif not switched.get(word, parts[part] and role in roles):
                states.append("left_out")
            elif len(word) > MAX_LENGTH:
                states.append("too_long")
            else:
                states.append("repeat" if (key := folded(word)) in taken else "chosen")
                taken.add(key)
        return tuple(states)

    @cached_property
    def entries(self) -> tuple[str, ...]:
        """The chosen words as a list stores them, each after its picture."""
        return tuple(emoji.joined(cell.picture, cell.word) for cell in self.having("chosen"))

    @property
    def left_out(self) -> int:
        return len(self.states) - sum(map(self.states.count, ("chosen", "picture", "empty")))

    @property
    def has_heading(self) -> bool:
        return dict(self.switches).get(self._keys, self.sheet.has_heading)

    @property
    def asks(self) -> bool:
        """Whether the host has yet to say which parts hold the words."""
        return self.sheet.asks and dict(self.switches).keys().isdisjoint(self._keys)

    @cached_property
    def parts_on(self) -> tuple[bool, ...]:
        switched, parts = dict(self.switches), zip(self._keys, self.sheet.parts, strict=True)
        return tuple(switched.get(key, part.holds_words and not self.sheet.asks) for key, part in parts)

    def having(self, state: State) -> list[Cell]:
        return [cell for (_, cell), each in zip(self.cells, self.states, strict=True) if each == state]

    def first_words(self, part: int) -> tuple[str, ...]:
        cells = self.sheet.parts[part].cells[:50]
        return tuple(cell.word for cell in cells if cell.word and cell.role in self._roles)[:3]

    def with_only(self, *parts: int) -> Self:
        return replace(
            self, switches=(*self.switches, *((key, n in parts) for n, key in enumerate(self._keys)))
        )

    def with_part_switched(self, part: int) -> Self:
        """Switching it off also takes back the words that were picked from it one by one."""
        is_on = self.parts_on[part]
        picked = {(cell.word, True) for cell in self.sheet.parts[part].cells if is_on}
        return self._with(self._keys[part], not is_on, undone=picked)

    def with_heading_switched(self) -> Self:
        row = {
            (cell.word, is_on) for _, cell in self.cells if cell.role == "heading" for is_on in (True, False)
        }
        return self._with(self._keys, not self.has_heading, undone=row)

    def with_cell_switched(self, index: int) -> Self:
        """The word is switched wherever it stands, so that a repeat does not bring it back."""
        return self._with(self.cells[index][1].word, self.states[index] == "left_out", undone=set())

    def _with(self, key: Key, is_on: bool, undone: set[tuple[str, bool]]) -> Self:
        others = (switch for switch in dict(self.switches).items() if switch not in undone)
        return replace(self, switches=(*others, (key, is_on)))

    @property
    def _roles(self) -> tuple[str, ...]:
        return ("entry",) if self.has_heading else ("entry", "heading")

    @cached_property
    def _keys(self) -> tuple[PartKey, ...]:
        seen: Counter[str] = Counter()
        keys = []
        for part in self.sheet.parts:
            name = part.title or next((cell.text for cell in part.cells if cell.text), "")
            keys.append((name, seen[name]))
            seen[name] += 1
        return tuple(keys)
