"""The list of past games."""

from signaltable import games
from signaltable.core.turns import Tap
from signaltable.session.replay import MatchReplay
from signaltable.shell.context import Context
from signaltable.shell.models import ArchiveModel, PastGame
from signaltable.shell.navigation import Open
from signaltable.shell.notices import FileRefused
from signaltable.shell.places import Notice, Replay
from signaltable.storage import saves
from signaltable.storage.archive import MOST_MATCHES
from signaltable.storage.documents import Unreadable


def model(context: Context) -> ArchiveModel:
    past = (
        PastGame(entry.id, entry.game, entry.date, entry.heads, entry.winners, entry.seconds)
        for entry in context.stores.archive.entries
        if entry.game in games.NAMES
    )
    return ArchiveModel(tuple(past), MOST_MATCHES)


def handle(tap: Tap, context: Context) -> Open | None:
    archive = context.stores.archive
    if tap.action != "watch":
        return None
    try:
        save = saves.read(archive.text(tap.arg) or "")
    except Unreadable as error:
        if error.cause != "newer":
            archive.set_aside(tap.arg)
        return Open(Notice(FileRefused(error.cause)))
    replay = MatchReplay(save.match)
    return Open(Replay(save, replay, replay.last_step))
