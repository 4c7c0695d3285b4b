"""Screens that say what has happened."""

from typing import assert_never

from signaltable.core.faults import LARGEST_FILE, MOST_GAMES, MOST_LISTS, MOST_PEOPLE, FileFault
from signaltable.shell.notices import (
    AnyNotice,
    AppIsOutdated,
    Crashed,
    FileReady,
    FileRefused,
    LessonDone,
    NoRoomForList,
    OpenInAnotherTab,
    PastGameDamaged,
    PracticeDone,
    SaveIsNewer,
    SaveLost,
    SaveSalvaged,
    WindowBlocked,
)
from signaltable.ui import tags as h
from signaltable.ui.controls import button
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.screen import ShellScreen, guide
from signaltable.ui.shell.dialog import dialog


def screen(notice: AnyNotice) -> ShellScreen:
    match notice:
        case SaveSalvaged(game):
            return dialog(
                "salvaged",
                "wrench",
                _("The saved game was damaged"),
                _(
                    "You can play on from its last good move. The damaged save is set aside, and you can download it."
                ),
                button("files", _("Show the save"), icon="folder-open"),
                button("resume-game", _("Play on"), arg=game, icon="play", look="primary"),
            )
        case SaveLost(game):
            return dialog(
                "lost",
                "wrench",
                _("The saved game was damaged"),
                _("None of it can be played. The damaged save is set aside, and you can download it."),
                button("files", _("Show the save"), icon="folder-open"),
                button("setup", _("New game"), arg=game, look="primary"),
            )
        case SaveIsNewer():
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
        case AppIsOutdated():
            return dialog(
                "outdated",
                "floppy-disk",
                _("This copy of the app is out of date"),
                _(
                    "A newer version has saved your games here, and they are left as they are. Reload with a connection to get it."
                ),
                button("home", _("Play without saving")),
                h.a(".button.primary", href="")[icon("rotate-cw"), h.span[_("Reload")]],
                bar=False,
            )
        case PastGameDamaged():
            return dialog(
                "past-damaged",
                "wrench",
                _("The saved game was damaged"),
                _("It cannot be replayed. The damaged save is set aside, and you can download it."),
                button("files", _("Show the save"), icon="folder-open"),
                button("back", _("Back"), look="primary"),
            )
        case FileRefused(fault):
            text = [_fault_text(fault), " ", _("Nothing was lost.")]
            return dialog(
                "refused",
                "wrench",
                _("This cannot be opened"),
                text,
                button("back", _("Back"), look="primary"),
            )
        case NoRoomForList():
            back = button("back", _("Back to the words"), look="primary")
            return dialog(
                "no-room", "floppy-disk", _("No room for this list"), _fault_text("too_much_together"), back
            )
        case FileReady(name):
            save = button("export", _("Save the file"), icon="download", look="primary big")
            return dialog("file-ready", "outbox-tray", _("The file is ready"), name, save)
        case Crashed(crashed):
            return dialog(
                "error",
                "wrench",
                _("Something went wrong"),
                _("The game is kept up to its last move, and its secrets are covered.")
                if crashed
                else _("Your saved games are as they were."),
                button("export", _("Download a bug report"), arg="bug", icon="download"),
                button(
                    "resume-game" if crashed else "home",
                    _("Continue"),
                    arg=crashed or "",
                    icon="play",
                    look="primary",
                ),
            )
        case LessonDone(game):
            next_up = guide(game).lesson
            go_on = button("practise", _("Continue"), arg=game, icon="play", look="primary big")
            return dialog(
                "lesson", "graduation-cap", _("Now the other side"), next_up and next_up(), go_on, game=game
            )
        case PracticeDone(game):
            play = button("setup", _("Play for real"), arg=game, icon="play", look="primary big")
            return dialog(
                "practised", "party-popper", _("You know the game"), guide(game).etiquette(), play, game=game
            )
        case WindowBlocked():
            return dialog(
                "blocked",
                "television",
                _("The second window did not open"),
                _("Allow pop-up windows for this site, and try again."),
                button("back", _("Back"), look="primary"),
            )
        case OpenInAnotherTab():
            return dialog(
                "displaced",
                "locked",
                _("Signal Table is open in another tab"),
                _("Only one tab plays at a time, so that no move is lost."),
                button("take-over", _("Play in this tab"), look="primary big"),
                bar=False,
            )
        case _:
            assert_never(notice)


def _fault_text(fault: FileFault) -> str:
    match fault:
        case "not_ours":
            return _("It is not a Signal Table file.")
        case "report":
            return _("It is one game’s report. To move games, use the file that Export makes.")
        case "too_deep":
            return _("Its data is nested too deeply to be a Signal Table file.")
        case "too_big":
            return _("It is too large: the limit is {n} MB.", n=LARGEST_FILE // 2**20)
        case "too_many_games":
            return _("It holds too many games: the limit is {n}.", n=MOST_GAMES)
        case "too_many_lists":
            return _("It holds too many word lists: the limit is {n}.", n=MOST_LISTS)
        case "too_many_people":
            return _("It holds too many people: the limit is {n}.", n=MOST_PEOPLE)
        case "too_much_together":
            return _(
                "With what is here, it would be more than one export can hold: {size} MB, {people} people, {lists} word lists and {games} games set aside. Delete some first.",
                size=LARGEST_FILE // 2**20,
                people=MOST_PEOPLE,
                lists=MOST_LISTS,
                games=MOST_GAMES,
            )
        case "newer":
            return _("It was made by a newer version. Reload with a connection to update the app.")
        case "damaged":
            return _("It is damaged or incomplete.")
        case "illegal":
            return _("A game in it breaks the rules when replayed.")
