"""Past games. A result is kept until someone deletes it; its replay, while there is room."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from signaltable.core.units import Seconds
from signaltable.storage import saves
from signaltable.storage.party import Party
from signaltable.storage.results import Result, records, wins
from signaltable.storage.safe_storage import SafeStorage
from signaltable.storage.saves import Save

ROOM_FOR_REPLAYS = 1_000_000  # characters; the rest of the storage is for running games and results
RESULT, REPLAY, RESETS = "result.", "replay.", "resets"


@dataclass(frozen=True)
class Filed:
    number: int = 0  # higher for a result that came to this tablet later, whatever the date was set to
    result: Result | None = None


@dataclass(frozen=True)
class Resets:
    """The ids of the results whose wins do not count."""

    here: tuple[str, ...] = ()  # until the host says so
    elsewhere: tuple[str, ...] = ()  # they came reset, and count once a file that counts them is imported

    @property
    def ids(self) -> frozenset[str]:
        return frozenset((*self.here, *self.elsewhere))

    def without(self, ids: Iterable[str]) -> "Resets":
        gone = set(ids)
        return Resets(
            *(tuple(each for each in kept if each not in gone) for kept in (self.here, self.elsewhere))
        )


class PastGames:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage

    @property
    def results(self) -> list[Result]:
        """In the order in which they were filed."""
        return [each.result for each in self._filed.values() if each.result]

    @property
    def unreadable(self) -> list[str]:
        """The ids of the results that are damaged, and have no replay to be worked out from."""
        return [ending for ending in self._ids(RESULT) if ending not in self._filed]

    @property
    def with_replay(self) -> frozenset[str]:
        return frozenset(self._ids(REPLAY))

    def find(self, ending: str) -> Result | None:
        return self._filed.get(ending, Filed()).result

    def has_ended(self, match: str) -> bool:
        return bool(self._storage.keys(f"{RESULT}{match}-"))

    def replay_text(self, ending: str) -> str | None:
        return self._storage.get(REPLAY + ending)

    def has_played_on(self, save: Save) -> bool:
        """Whether a replay shows this state of a match being played to an end."""
        texts = map(self._storage.get, self._storage.keys(f"{REPLAY}{save.header.id}-"))
        return any(ended.includes(save) for text in texts if (ended := saves.try_read(text or "")))

    def wins(self, party: Party) -> Counter[str]:
        reset = self.resets.ids
        return wins((result for result in self.results if result.id not in reset), party)

    def best(self, game: str, kind: str, *, without: str = "") -> int | None:
        """`without` is the id of a result to leave out."""
        return records(result for result in self.results if result.id != without).get((game, kind))

    @cached_property
    def resets(self) -> Resets:
        return self._storage.load(RESETS, Resets)

    def save_resets(self, resets: Resets) -> None:
        if resets != self.resets:
            self.resets = resets
            self._storage.store(RESETS, resets)

    def reset_wins(self) -> None:
        self.save_resets(Resets(tuple(result.id for result in self.results if result.winners)))

    def add(self, result: Result, *, after: Iterable[str] = ()) -> None:
        """File a result, unless it is here."""
        if result.id not in self._filed:
            last = next(reversed(self._filed.values()), Filed())
            self._filed[result.id] = filed = Filed(min(last.number + 1, 10**15), result)
            # Saved without its reset, it would count after a crash.
            waits_for = [*after, RESETS] if result.id in self.resets.ids else after
            self._storage.store(RESULT + result.id, filed, after=waits_for)

    def add_replay(self, save: Save) -> None:
        """Keep the replay of a result that is here, unless it would be among those that go to make room."""
        ending = save.ending
        if ending in self._sizes:
            return
        text = save.text
        going = self._over_the_limit(self._sizes | {ending: len(text)})
        if ending not in going:
            for other in going:
                self._storage.remove(REPLAY + other)
                del self._sizes[other]
            self._storage.set(REPLAY + ending, text, after=[RESULT + ending])
            self._sizes[ending] = len(text)

    def delete(self, ending: str) -> None:
        """With it go the bare wins of its match, which would otherwise count in its place."""
        match = ending.partition("-")[0]
        bare = [result.id for result in self.results if result.match == match and not result.date]
        self._storage.remove(REPLAY + ending)
        self._sizes.pop(ending, None)
        for each in (*bare, ending):
            self._storage.remove(RESULT + each)
            self._filed.pop(each, None)
        self.save_resets(self.resets.without((*bare, ending)))

    def set_aside(self, ending: str) -> None:
        """Move aside what is damaged: the replay, and the result too if it cannot be read."""
        self._storage.set_aside(REPLAY + ending)
        self._sizes.pop(ending, None)
        if ending not in self._filed:
            self._storage.set_aside(RESULT + ending)

    def _over_the_limit(self, sizes: dict[str, int]) -> list[str]:
        """The replays that must go: solo games first, and then the others, as they were filed."""

        def order(ending: str) -> tuple[bool, int]:
            filed = self._filed.get(ending, Filed())
            return filed.result is not None and not filed.result.solo, filed.number

        going, excess = [], sum(sizes.values()) - ROOM_FOR_REPLAYS
        for ending in sorted(sizes, key=order):
            if excess > 0:
                going.append(ending)
                excess -= sizes[ending]
        return going

    @cached_property
    def _filed(self) -> dict[str, Filed]:
        """By id, in the order of their numbers."""
        found = {ending: filed for ending in self._ids(RESULT) if (filed := self._read(ending))}
        return dict(sorted(found.items(), key=lambda item: item[1].number))

    @cached_property
    def _sizes(self) -> dict[str, int]:
        return {ending: len(self.replay_text(ending) or "") for ending in self._ids(REPLAY)}

    def _read(self, ending: str) -> Filed | None:
        filed = self._storage.load(RESULT + ending, Filed)
        if filed.result and filed.result.id == ending and filed.result.is_valid():
            return filed
        save = saves.try_read(self.replay_text(ending) or "")
        return Filed(0, Result.of(save, Seconds(0))) if save and save.ending == ending else None

    def _ids(self, prefix: str) -> list[str]:
        return [key.removeprefix(prefix) for key in self._storage.keys(prefix)]
