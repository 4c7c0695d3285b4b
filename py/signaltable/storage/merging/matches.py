"""Merging running and finished matches. Of two states of one match, the one played further is kept."""

from collections import Counter
from dataclasses import replace

from signaltable import games
from signaltable.core.import_report import Imported
from signaltable.core.units import Milliseconds, to_seconds
from signaltable.storage import archive, finishing, saves
from signaltable.storage.documents import Unreadable
from signaltable.storage.export_file import Contents
from signaltable.storage.running import Parked
from signaltable.storage.saves import Save
from signaltable.storage.stores import Stores


def merge_matches(contents: Contents, stores: Stores, report: Imported) -> Imported:
    merger, aside = _Merger(stores), []
    for text in contents.aside:
        try:
            save, progress = Parked.read(text)
            aside.append(Parked(save, replace(progress, exported=True)))
        except Unreadable:
            merger.add_unreadable(text)
    merger.add_finished([each for each in (*contents.matches, *aside) if not each.save.match.turn])
    for matches, takes_free_slot in ((contents.matches, True), (aside, False)):
        for match in matches:
            if match.save.match.turn:
                merger.add_running(match, takes_free_slot=takes_free_slot)
    return replace(report, **merger.counts)  # type: ignore[arg-type]


class _Merger:
    def __init__(self, stores: Stores) -> None:
        self.counts: Counter[str] = Counter()  # by the field of `Imported`
        self._stores = stores
        self._parked = {key: parked.save for key, parked in stores.running.parked().items()}
        self._slots = {game: saves.try_read(stores.running.text(game) or "") for game in games.NAMES}

    def add_unreadable(self, text: str) -> None:
        storage = self._stores.storage
        known = storage.asides()
        self.counts["unreadable"] += storage.put_aside(text) not in known

    def add_finished(self, matches: list[Parked]) -> None:
        """`matches` come newest first. The newest get the room, and are filed last to stay on top."""
        new: list[Parked] = []
        for match in matches:
            if filed := self._stores.archive.holding(match.save):
                self._retire(filed)
            elif not any(other.save.includes(match.save) for other in new):
                new.append(match)
        ends_ours = [match for match in new if self._is_running(match.save)]
        others = [match for match in new if match not in ends_ours]
        room = self._stores.archive.room_for([match.save for match in (*ends_ours, *others)])
        # A match that was running here is filed as if it had ended here, even if the oldest must go.
        admitted = [*ends_ours, *others][: max(room, len(ends_ours))]
        self.counts["no_room"] += len(new) - len(admitted)
        for save, progress in reversed([match for match in new if match in admitted]):
            filed = self._stores.archive.add(save, to_seconds(Milliseconds(max(0, progress.played))))
            self.counts["finished"] += 1
            self._retire(filed, is_new=True)

    def add_running(self, match: Parked, *, takes_free_slot: bool) -> None:
        stores, (save, progress) = self._stores, match
        here = self._slots[save.header.game]
        if stores.archive.holding(save) or any(own.includes(save) for own in self._running()):
            return
        has_ended = save.header.id in stores.evening.counted
        if has_ended and save.header.id not in stores.archive:
            return
        is_free = stores.running.text(save.header.game) is None
        if (here and save.includes(here)) or (is_free and takes_free_slot and not has_ended):
            key = stores.running.write(save)
            stores.running.write_progress(save.header, progress)
            self._slots[save.header.game] = save
            self._drop_parked(save, key)
            self.counts["running"] += 1
        else:
            key = stores.storage.put_aside(match.text)
            self._drop_parked(save, key)
            self._parked[key] = save
            self.counts["parked"] += 1

    def _running(self) -> list[Save]:
        return [*filter(None, self._slots.values()), *self._parked.values()]

    def _is_running(self, save: Save) -> bool:
        return any(own.header.origin == save.header.origin for own in self._running())

    def _retire(self, finished: Save, *, is_new: bool = False) -> None:
        """Take a finished match off Home. Moves that were made only here are set aside."""
        game = finished.header.game
        here = self._slots[game]
        self.counts["ended"] += self._drop_parked(finished, archive.key(finished.header.id))
        if here and finished.includes(here):
            finishing.release(here, self._stores)
        elif here and is_new and here.header.origin == finished.header.origin:
            self._stores.running.park(here)
            self._parked = {key: parked.save for key, parked in self._stores.running.parked().items()}
            self.counts["parked"] += 1
        else:
            return
        self._slots[game] = None
        self.counts["ended"] += 1

    def _drop_parked(self, later: Save, its_key: str) -> int:
        earlier = [key for key, save in self._parked.items() if later.includes(save)]
        for key in earlier:
            self._stores.storage.remove(key, after=[its_key])
            del self._parked[key]
        return len(earlier)
