"""The host's own words: the lists that are kept, and the one being made."""

from dataclasses import dataclass, replace

from signaltable.core.players import LONGEST_NAME, name_fault
from signaltable.table.documents import LARGEST_FILE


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


@dataclass(frozen=True)
class WordDraft:
    name: str = ""
    text: str = ""
    words: tuple[str, ...] = ()
    cause: str = ""  # why the text is no list
    culprit: str = ""
    count: int = 0
    replaces: str = ""  # the name of the kept list that is being changed

    @staticmethod
    def of(kept: WordList) -> "WordDraft":
        return WordDraft(kept.name, "\n".join(kept.words), kept.words, replaces=kept.name)

    def name_fault(self, kept: WordLists) -> str | None:
        """With no name typed, the list gets a default one."""
        name = self.name.strip()
        return name_fault(name, kept.without(self.replaces).names) if name else None

    def reading(self, source: str | bytes) -> "WordDraft":
        from signaltable.deck import words  # few evenings need it

        blank = WordDraft(self.name, self.text, replaces=self.replaces)
        if len(source) > LARGEST_FILE:
            return replace(blank, cause="too_big")
        if source == "":
            return replace(blank, text="")
        try:
            blank = replace(blank, text=source if isinstance(source, str) else words.decode(source))
            return replace(blank, words=words.read_words(blank.text))
        except words.BadWords as fault:
            return replace(blank, cause=fault.cause, culprit=fault.word or "", count=fault.count or 0)
