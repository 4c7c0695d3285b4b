"""Taps that mean the same on every screen."""

from dataclasses import replace

from signaltable import games
from signaltable.core.turns import Tap
from signaltable.table.table import HOME, Place, Table
from signaltable.table.taps import Handler


def _for_game(handler: Handler) -> Handler:
    return lambda table, tap: handler(table, tap) if tap.arg in games.NAMES else None


def _open(table: Table, tap: Tap) -> None:
    table.imported = None
    about = tap.arg or (games.NAMES[0] if tap.action == "rules" else "")
    if table.place.name != tap.action:
        table.open(Place(tap.action, about))


def _turn_page(table: Table, tap: Tap) -> None:
    """Show another game's rules, or another page of them."""
    if table.place.name == "rules":
        game, _, page = tap.arg.partition(":")
        table.places[-1] = Place("rules", game, page)


def _set_language(table: Table, tap: Tap) -> None:
    table.memory.keep_settings(replace(table.memory.settings, language=tap.arg))


def _switch_hints(table: Table, tap: Tap) -> None:
    table.memory.keep_settings(replace(table.memory.settings, hints=tap.arg == "on", learnt=()))


def _practise(table: Table, tap: Tap) -> None:
    from signaltable.table import practice  # needed once in a tablet's life

    practice.next_lesson(table, tap.arg)


TAPS: dict[str, Handler] = {
    "home": lambda table, _: table.go(HOME),
    "back": lambda table, _: table.back(),
    "setup": _for_game(lambda table, tap: table.go(HOME, Place("setup", tap.arg))),
    "resume-game": _for_game(lambda table, tap: table.resume(tap.arg)),
    "practise": _for_game(_practise),
    "rules": _open,
    "page": _turn_page,
    "menu": _open,
    "archive": _open,
    "files": _open,
    "words": _open,
    "language": _set_language,
    "hints": _switch_hints,
}
