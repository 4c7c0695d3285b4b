"""Screens that ask before something is lost or shown."""

from typing import assert_never

from signaltable.shell.questions import (
    CloseRoom,
    DeleteList,
    DeletePastGame,
    DeleteSetAside,
    DiscardWords,
    ExportSecrets,
    HostQuestion,
    Question,
    RemovePerson,
    ResetWins,
    StartOver,
)
from signaltable.ui.controls import button
from signaltable.ui.language import _, ngettext, written_date
from signaltable.ui.screen import ShellScreen, guide, tile
from signaltable.ui.shell.dialog import dialog
from signaltable.ui.shell.host_question import texts
from signaltable.ui.tags import Node


def screen(question: Question) -> ShellScreen:
    match question:
        case StartOver(game):
            return dialog(
                "restart",
                "floppy-disk",
                _("Start over?"),
                _what_is_lost(question),
                button("resume-game", _("Continue that game"), arg=game, look="primary"),
                button("start", _("Start over"), look="danger"),
                game=game,
            )
        case CloseRoom():
            text = _(
                "Every phone is disconnected, and the link stops working. A game goes on, on the tablet."
            )
            yes = button("agree", _("Close the room"), look="danger")
            return _question("close-room", "mobile-phone", _("Close the room?"), text, yes)
        case ResetWins():
            yes = button("agree", _("Reset wins"), look="danger")
            text = _("Everyone starts again with no wins. Past games and records stay.")
            return _question("new-evening", "trophy", _("Start a new evening?"), text, yes)
        case HostQuestion():
            return _question("confirm", *texts(question), button("agree", _("Yes"), look="primary"))
        case ExportSecrets(what):
            text = _(
                "The file holds all the secrets of any unfinished game, whose table will show that a file was made."
            )
            yes = button("export", _("Make the file"), arg=what, icon="download", look="primary")
            return _question("export", "shushing-face", _("This file holds secrets"), text, yes)
        case RemovePerson(name=name, wins=wins):
            lost = ngettext("Their {n} win goes too.", "Their {n} wins go too.", wins)
            text = _("To skip a game and stay in the party, choose Sit out instead.")
            yes = button("agree", _("Remove"), icon="trash-2", look="danger")
            title = _("Remove {name} from the party?", name=name)
            return _question("remove", "door", title, f"{lost} {text}" if wins else text, yes)
        case DiscardWords():
            return dialog(
                "leave-words",
                "floppy-disk",
                _("Leave without saving?"),
                _("What you have typed, pasted or changed will be lost."),
                button("back", _("Back to the words"), look="primary"),
                button("agree", _("Leave without saving"), look="danger"),
            )
        case DeleteList(name=name):
            return _delete("forget", _("Delete the list “{name}”?", name=name))
        case DeleteSetAside():
            return _delete("discard", _("Delete this save?"))
        case DeletePastGame(game=game, date=date):
            return _delete(
                "delete-past",
                _("Delete this game?"),
                f"{tile(game).title}, {written_date(date)}.",
                _("Its wins go with it.") if question.has_wins else "",
                (guide(game).record_lost or _record_lost)(question),
            )
        case _:
            assert_never(question)


def _what_is_lost(question: StartOver) -> str:
    if unfinished := guide(question.game).unfinished:
        return unfinished(question.waiting)
    return _(
        "An unfinished game of {game} is waiting. A new one will replace it.", game=tile(question.game).title
    )


def _record_lost(question: DeletePastGame) -> str:
    return _("The record set in it goes too.") if question.record else ""


def _question(name: str, art: str, title: str, text: str, yes: Node) -> ShellScreen:
    return dialog(name, art, title, text, button("back", _("Cancel")), yes)


def _delete(name: str, title: str, *sentences: str) -> ShellScreen:
    yes = button("agree", _("Delete"), icon="trash-2", look="danger")
    text = " ".join(filter(None, (*sentences, _("This cannot be undone."))))
    return _question(name, "wastebasket", title, text, yes)
