"""Past games. A result is kept until someone deletes it; its replay, while there is room."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from signaltable.core.units import Seconds
from signaltable.storage import saves
from signaltable.storage.party import Party
from signaltable.storage.results import Result, best_records, wins
from signaltable.storage.safe_storage import SafeStorage
from signaltable.storage.saves import Save

ROOM_FOR_REPLAYS = 1_000_000  # characters at most, so that the start does not have to read more
RESULTS_AT_A_TIME = 500  # few enough to read without holding up a tap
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

    @cached_property
    def ids(self) -> frozenset[str]:
        return frozenset((*self.here, *self.elsewhere))

    def without(self, ids: Iterable[str]) -> "Resets":
        gone = set(ids)
        return Resets(
            *(tuple(each for each in kept if each not in gone) for kept in (self.here, self.elsewhere))
        )


class ReplaySwap(NamedTuple):
    going: tuple[str, ...]  # the ids of their results
    coming: Mapping[str, str]  # their texts, by those ids


class PastGames:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage
        self._replays = set(self._ids(REPLAY))  # and some that storage has given up since
        self._unread = self._ids(RESULT)
        self._read_early: dict[str, Filed | None] = {}
        storage.optional_keys = lambda: [REPLAY + each for each in self._cheapest_first(self.with_replay)]

    @property
    def is_slow_to_read(self) -> bool:
        """Whether asking for the results now would hold up the page. `read_some` ends that."""
        return len(self._unread) > RESULTS_AT_A_TIME

    def read_some(self) -> None:
        some, self._unread = self._unread[:RESULTS_AT_A_TIME], self._unread[RESULTS_AT_A_TIME:]
        self._read_early |= {ending: self._read(ending) for ending in some}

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
        self._replays = set(filter(self.replay_text, self._replays))
        return frozenset(self._replays)

    def find(self, ending: str) -> Result | None:
        return self._filed.get(ending, Filed()).result

    def has_ended(self, match: str) -> bool:
        return bool(self._endings[match])

    def replay_text(self, ending: str) -> str | None:
        return self._storage.get(REPLAY + ending)

    def keys_of(self, match: str) -> list[str]:
        """Those of the match's results and replays."""
        return [kind + ending for ending in self._endings[match] for kind in (RESULT, REPLAY)]

    def has_played_on(self, save: Save) -> bool:
        """Whether a replay shows this state of a match being played to an end."""
        texts = filter(None, map(self.replay_text, self._endings[save.header.id]))
        return any(ended.includes(save) for text in texts if (ended := saves.try_read(text)))

    def wins(self, party: Party) -> Counter[str]:
        reset = self.resets.ids
        return wins((result for result in self.results if result.id not in reset), party)

    def best(self, game: str, kind: str, *, without: str = "") -> int | None:
        """`without` is the id of a result to leave out."""
        others = (result for result in self.results if result.game == game and result.id != without)
        return best_records(others).get((game, kind))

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
            self._endings[result.match].add(result.id)
            # Saved without its reset, it would count after a crash.
            waits_for = [*after, RESETS] if result.id in self.resets.ids else after
            self._storage.store(RESULT + result.id, filed, after=waits_for)

    def rewrite(self, result: Result) -> None:
        """Store a result that is here in the present format."""
        self._filed[result.id] = filed = replace(self._filed[result.id], result=result)
        self._storage.store(RESULT + result.id, filed)

    def add_replay(self, save: Save) -> None:
        """Keep the replay of a result that is here, in the place of cheaper ones if need be."""
        if not self.replay_text(save.ending):
            self.swap_replays(self.swap_for({save.ending: save.text}, ROOM_FOR_REPLAYS))

    def add_replay_if_room(self, ending: str, text: str) -> bool:
        """Keep a replay without giving up any other, and return whether it was added."""
        if self.replay_text(ending) or self.replays_size + len(text) > ROOM_FOR_REPLAYS:
            return False
        self.swap_replays(ReplaySwap((), {ending: text}))
        if self._storage.had_no_room(REPLAY + ending):
            self._storage.remove(REPLAY + ending)
        return bool(self.replay_text(ending))

    @property
    def replays_size(self) -> int:
        return sum(len(self.replay_text(ending) or "") for ending in self._replays)

    def swap_for(self, new: Mapping[str, str], room: int) -> ReplaySwap:
        """What keeping the most valuable of these replays and ours in `room` characters would change."""
        texts = {ending: self.replay_text(ending) or "" for ending in self.with_replay} | dict(new)
        going, excess = set(), sum(map(len, texts.values())) - room
        for ending in self._cheapest_first(texts) if excess > 0 else ():
            if excess > 0:
                going.add(ending)
                excess -= len(texts[ending])
        coming = {ending: text for ending, text in new.items() if ending not in going}
        return ReplaySwap(tuple(sorted(going - new.keys())) if coming else (), coming)

    def swap_replays(self, swap: ReplaySwap) -> None:
        for ending in swap.going:
            self._storage.remove(REPLAY + ending)
        for ending, text in swap.coming.items():
            self._replays.add(ending)
            self._storage.set(REPLAY + ending, text, after=[RESULT + ending], is_optional=True)

    def delete(self, ending: str) -> None:
        """With it go the bare wins of its match, which would otherwise count in its place."""
        match = ending.partition("-")[0]
        bare = [result.id for result in self.results if result.match == match and not result.date]
        self._storage.remove(REPLAY + ending)
        for each in (*bare, ending):
            self._storage.remove(RESULT + each)
            self._filed.pop(each, None)
            self._endings[match].discard(each)
        self.save_resets(self.resets.without((*bare, ending)))

    def set_aside(self, ending: str) -> None:
        """Move aside what is damaged: the replay, and the result too if it cannot be read."""
        self._storage.set_aside(REPLAY + ending)
        if ending not in self._filed:
            self._storage.set_aside(RESULT + ending)

    def _cheapest_first(self, endings: Iterable[str]) -> list[str]:
        """Solo games, and then the others, as they were filed."""

        def order(ending: str) -> tuple[bool, int]:
            filed = self._filed.get(ending, Filed())
            return filed.result is not None and not filed.result.solo, filed.number

        return sorted(endings, key=order)

    @cached_property
    def _filed(self) -> dict[str, Filed]:
        """By id, in the order of their numbers."""
        early, self._read_early, self._unread = self._read_early, {}, []
        found = {each: filed for each in self._ids(RESULT) if (filed := early.get(each) or self._read(each))}
        return dict(sorted(found.items(), key=lambda item: item[1].number))

    @cached_property
    def _endings(self) -> defaultdict[str, set[str]]:
        """The ids of each match's results. No result is read for this, which would slow the start."""
        endings = defaultdict(set)
        for ending in self._ids(RESULT):
            endings[ending.partition("-")[0]].add(ending)
        return endings

    def _read(self, ending: str) -> Filed | None:
        filed = self._storage.load(RESULT + ending, Filed)
        if filed.result and filed.result.id == ending and filed.result.is_valid():
            return filed
        save = saves.try_read(self.replay_text(ending) or "")
        return Filed(0, Result.of(save, Seconds(0))) if save and save.ending == ending else None

    def _ids(self, prefix: str) -> list[str]:
        return [key.removeprefix(prefix) for key in self._storage.keys(prefix)]
