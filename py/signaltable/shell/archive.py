"""The list of past games."""

from signaltable.core.turns import Tap
from signaltable.session.replay import MatchReplay
from signaltable.shell.context import Context
from signaltable.shell.models import ArchiveModel, PastGame
from signaltable.shell.navigation import Open
from signaltable.shell.notices import FileRefused, PastGameDamaged
from signaltable.shell.places import Notice, Replay
from signaltable.storage import saves
from signaltable.storage.archive import MOST_MATCHES
from signaltable.storage.documents import Unreadable


def model(context: Context) -> ArchiveModel:
    archive = context.stores.archive
    past = {
        entry.id: PastGame(entry.id, entry.game, entry.date, entry.player_count, entry.winners, entry.seconds)
        for entry in archive.entries
    }
    return ArchiveModel(
        tuple(past.values()), tuple(each for each in archive.ids if each not in past), MOST_MATCHES
    )


def handle(tap: Tap, context: Context) -> Open | None:
    archive = context.stores.archive
    if tap.action not in ("watch", "report") or tap.arg not in archive:
        return None
    try:
        save = saves.read(archive.text(tap.arg) or "")
    except Unreadable as error:
        if error.cause == "newer":
            return Open(Notice(FileRefused(error.cause)))
        archive.set_aside(tap.arg)
        return Open(Notice(PastGameDamaged()))
    if tap.action == "report":
        context.device.download(*save.report())
        return None
    replay = MatchReplay(save.match)
    return Open(Replay(save, replay, replay.last_step))
