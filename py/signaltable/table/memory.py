"""Everything that the tablet keeps. Each `keep_` method stores at once."""

from dataclasses import dataclass, replace
from functools import cached_property

from signaltable.table.archive import Archive
from signaltable.table.evening import Evening, Habits
from signaltable.table.party import Party
from signaltable.table.settings import Settings
from signaltable.table.slots import Slots
from signaltable.table.vault import Vault
from signaltable.table.word_lists import WordLists

MOST_SEEN = 1000


@dataclass(frozen=True)
class _Seen:
    cards: tuple[str, ...] = ()


class Memory:
    def __init__(self, vault: Vault) -> None:
        self.vault = vault
        self.slots = Slots(vault)
        self.archive = Archive(vault)
        self.settings = vault.load("settings", Settings)
        self.evening = vault.load("evening", Evening)

    @cached_property
    def word_lists(self) -> WordLists:
        return self.vault.load("words", WordLists)

    @cached_property
    def seen(self) -> tuple[str, ...]:
        return self.vault.load("seen", _Seen).cards

    @property
    def open_game(self) -> str | None:
        """The game that was on screen, which a reload goes back to."""
        return self.vault.get("open")

    def keep_open(self, game: str | None) -> None:
        if game is None:
            self.vault.remove("open")
        else:
            self.vault.set("open", game)

    def keep_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.vault.store("settings", settings)

    def keep_evening(self, evening: Evening) -> None:
        self.evening = evening
        self.vault.store("evening", evening)

    def keep_party(self, party: Party) -> None:
        self.keep_evening(replace(self.evening, party=party))

    def keep_habits(self, habits: Habits) -> None:
        self.keep_evening(self.evening.with_habits(habits))

    def keep_word_lists(self, lists: WordLists) -> None:
        self.word_lists = lists
        self.vault.store("words", lists)

    def keep_seen(self, cards: tuple[str, ...]) -> None:
        self.seen = cards[-MOST_SEEN:]
        self.vault.store("seen", _Seen(self.seen))
