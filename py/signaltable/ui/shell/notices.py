"""Screens that say what has happened."""

from collections.abc import Callable

from signaltable.table.table import Table
from signaltable.ui.controls import button
from signaltable.ui.language import _
from signaltable.ui.screen import Screen, guide
from signaltable.ui.shell.dialog import dialog


def screen(table: Table) -> Screen:
    return _displaced() if table.memory.vault.displaced else _NOTICES[table.place.name](table)


def _displaced() -> Screen:
    text = _("Only one tab plays at a time, so that no move is lost.")
    take_over = button("take-over", _("Play in this tab"), look="primary big")
    return dialog("displaced", "locked", _("Signal Table is open in another tab"), text, take_over)


def _salvaged(table: Table) -> Screen:
    return dialog(
        "salvaged",
        "wrench",
        _("The saved game was damaged"),
        _(
            "You can play on from its last sound move. The damaged save is set aside, and you can download it."
        ),
        button("files", _("Show the save"), sign="folder-open"),
        button("resume-game", _("Play on"), arg=table.place.about, sign="play", look="primary"),
    )


def _lost(table: Table) -> Screen:
    return dialog(
        "lost",
        "wrench",
        _("The saved game was damaged"),
        _("None of it can be played. The damaged save is set aside, and you can download it."),
        button("files", _("Show the save"), sign="folder-open"),
        button("setup", _("New game"), arg=table.place.about, look="primary"),
    )


def _newer(_table: Table) -> Screen:
    return dialog(
        "newer",
        "floppy-disk",
        _("This game was saved by a newer version"),
        _(
            "It is left as it is. Reload with a connection to update the app, or set it aside to start a new game."
        ),
        button("agree", _("Set it aside")),
        button("back", _("Leave it"), look="primary"),
    )


def _refused(table: Table) -> Screen:
    text = {
        "not_ours": _("It is not a Signal Table file."),
        "report": _("It is one game’s report. To move games, use the file that Export makes."),
        "too_deep": _("Its data is nested too deeply to be a Signal Table file."),
        "too_big": _("It is too large: the limit is 10 MB."),
        "newer": _("It was made by a newer version. Reload with a connection to update the app."),
        "damaged": _("It is damaged or incomplete."),
        "illegal": _("A game in it breaks the rules when replayed."),
    }[table.place.about]
    back = button("back", _("Back"), look="primary")
    return dialog("refused", "wrench", _("This cannot be opened"), [text, " ", _("Nothing was lost.")], back)


def _error(table: Table) -> Screen:
    game = table.place.about
    return dialog(
        "error",
        "wrench",
        _("Something went wrong"),
        _("The game is kept up to its last move, and its secrets are covered."),
        button("export", _("Download a bug report"), arg="bug", sign="download"),
        button("resume-game" if game else "home", _("Continue"), arg=game, sign="play", look="primary"),
    )


def _lesson(table: Table) -> Screen:
    game = table.place.about
    text = guide(game).lesson
    go_on = button("practise", _("Continue"), arg=game, sign="play", look="primary big")
    return dialog("lesson", "graduation-cap", _("Now the other side"), text and text(), go_on)


def _practised(table: Table) -> Screen:
    game = table.place.about
    play = button("setup", _("Play for real"), arg=game, sign="play", look="primary big")
    return dialog("practised", "party-popper", _("You know the game"), guide(game).etiquette(), play)


_NOTICES: dict[str, Callable[[Table], Screen]] = {
    "salvaged": _salvaged,
    "lost": _lost,
    "newer": _newer,
    "refused": _refused,
    "error": _error,
    "lesson": _lesson,
    "practised": _practised,
}
