"""Opening the stores: at the start, and again after a time in which this tab could not write."""

from contextlib import suppress
from dataclasses import replace

from signaltable.core.import_report import Imported
from signaltable.core.steps import at_once
from signaltable.storage import documents
from signaltable.storage.documents import Unreadable
from signaltable.storage.safe_storage import SafeStorage
from signaltable.storage.settings import Settings
from signaltable.storage.stores import EVENING, PRACTICE, ROOM, WORDS, Stores


def open_stores(storage: SafeStorage, nonce: int) -> Stores:
    """Claim the storage, and bring what an older version left in it up to date."""
    storage.claim(nonce)
    stores = Stores(storage)
    is_current = documents.version_of(storage.get(EVENING)) == documents.VERSION
    if storage.keys("archive") or (not is_current and storage.keys(("evening", "result.", "save."))):
        from signaltable.storage.older import stored

        stored.upgrade(stores)
    return stores


def take_over(stores: Stores, nonce: int) -> Stores:
    """After another tab. Word lists that could not be saved here are merged with that tab's."""
    unsaved_lists = None if stores.storage.is_saved(WORDS) else stores.word_lists
    reopened = open_stores(stores.storage, nonce)
    if unsaved_lists:
        from signaltable.storage.merging.lists import merge_lists

        lists, _, _ = at_once(merge_lists(reopened.word_lists, unsaved_lists, Imported()))
        reopened.save_word_lists(lists)
    return reopened


def unblock(stores: Stores, nonce: int) -> Stores:
    """After storage that could not be read. What was played in memory is merged in, as by an import."""
    from signaltable.storage import export_file, merging

    storage, game = stores.storage, stores.open_game
    contents = at_once(export_file.read(at_once(export_file.export(stores)).encode()))
    running = tuple(
        match._replace(progress=stores.running.progress(match.save.header)) for match in contents.running
    )  # no file was made, so they are not marked as exported
    never_exported = {key: text for key in (PRACTICE, ROOM) if (text := storage.get(key))}
    storage.drop_unsaved()
    reopened = open_stores(storage, nonce)
    with suppress(Unreadable):
        if game and (waiting := reopened.running.load(game)) and waiting.match.turn:
            reopened.running.park(waiting)  # the match on screen goes on
    # The host is not asked in mid-game who is who, so nobody is taken for someone else.
    at_once(merging.merge(replace(contents, running=running), {}, reopened))
    if replace(stores.settings, learnt=()) != Settings():
        reopened.save_settings(replace(stores.settings, learnt=reopened.settings.learnt))
    for key, text in never_exported.items():
        storage.set(key, text)
    reopened.save_open_game(game)
    return reopened
