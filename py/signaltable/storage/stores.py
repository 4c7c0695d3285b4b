"""Everything that the tablet keeps. Each `save_` method stores at once."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from signaltable.storage.evening import Evening, GameProfile
from signaltable.storage.party import ALONE, Party
from signaltable.storage.past_games import PastGames
from signaltable.storage.running import RunningMatches
from signaltable.storage.safe_storage import SafeStorage
from signaltable.storage.settings import Settings
from signaltable.storage.word_lists import WordLists

MOST_SEEN = 1000
EVENING, WORDS = "evening", "words"
PRACTICE = "practice"  # see `practice.py`
ROOM = "room"  # read and written by `room/members.py`


@dataclass(frozen=True)
class _Seen:
    cards: tuple[str, ...] = ()


class Stores:
    def __init__(self, storage: SafeStorage) -> None:
        self.storage = storage
        self.running = RunningMatches(storage)
        self.past = PastGames(storage)
        self.settings = storage.load("settings", Settings)
        self.evening = storage.load(EVENING, Evening)

    @cached_property
    def word_lists(self) -> WordLists:
        return self.storage.load(WORDS, WordLists).with_ids()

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

    def save_evening(self, evening: Evening, *, after: Iterable[str] = ()) -> None:
        self.evening = evening
        self.storage.store(EVENING, evening, after=after)

    def save_party(self, party: Party) -> None:
        self.save_evening(replace(self.evening, party=party.with_distinct_avatars()))

    def remove_person(self, party: Party, place: int) -> None:
        self.save_party(party.without(place, self.ids_in_matches()))

    def ids_in_matches(self) -> set[str]:
        """Of everyone who has a seat in a past or a running match."""
        past = (result.people for result in self.past.results)
        running = (header.people for header in self.running.headers())
        return {each.removeprefix(ALONE) for ids in (*past, *running) for each in ids}

    def save_profile(self, profile: GameProfile) -> None:
        self.save_evening(self.evening.with_profile(profile))

    def save_word_lists(self, lists: WordLists) -> None:
        self.word_lists = lists
        self.storage.store(WORDS, lists)

    def save_seen(self, cards: tuple[str, ...]) -> None:
        self.seen = cards[-MOST_SEEN:]
        self.storage.store("seen", _Seen(self.seen))
