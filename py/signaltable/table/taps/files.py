"""Taps that make or take a file, and those on the saves that were set aside."""

from dataclasses import replace

from signaltable.core.turns import Tap
from signaltable.table import bundle
from signaltable.table.documents import Unreadable
from signaltable.table.table import HOME, Place, Table
from signaltable.table.taps import Handler


def _export(table: Table, tap: Tap) -> None:
    """The argument is "" for everything, "bug" for a bug report, or the key of a save that was set aside."""
    memory, asked = table.memory, table.place.name == "export"
    running = [head for head in memory.slots.waiting().values() if head and head.id not in memory.archive]
    if running and not asked:
        table.open(Place("export", tap.arg))
        return
    for head in running:
        memory.slots.write_desk(head, replace(memory.slots.desk(head), exported=True))
    if table.sitting and table.keeper and running:
        table.sitting.mark_exported()
    today = table.device.today()
    if tap.arg in memory.vault.asides():
        table.device.download(f"signal-table-{tap.arg}.txt", memory.vault.get(tap.arg) or "")
    elif tap.arg == "bug":
        report = bundle.export(memory, f"{table.device.describe()}\n{table.bug}")
        table.device.download(f"signal-table-bug-{today}.json", report)
    else:
        table.device.download(f"signal-table-{today}.json", bundle.export(memory))
    if asked:
        table.back()


def _import(table: Table, tap: Tap) -> None:
    if isinstance(tap.content, bytes):
        table.go(HOME, Place("files"))  # the file may hold a later state of the match that is open
        try:
            table.imported = bundle.merge(tap.content, table.memory)
        except Unreadable as error:
            table.imported = None
            table.open(Place("refused", error.cause))


def _unpark(table: Table, tap: Tap) -> None:
    table.go(HOME, Place("files"))
    try:
        table.resume(table.memory.slots.unpark(tap.arg))
    except Unreadable as error:
        table.open(Place("refused", error.cause))


def _agree(table: Table, _: Tap) -> None:
    place = table.place
    if place.name == "discard" and place.about in table.memory.vault.asides():
        table.memory.vault.remove(place.about)
    elif place.name == "newer":
        table.memory.slots.set_aside(place.about)
    table.back()


TAPS: dict[str, Handler] = {
    "export": _export,
    "import": _import,
    "unpark": _unpark,
    "discard": lambda table, tap: table.open(Place("discard", tap.arg)),
    "agree": _agree,
}
