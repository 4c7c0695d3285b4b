"""Screens that ask before something is lost or shown."""

from collections.abc import Callable

from signaltable.table.table import Table
from signaltable.ui.controls import button
from signaltable.ui.language import _
from signaltable.ui.screen import Screen, cover, guide
from signaltable.ui.shell.dialog import dialog
from signaltable.ui.tags import Node


def screen(table: Table) -> Screen:
    return _QUESTIONS[table.place.name](table)


def _question(name: str, art: str, title: str, text: str, yes: Node) -> Screen:
    return dialog(name, art, title, text, button("back", _("Cancel")), yes)


def _restart(table: Table) -> Screen:
    return dialog(
        "restart",
        "floppy-disk",
        _("Start over?"),
        _(
            "An unfinished game of {game} is waiting. A new one will replace it.",
            game=cover(table.place.about).title,
        ),
        button("resume-game", _("Continue that game"), arg=table.place.about, look="primary"),
        button("start", _("Start over"), look="danger"),
    )


def _confirm(table: Table) -> Screen:
    kind, seat = table.place.about, table.place.detail
    assert table.sitting
    name = table.sitting.players[int(seat)].title if seat else ""
    game = guide(table.sitting.game.name)
    title, text = {
        "deal": (_("Deal again?"), game.redeal()),
        "end": (_("End the game now?"), _("The results so far will stand. This cannot be undone.")),
        "leave": (
            _("{name} leaves?", name=name),
            _("Their turns are skipped. They can come back from this menu, and cannot win unless they do."),
        ),
        "return": (_("{name} comes back?", name=name), game.comeback()),
        "bot": (
            _("A bot plays for {name}?", name=name),
            _("It keeps the seat and its score to the end of the game."),
        ),
    }[kind]
    yes = button("agree", _("Yes"), look="primary")
    art = {"deal": "shushing-face", "end": "chequered-flag", "bot": "robot"}.get(kind, "door")
    return _question("confirm", art, title, text, yes)


def _export(table: Table) -> Screen:
    text = _(
        "A game is under way, and the file holds all its secrets. The table will show that a file was made."
    )
    yes = button("export", _("Make the file"), arg=table.place.about, sign="download", look="primary")
    return _question("export", "shushing-face", _("This file holds secrets"), text, yes)


def _delete(table: Table) -> Screen:
    place = table.place
    title = (
        _("Delete the list “{name}”?", name=place.about) if place.name == "forget" else _("Delete this save?")
    )
    yes = button("agree", _("Delete"), sign="trash-2", look="danger")
    return _question(place.name, "wastebasket", title, _("This cannot be undone."), yes)


def _new_evening(_table: Table) -> Screen:
    yes = button("agree", _("Reset wins"), look="danger")
    return _question("new-evening", "trophy", _("Start a new evening?"), _("This cannot be undone."), yes)


_QUESTIONS: dict[str, Callable[[Table], Screen]] = {
    "restart": _restart,
    "new-evening": _new_evening,
    "confirm": _confirm,
    "export": _export,
    "forget": _delete,
    "discard": _delete,
}
