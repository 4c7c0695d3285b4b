"""Storage that was blocked when the app started, and has been allowed since."""

from contextlib import suppress
from dataclasses import replace

from signaltable.core.steps import at_once
from signaltable.storage import export_file, merging
from signaltable.storage.documents import Unreadable
from signaltable.storage.settings import Settings
from signaltable.storage.stores import PRACTICE, ROOM, Stores


def reopen(stores: Stores, nonce: int) -> Stores:
    """Merge what was played in memory with what the storage held, as an import would."""
    storage, game = stores.storage, stores.open_game
    contents = at_once(export_file.read(at_once(export_file.export(stores)).encode()))
    running = tuple(
        match._replace(progress=stores.running.progress(match.save.header)) for match in contents.running
    )  # no file was made, so they are not marked as exported
    never_exported = {key: text for key in (PRACTICE, ROOM) if (text := storage.get(key))}
    storage.drop_unsaved()
    storage.claim(nonce)
    reopened = Stores(storage)
    with suppress(Unreadable):
        if game and (waiting := reopened.running.load(game)) and waiting.match.turn:
            reopened.running.park(waiting)  # the match on screen goes on
    at_once(merging.merge(replace(contents, running=running), reopened))
    if replace(stores.settings, learnt=()) != Settings():
        reopened.save_settings(replace(stores.settings, learnt=reopened.settings.learnt))
    for key, text in never_exported.items():
        storage.set(key, text)
    reopened.save_open_game(game)
    return reopened
