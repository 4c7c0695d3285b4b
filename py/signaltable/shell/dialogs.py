"""What the buttons of a question or a notice do."""

from typing import assert_never

from signaltable.core.turns import Tap
from signaltable.shell import files, menu, new_match, transfers
from signaltable.shell.context import Context
from signaltable.shell.navigation import Back, Navigation, Stay
from signaltable.shell.notices import AnyNotice, Crashed, FileReady, SaveIsNewer
from signaltable.shell.places import Transfer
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

_AGREEING_TAPS: dict[type, str] = {StartOver: "start", ExportSecrets: "export"}


def handle_question(question: Question, tap: Tap, context: Context) -> Navigation | None:
    """Cancel is the common tap "back", so only agreeing arrives here."""
    if tap.action != _AGREEING_TAPS.get(type(question), "agree"):
        return None
    stores = context.stores
    match question:
        case StartOver():
            return new_match.start(question, context, replace_waiting=True)
        case HostQuestion():
            return menu.agree(question, context)
        case ExportSecrets():
            return Stay(Transfer(transfers.exporting(question, context)))
        case CloseRoom():
            context.rooms.close()
        case ResetWins():
            stores.past.reset_wins()
        case RemovePerson(person):
            if (place := context.party.place_of(person)) is not None:
                stores.remove_person(context.party, place)
        case DiscardWords():
            return Back(2)  # past the form
        case DeleteList(list_id):
            stores.save_word_lists(stores.word_lists.without(list_id))
        case DeleteSetAside(key):
            stores.storage.remove(key)
        case DeletePastGame(ending):
            stores.past.delete(ending)
        case _:
            assert_never(question)
    return Back()


def handle_notice(notice: AnyNotice, tap: Tap, context: Context) -> Navigation | None:
    """Most notices have only common taps."""
    match notice, tap.action:
        case SaveIsNewer(game), "agree":
            context.stores.running.set_aside(game)
            return Back()
        case FileReady(name, text), "export":
            context.device.download(name, text)
            return Back()
        case Crashed(traceback=traceback), "export":
            return files.export(ExportSecrets("bug", traceback), context)
    return None
