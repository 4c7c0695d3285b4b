"""Merging unfinished matches. Of two states of one match, the one played further is kept."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace

from signaltable import games
from signaltable.core.import_report import Imported
from signaltable.core.steps import Steps, map_in_steps
from signaltable.storage import saves
from signaltable.storage.contents import Contents
from signaltable.storage.documents import Unreadable
from signaltable.storage.running import Parked
from signaltable.storage.saves import Save
from signaltable.storage.stores import Stores


def merge_matches(contents: Contents, stores: Stores, report: Imported) -> Steps[Imported]:
    merger = _Merger(stores)
    yield from map_in_steps(merger.read_parked, stores.storage.asides(), 0.3, 0.4)
    yield from map_in_steps(merger.retire, contents.replays, 0.4, 0.5)
    yield from map_in_steps(merger.add_running, contents.running, 0.5, 0.6)
    yield from map_in_steps(merger.add_aside, contents.aside, 0.6, 0.8)
    waiting = {header.id for header in stores.running.headers()} | merger.finished_here
    merger.counts["have_results"] = sum(map(stores.past.has_ended, waiting))
    return replace(report, **merger.counts)  # type: ignore[arg-type]


class _Merger:
    def __init__(self, stores: Stores) -> None:
        self.counts: Counter[str] = Counter()  # by the field of `Imported`
        self.finished_here: set[str] = set()  # the ids of the file's matches that were played on here
        self._stores = stores
        self._parked: defaultdict[str, dict[str, Save]] = defaultdict(dict)  # by match, and then by key
        self._finished: defaultdict[str, list[Save]] = defaultdict(list)  # the file's, by match
        self._slots = {game: saves.try_read(stores.running.text(game) or "") for game in games.playable()}

    def read_parked(self, key: str) -> None:
        with suppress(Unreadable):
            save = Parked.read(self._stores.storage.get(key) or "").save
            self._parked[save.header.id][key] = save
        self._stores.running.parked_header(key)  # read in this step, and not with all the others

    def retire(self, finished: Save) -> None:
        """A finished match replaces its earlier states. A copy that was played on differently stays."""
        past, match, here = self._stores.past, finished.header.id, self._slots[finished.header.game]
        if not past.find(finished.ending):
            return
        self._finished[match].append(finished)
        ends_slot = here is not None and finished.includes(here)
        if ends_slot or any(map(finished.includes, self._parked[match].values())):
            past.add_replay_if_room(finished.ending, finished.text)
        self.counts["ended"] += self._drop_parked(finished, past.keys_of(match)) + ends_slot
        if ends_slot:
            self._stores.running.clear(finished.header, after=past.keys_of(match))
            self._slots[finished.header.game] = None

    def add_aside(self, text: str) -> None:
        """A text of the file that cannot be read is set aside here too."""
        try:
            save, progress = Parked.read(text)
        except Unreadable:
            self.counts["unreadable"] += self._stores.storage.find_aside(text) is None
            self._stores.storage.put_aside(text)
        else:
            self.add_running(Parked(save, replace(progress, exported=True)), takes_free_slot=False)

    def add_running(self, running: Parked, *, takes_free_slot: bool = True) -> None:
        stores, (save, progress) = self._stores, running
        game, match, here = save.header.game, save.header.id, self._slots[save.header.game]
        own = (*filter(None, self._slots.values()), *self._parked[match].values(), *self._finished[match])
        if any(each.includes(save) for each in own):
            return
        if stores.past.has_played_on(save):
            self.finished_here.add(match)
            return
        is_free = stores.running.text(game) is None and not stores.past.has_ended(match)
        if (here and save.includes(here)) or (is_free and takes_free_slot):
            key = stores.running.write(save)
            stores.running.write_progress(save.header, progress)
            self._slots[game] = save
            self._drop_parked(save, [key])
            self.counts["running"] += 1
        else:
            key = stores.storage.put_aside(running.text)
            self._drop_parked(save, [key])
            self._parked[match][key] = save
            stores.running.parked_header(key)
            self.counts["parked"] += 1

    def _drop_parked(self, later: Save, its_keys: list[str]) -> int:
        parked = self._parked[later.header.id]
        earlier = [key for key, save in parked.items() if later.includes(save)]
        for key in earlier:
            self._stores.storage.remove(key, after=its_keys)
            del parked[key]
        return len(earlier)
