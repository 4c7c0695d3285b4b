"""The host's saved lists of own words."""

from dataclasses import dataclass, replace

from signaltable.core.players import LONGEST_NAME, name_fault


@dataclass(frozen=True)
class WordList:
    name: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class WordLists:
    lists: tuple[WordList, ...] = ()

    @property
    def names(self) -> list[str]:
        return [kept.name for kept in self.lists]

    def words(self, name: str) -> tuple[str, ...]:
        return next((kept.words for kept in self.lists if kept.name == name), ())

    def without(self, name: str) -> "WordLists":
        return WordLists(tuple(kept for kept in self.lists if kept.name != name))

    def adding(self, new: WordList) -> "WordLists":
        """A list of the same name is never replaced: the new one gets a number."""
        if new in self.lists:
            return self
        numbered = (f"{new.name[: LONGEST_NAME - 4]} {number}" for number in range(2, len(self.lists) + 3))
        name = next(name for name in (new.name, *numbered) if name_fault(name, self.names) != "taken")
        return WordLists((*self.lists, replace(new, name=name)))
