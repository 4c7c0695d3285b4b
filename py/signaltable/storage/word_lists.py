"""The host's saved lists of own words."""

from dataclasses import dataclass, replace
from functools import cached_property

from signaltable.core.ids import derived_id
from signaltable.core.players import free_name

REMEMBERED_EDITS = 50


@dataclass(frozen=True)
class WordList:
    name: str
    words: tuple[str, ...]
    id: str = ""
    earlier: tuple[str, ...] = ()  # the digests of its earlier states, by which an import tells old from new
    renames: int = 0  # how often it was renamed, by which an import tells the later name

    @cached_property
    def digest(self) -> str:
        return derived_id(*sorted(self.words))

    def edited(self, name: str, words: tuple[str, ...]) -> "WordList":
        earlier = self.earlier if words == self.words else (*self.earlier, self.digest)[-REMEMBERED_EDITS:]
        return WordList(name, words, self.id, earlier, self.renames + (name != self.name))


@dataclass(frozen=True)
class WordLists:
    lists: tuple[WordList, ...] = ()

    @property
    def names(self) -> list[str]:
        return [kept.name for kept in self.lists]

    @property
    def ids(self) -> list[str]:
        return [kept.id for kept in self.lists]

    def find(self, list_id: str) -> WordList | None:
        return self._by_id.get(list_id)

    @cached_property
    def _by_id(self) -> dict[str, WordList]:
        return {kept.id: kept for kept in reversed(self.lists)}

    def with_ids(self) -> "WordLists":
        """Version 1 stored none."""
        return WordLists(
            tuple(replace(kept, id=kept.id or derived_id(kept.name, kept.words)) for kept in self.lists)
        )

    def without(self, list_id: str) -> "WordLists":
        return WordLists(tuple(kept for kept in self.lists if kept.id != list_id))

    def with_list(self, new: WordList) -> "WordLists":
        """`new` takes the place of the list with its id, or comes last. A taken name gets a number."""
        new = replace(new, name=free_name(new.name, self.without(new.id).names))
        if self.find(new.id):
            return WordLists(tuple(new if kept.id == new.id else kept for kept in self.lists))
        return WordLists((*self.lists, new))
