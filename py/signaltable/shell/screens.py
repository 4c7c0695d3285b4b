"""Each place's `handle` and `model`. A screen's module is imported on first use, to keep the start short."""

from typing import assert_never

from signaltable import games
from signaltable.core.turns import Tap
from signaltable.shell import common_taps, home
from signaltable.shell.context import Context
from signaltable.shell.models import ConfirmModel, Model, NoticeModel, PhonesModel, RulesModel
from signaltable.shell.navigation import Navigation
from signaltable.shell.places import (
    Archive,
    CampaignMap,
    Confirm,
    Files,
    Home,
    Importing,
    Menu,
    Notice,
    Phones,
    Place,
    Playing,
    Practising,
    Replay,
    Rules,
    Setup,
    Transfer,
    WordLists,
)

_ON_A_ROOM = (
    "phones",
    "allow",
    "refuse",
    "remove-phone",
    "to-tablet",
    "to-phone",
    "close-room",
    "next-site",
    "forget-room",
)


def handle(place: Place, tap: Tap, context: Context) -> Navigation | None:
    """Do what the tap asks. None means that the place stays as it is."""
    if tap.action in common_taps.ACTIONS or games.variant_chosen_by(tap.action):
        return common_taps.handle(place, tap, context)
    if tap.action in _ON_A_ROOM and context.rooms.available:
        from signaltable.shell import phones

        return phones.handle(place, tap, context)
    match place:
        case Home() | Phones() | Transfer():
            return None
        case Setup():
            from signaltable.shell import setup

            return setup.handle(place, tap, context)
        case CampaignMap():
            from signaltable.shell import campaign

            return campaign.handle(place, tap, context)
        case WordLists():
            from signaltable.shell import word_lists

            return word_lists.handle(place, tap, context)
        case Files():
            from signaltable.shell import files

            return files.handle(place, tap, context)
        case Importing():
            from signaltable.shell import who_is_who

            return who_is_who.handle(place, tap, context)
        case Archive():
            from signaltable.shell import archive

            return archive.handle(place, tap, context)
        case Replay():
            from signaltable.shell import replay

            return replay.handle(place, tap, context)
        case Rules():
            from signaltable.shell import rules

            return rules.handle(tap)
        case Menu():
            from signaltable.shell import menu

            return menu.handle(place, tap, context)
        case Playing() | Practising():
            from signaltable.shell import playing

            return playing.handle(place, tap, context)
        case Confirm(question):
            from signaltable.shell import dialogs

            return dialogs.handle_question(question, tap, context)
        case Notice(notice):
            from signaltable.shell import dialogs

            return dialogs.handle_notice(notice, tap, context)
        case _:
            assert_never(place)


def model(place: Place, context: Context) -> Model:
    """What the place shows. This reads and never writes."""
    match place:
        case Home():
            return home.model(context)
        case Setup():
            from signaltable.shell import setup

            return setup.model(place, context)
        case CampaignMap():
            from signaltable.shell import campaign

            return campaign.model(place, context)
        case WordLists():
            from signaltable.shell import word_lists

            return word_lists.model(place, context)
        case Files():
            from signaltable.shell import files

            return files.model(place, context)
        case Importing():
            from signaltable.shell import who_is_who

            return who_is_who.model(place, context)
        case Archive():
            from signaltable.shell import archive

            return archive.model(place, context)
        case Replay():
            from signaltable.shell import replay

            return replay.model(place)
        case Transfer(progress=progress):
            assert progress
            return progress
        case Phones():
            return PhonesModel()
        case Rules(game, page):
            return RulesModel(game, page)
        case Menu():
            from signaltable.shell import menu

            return menu.model(place, context)
        case Playing() | Practising():
            from signaltable.shell import playing

            return playing.model(place, context)
        case Confirm(question):
            return ConfirmModel(question)
        case Notice(notice):
            return NoticeModel(notice)
        case _:
            assert_never(place)
