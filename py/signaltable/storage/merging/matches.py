"""Merging unfinished matches. Of two states of one match, the one played further is kept."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from signaltable import games
from signaltable.core.import_report import Imported
from signaltable.core.steps import Steps, map_in_steps
from signaltable.storage import saves
from signaltable.storage.documents import Unreadable
from signaltable.storage.export_file import Contents
from signaltable.storage.past_games import REPLAY, RESULT
from signaltable.storage.running import Parked
from signaltable.storage.saves import Save
from signaltable.storage.stores import Stores


def merge_matches(contents: Contents, stores: Stores, report: Imported) -> Steps[Imported]:
    merger = _Merger(stores)
    yield from map_in_steps(merger.read_parked, stores.storage.asides(), 0.4, 0.5)
    yield from map_in_steps(merger.retire, contents.replays, 0.5, 0.6)
    yield from map_in_steps(merger.add_running, contents.running, 0.6, 0.7)
    yield from map_in_steps(merger.add_aside, contents.aside, 0.7)
    return replace(report, **merger.counts)  # type: ignore[arg-type]


class _Merger:
    def __init__(self, stores: Stores) -> None:
        self.counts: Counter[str] = Counter()  # by the field of `Imported`
        self._stores = stores
        self._parked: dict[str, Save] = {}
        self._slots = {game: saves.try_read(stores.running.text(game) or "") for game in games.playable()}

    def read_parked(self, key: str) -> None:
        with suppress(Unreadable):
            self._parked[key] = Parked.read(self._stores.storage.get(key) or "").save

    def retire(self, finished: Save) -> None:
        """Drop the earlier states of a finished match. A copy that was played on differently stays."""
        if not self._stores.past.find(finished.ending):
            return
        filed = [RESULT + finished.ending, REPLAY + finished.ending]
        self.counts["ended"] += self._drop_parked(finished, filed)
        if (here := self._slots[finished.header.game]) and finished.includes(here):
            self._stores.running.clear(here.header, after=filed)
            self._slots[finished.header.game] = None
            self.counts["ended"] += 1

    def add_aside(self, text: str) -> None:
        """A text of the file that cannot be read is set aside here too."""
        try:
            save, progress = Parked.read(text)
        except Unreadable:
            known = self._stores.storage.asides()
            self.counts["unreadable"] += self._stores.storage.put_aside(text) not in known
        else:
            self.add_running(Parked(save, replace(progress, exported=True)), takes_free_slot=False)

    def add_running(self, match: Parked, *, takes_free_slot: bool = True) -> None:
        stores, (save, progress) = self._stores, match
        game, here = save.header.game, self._slots[save.header.game]
        own = (*filter(None, self._slots.values()), *self._parked.values())
        if any(each.includes(save) for each in own) or stores.past.has_played_on(save):
            return
        is_free = stores.running.text(game) is None and not stores.past.has_ended(save.header.id)
        if (here and save.includes(here)) or (is_free and takes_free_slot):
            key = stores.running.write(save)
            stores.running.write_progress(save.header, progress)
            self._slots[game] = save
            self._drop_parked(save, [key])
            self.counts["running"] += 1
        else:
            key = stores.storage.put_aside(match.text)
            self._drop_parked(save, [key])
            self._parked[key] = save
            self.counts["parked"] += 1

    def _drop_parked(self, later: Save, its_keys: list[str]) -> int:
        earlier = [key for key, save in self._parked.items() if later.includes(save)]
        for key in earlier:
            self._stores.storage.remove(key, after=its_keys)
            del self._parked[key]
        return len(earlier)
