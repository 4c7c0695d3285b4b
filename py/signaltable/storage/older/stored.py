"""Bringing what an older version left in the storage up to date.

Every step can be repeated, and nothing old is removed until what replaces it is saved. An older copy of the
app may file a game at any time, and that game is then counted here.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from signaltable.core.units import Seconds
from signaltable.storage import documents, saves
from signaltable.storage.documents import Unreadable
from signaltable.storage.older import version_1, version_2, version_3
from signaltable.storage.older.evening import OldEvening
from signaltable.storage.older.version_2 import OldGame
from signaltable.storage.past_games import REPLAY, RESETS, RESULT
from signaltable.storage.safe_storage import ASIDE, SafeStorage
from signaltable.storage.stores import EVENING, Stores

_ARCHIVE = "archive."


@dataclass(frozen=True)
class _Summary:
    seconds: Seconds
    number: int = 0  # higher for a match that was filed later


def upgrade(stores: Stores) -> None:
    storage, past = stores.storage, stores.past
    version = documents.version_of(storage.get(EVENING))
    old = storage.load(EVENING, OldEvening)
    archived = _archived(storage)
    if version == 1:
        filed = [version_1.Entry.of(game.save, game.seconds) for game in reversed(archived.values())]
        old = version_1.upgrade(old, version_1.counted_entries(old, filed, storage), stores.word_lists)
    evening, results, reset, replays = version_2.upgrade(old, [*archived.values(), *_in_slots(stores, old)])
    past.save_resets(replace(past.resets, here=tuple(dict.fromkeys((*past.resets.here, *reset)))))
    for result in results:
        past.add(result)
    rewritten = [*_give_ids(stores, old), *_upgrade_results(stores)]
    if version in (1, 2, 3):
        saved_first = [RESETS, *rewritten, *(RESULT + result.id for result in results)]
        stores.save_evening(stores.evening if version == 3 else evening, after=saved_first)
    for key, save in zip(archived, replays, strict=False):
        past.add_replay(save)
        # Results come before replays, so with no room for them the old copy goes at once.
        saved_first = [] if storage.is_full else [EVENING, RESULT + save.ending, REPLAY + save.ending]
        storage.remove(key, after=saved_first)
    storage.remove(version_1.INDEX, after=[EVENING, *archived])


def _give_ids(stores: Stores, old: OldEvening) -> Iterator[str]:
    """To the people of the matches that version 1 began. Yields the keys that change."""
    for key in stores.storage.keys(("save.", ASIDE)):
        text = stores.storage.get(key) or ""
        if (changed := version_1.with_ids(text, old.party)) != text:
            stores.storage.set(key, changed)
            yield key


def _upgrade_results(stores: Stores) -> Iterator[str]:
    for result in stores.past.results:
        key = RESULT + result.id
        if documents.version_of(stores.storage.get(key)) == 3:
            old = stores.storage.load(key, version_3.OldFiled).result
            if old and old.id == result.id and (upgraded := version_3.upgrade_result(old)) != result:
                stores.past.rewrite(upgraded)
                yield key


def _archived(storage: SafeStorage) -> dict[str, OldGame]:
    """By key, oldest first. One that cannot be read is set aside."""
    listed = {
        entry.id: _Summary(entry.seconds, -place) for place, entry in enumerate(version_1.index(storage))
    }
    found = []
    for key in storage.keys(_ARCHIVE):
        try:
            text = storage.get(key) or ""
            save, fields = saves.read(text), saves.fields(text)
            summary = listed.get(save.header.id, _Summary(Seconds(0)))
            if "summary" in fields:
                summary = documents.decode(_Summary, fields["summary"])
            found.append((summary.number, key, OldGame.of(save, fields, summary.seconds)))
        except Unreadable:
            storage.set_aside(key)
    return {key: game for _, key, game in sorted(found)}


def _in_slots(stores: Stores, old: OldEvening) -> list[OldGame]:
    """The finished matches that were counted, and are still in their slots."""
    running = stores.running
    counted = (game for game, header in running.waiting().items() if header and header.id in old.counted)
    return [
        OldGame(save.header.id, save, running.progress(save.header).seconds)
        for game in counted
        if (save := saves.try_read(running.text(game) or "")) and save.match.over
    ]
