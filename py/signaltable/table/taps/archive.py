"""Taps in the archive and in a replay."""

from collections.abc import Callable

from signaltable.core.turns import Tap, as_index
from signaltable.table import saves
from signaltable.table.documents import Unreadable
from signaltable.table.replay import Replay
from signaltable.table.table import Place, Table
from signaltable.table.taps import Handler


def _watch(table: Table, tap: Tap) -> None:
    try:
        table.replay = Replay(saves.read(table.memory.archive.text(tap.arg) or ""))
    except Unreadable as error:
        if error.cause != "newer":
            table.memory.archive.set_aside(tap.arg)
        table.open(Place("refused", error.cause))
    else:
        table.open(Place("replay"))


def _on_replay(handler: Callable[[Replay, Tap], None]) -> Handler:
    return lambda table, tap: handler(table.replay, tap) if table.replay else None


def _step(replay: Replay, tap: Tap) -> None:
    step = as_index(tap.arg or str(tap.content), replay.last + 1)
    if step is not None:
        replay.step, replay.tab = step, ""


def _take_seat(replay: Replay, tap: Tap) -> None:
    replay.seat = as_index(str(tap.content), len(replay.save.head.players))


def _show(replay: Replay, tap: Tap) -> None:
    replay.tab = tap.arg


def _download_report(table: Table, _: Tap) -> None:
    if table.replay:
        table.device.download(*table.replay.save.report())


TAPS: dict[str, Handler] = {
    "watch": _watch,
    "step": _on_replay(_step),
    "viewpoint": _on_replay(_take_seat),
    "tab": _on_replay(_show),
    "report": _download_report,
}
