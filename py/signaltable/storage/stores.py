"""Everything that the tablet keeps. Each `save_` method stores at once."""

from dataclasses import dataclass, replace
from functools import cached_property

from signaltable.storage import documents
from signaltable.storage.archive import Archive
from signaltable.storage.evening import Evening, GameProfile
from signaltable.storage.party import Party
from signaltable.storage.running import RunningMatches
from signaltable.storage.safe_storage import SafeStorage
from signaltable.storage.settings import Settings
from signaltable.storage.word_lists import WordLists

MOST_SEEN = 1000
EVENING = "evening"
PRACTICE = "practice"  # see `practice.py`
ROOM = "room"  # read and written by `room/members.py`


@dataclass(frozen=True)
class _Seen:
    cards: tuple[str, ...] = ()


class Stores:
    def __init__(self, storage: SafeStorage) -> None:
        self.storage = storage
        self.running = RunningMatches(storage)
        self.archive = Archive(storage)
        self.settings = storage.load("settings", Settings)
        self.evening = storage.load(EVENING, Evening)
        if documents.version_of(storage.get(EVENING)) == 1:
            from signaltable.storage import version_1

            results = version_1.counted_results(self.evening, storage)
            self.evening = version_1.upgrade(self.evening, results, self.word_lists)

    @cached_property
    def word_lists(self) -> WordLists:
        return self.storage.load("words", WordLists).with_ids()

    @cached_property
    def seen(self) -> tuple[str, ...]:
        return self.storage.load("seen", _Seen).cards

    @property
    def open_game(self) -> str | None:
        """The game that was on screen, which a reload goes back to."""
        return self.storage.get("open")

    def save_open_game(self, game: str | None) -> None:
        if game is None:
            self.storage.remove("open")
        else:
            self.storage.set("open", game)

    def save_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.storage.store("settings", settings)

    def save_evening(self, evening: Evening) -> None:
        self.evening = evening
        self.storage.store(EVENING, evening)

    def save_party(self, party: Party) -> None:
        self.save_evening(replace(self.evening, party=party))

    def save_profile(self, profile: GameProfile) -> None:
        self.save_evening(self.evening.with_profile(profile))

    def save_word_lists(self, lists: WordLists) -> None:
        self.word_lists = lists
        self.storage.store("words", lists)

    def save_seen(self, cards: tuple[str, ...]) -> None:
        self.seen = cards[-MOST_SEEN:]
        self.storage.store("seen", _Seen(self.seen))
