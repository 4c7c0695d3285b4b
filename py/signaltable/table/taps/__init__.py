"""What a tap does. Each screen has its own taps, and a tap that belongs to another screen does nothing."""

from collections.abc import Callable
from importlib import import_module
from typing import TypeAlias

from signaltable.core.turns import Tap
from signaltable.table.table import Table

Handler: TypeAlias = Callable[[Table, Tap], None]

# By screen; imported on first use, since most evenings never open most screens.
_MODULES = {
    "setup": "setup",
    "restart": "setup",
    "new-evening": "setup",
    "match": "match",
    "menu": "menu",
    "confirm": "menu",
    "words": "words",
    "forget": "words",
    "archive": "archive",
    "replay": "archive",
    "files": "files",
    "export": "files",
    "discard": "files",
    "newer": "files",
    "error": "files",
}


def begin(table: Table, early: Tap | None) -> None:
    """Open the app. A tap made while it loaded counts, unless it chose the game that was on screen anyway."""
    if early and early.arg != table.memory.open_game:
        table.memory.keep_open(None)
        dispatch(table, early)
    else:
        table.reopen()


def dispatch(table: Table, tap: Tap) -> None:
    if table.memory.vault.displaced:
        return
    if tap.action == "escape":
        table.step_back()
        return
    before = _moment(table)
    table.tick()
    # A tap that loses the race with the deadline was meant for a screen that is gone.
    if _moment(table) != before or (table.playing and table.playing.settling):
        return
    own = _taps(_MODULES.get(table.place.name, "anywhere"))
    if handler := own.get(tap.action) or _taps("anywhere").get(tap.action) or own.get("*"):
        handler(table, tap)
        table.check_lesson()


def _taps(module: str) -> dict[str, Handler]:
    taps: dict[str, Handler] = import_module(f"{__name__}.{module}").TAPS
    return taps


def _moment(table: Table) -> object:
    return table.playing and (table.playing.turn.key, table.playing.uncovered)
