"""Screens that say one thing, or ask one question."""

from collections.abc import Callable

from signaltable.table.table import Table
from signaltable.ui import tags as h
from signaltable.ui.controls import button
from signaltable.ui.icons import picture
from signaltable.ui.language import _
from signaltable.ui.screen import Screen, cover, screens
from signaltable.ui.tags import Node


def screen(table: Table) -> Screen:
    return _displaced() if table.memory.vault.displaced else _NOTICES[table.place.name](table)


def _notice(name: str, art: str, title: str, text: Node, *controls: Node) -> Screen:
    # With no bar above it, the tab left behind needs a heading of the first rank.
    heading = h.h1(tabindex=-1) if name == "displaced" else h.h2
    body = h.div(".dialog")[picture(art), heading[title], h.p[text], h.div(".actions.centred")[controls]]
    return Screen(name, _("Signal Table"), body, spoken=title)


def _question(name: str, art: str, title: str, text: str, yes: Node) -> Screen:
    return _notice(name, art, title, text, button("back", _("Cancel")), yes)


def _displaced() -> Screen:
    text = _("Only one tab plays at a time, so that no move is lost.")
    take_over = button("take-over", _("Play in this tab"), look="primary big")
    return _notice("displaced", "locked", _("Signal Table is open in another tab"), text, take_over)


def _restart(table: Table) -> Screen:
    return _notice(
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
    title, text = {
        "deal": (_("Deal again?"), screens(table.sitting.game.name).redeal()),
        "end": (_("End the game now?"), _("The results so far will stand. This cannot be undone.")),
        "leave": (
            _("{name} leaves?", name=name),
            _("Their turns are skipped. They can come back from this menu, and cannot win unless they do."),
        ),
        "return": (_("{name} comes back?", name=name), _("They play again from the next round.")),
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


def _salvaged(table: Table) -> Screen:
    return _notice(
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
    return _notice(
        "lost",
        "wrench",
        _("The saved game was damaged"),
        _("None of it can be played. The damaged save is set aside, and you can download it."),
        button("files", _("Show the save"), sign="folder-open"),
        button("setup", _("New game"), arg=table.place.about, look="primary"),
    )


def _newer(_table: Table) -> Screen:
    return _notice(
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
    return _notice("refused", "wrench", _("This cannot be opened"), [text, " ", _("Nothing was lost.")], back)


def _error(table: Table) -> Screen:
    game = table.place.about
    return _notice(
        "error",
        "wrench",
        _("Something went wrong"),
        _("The game is kept up to its last move, and its secrets are covered."),
        button("export", _("Download a bug report"), arg="bug", sign="download"),
        button("resume-game" if game else "home", _("Continue"), arg=game, sign="play", look="primary"),
    )


def _lesson(table: Table) -> Screen:
    game = table.place.about
    text = screens(game).lesson
    go_on = button("practise", _("Continue"), arg=game, sign="play", look="primary big")
    return _notice("lesson", "graduation-cap", _("Now the other side"), text and text(), go_on)


def _practised(table: Table) -> Screen:
    game = table.place.about
    play = button("setup", _("Play for real"), arg=game, sign="play", look="primary big")
    return _notice("practised", "party-popper", _("You know the game"), screens(game).etiquette(), play)


_NOTICES: dict[str, Callable[[Table], Screen]] = {
    "restart": _restart,
    "new-evening": _new_evening,
    "confirm": _confirm,
    "export": _export,
    "forget": _delete,
    "discard": _delete,
    "salvaged": _salvaged,
    "lost": _lost,
    "newer": _newer,
    "refused": _refused,
    "error": _error,
    "lesson": _lesson,
    "practised": _practised,
}
