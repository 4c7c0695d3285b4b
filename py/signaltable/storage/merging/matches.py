"""Merging running and finished matches. Of two states of one match, the one played further is kept."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from signaltable import games
from signaltable.core.import_report import Imported
from signaltable.core.steps import Steps, map_in_steps
from signaltable.core.units import Milliseconds, to_seconds
from signaltable.storage import archive, finishing, saves
from signaltable.storage.documents import Unreadable
from signaltable.storage.export_file import Contents
from signaltable.storage.running import Parked
from signaltable.storage.saves import Save
from signaltable.storage.stores import Stores


def merge_matches(contents: Contents, stores: Stores, report: Imported) -> Steps[Imported]:
    merger = _Merger(stores)
    yield from map_in_steps(merger.read_parked, stores.storage.asides(), 0, 0.2)
    aside = list(filter(None, (yield from map_in_steps(merger.read_aside, contents.aside, 0.2, 0.4))))
    yield from merger.add_finished([each for each in (*contents.matches, *aside) if not each.save.match.turn])
    running = [(match, True) for match in contents.matches] + [(match, False) for match in aside]
    yield from map_in_steps(
        lambda each: merger.add_running(each[0], takes_free_slot=each[1]),
        [each for each in running if each[0].save.match.turn],
        start=0.8,
    )
    return replace(report, **merger.counts)  # type: ignore[arg-type]


class _Merger:
    def __init__(self, stores: Stores) -> None:
        self.counts: Counter[str] = Counter()  # by the field of `Imported`
        self._stores = stores
        self._parked: dict[str, Save] = {}
        self._slots = {game: saves.try_read(stores.running.text(game) or "") for game in games.NAMES}

    def read_parked(self, key: str) -> None:
        with suppress(Unreadable):
            self._parked[key] = Parked.read(self._stores.storage.get(key) or "").save

    def read_aside(self, text: str) -> Parked | None:
        """A text of the file that cannot be read is set aside here too."""
        try:
            save, progress = Parked.read(text)
        except Unreadable:
            known = self._stores.storage.asides()
            self.counts["unreadable"] += self._stores.storage.put_aside(text) not in known
            return None
        return Parked(save, replace(progress, exported=True))

    def add_finished(self, matches: list[Parked]) -> Steps[None]:
        """`matches` come newest first. The newest get the room, and are filed last to stay on top."""
        new: list[Parked] = []

        def note_if_new(match: Parked) -> None:
            if filed := self._stores.archive.holding(match.save):
                self._retire(filed)
            elif not any(other.save.includes(match.save) for other in new):
                new.append(match)

        yield from map_in_steps(note_if_new, matches, 0.4, 0.6)
        ends_ours = [match for match in new if self._is_running(match.save)]
        others = [match for match in new if match not in ends_ours]
        room = self._stores.archive.room_for([match.save for match in (*ends_ours, *others)])
        # A match that was running here is filed as if it had ended here, even if the oldest must go.
        admitted = [*ends_ours, *others][: max(room, len(ends_ours))]
        self.counts["no_room"] += len(new) - len(admitted)
        yield from map_in_steps(self._file, [match for match in reversed(new) if match in admitted], 0.6, 0.8)

    def _file(self, match: Parked) -> None:
        filed = self._stores.archive.add(match.save, to_seconds(Milliseconds(max(0, match.progress.played))))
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
            self._parked[self._stores.running.park(here)] = here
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
