"""Each place's `handle` and `model`."""

from typing import assert_never

from signaltable import games
from signaltable.core.turns import Tap
from signaltable.shell import common_taps, home, late
from signaltable.shell.context import Context
from signaltable.shell.models import ConfirmModel, Model, NoticeModel, PhonesModel, RulesModel
from signaltable.shell.navigation import Navigation
from signaltable.shell.places import (
    Archive,
    CampaignMap,
    Confirm,
    DeviceSettings,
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
    opens_a_map = games.variant_chosen_by(tap.action) and not isinstance(place, Setup)
    if tap.action in common_taps.ACTIONS or opens_a_map:
        return common_taps.handle(place, tap, context)
    if tap.action in _ON_A_ROOM and context.rooms.available:
        return late.phones.handle(place, tap, context)
    match place:
        case Home() | Phones() | Transfer():
            return None
        case Setup():
            return late.setup.handle(place, tap, context)
        case CampaignMap():
            return late.campaign.handle(place, tap, context)
        case WordLists():
            return late.word_lists.handle(place, tap, context)
        case Files():
            return late.files.handle(place, tap, context)
        case Importing():
            return late.who_is_who.handle(place, tap, context)
        case Archive():
            return late.archive.handle(place, tap, context)
        case Replay():
            return late.replay.handle(place, tap, context)
        case Rules():
            return late.rules.handle(tap)
        case Menu():
            return late.menu.handle(place, tap, context)
        case DeviceSettings():
            return late.settings.handle(tap, context)
        case Playing() | Practising():
            return late.playing.handle(place, tap, context)
        case Confirm(question):
            return late.dialogs.handle_question(question, tap, context)
        case Notice(notice):
            return late.dialogs.handle_notice(notice, tap, context)
        case _:
            assert_never(place)


def model(place: Place, context: Context) -> Model:
    """What the place shows. This reads and never writes."""
    match place:
        case Home():
            return home.model(context)
        case Setup():
            return late.setup.model(place, context)
        case CampaignMap():
            return late.campaign.model(place, context)
        case WordLists():
            return late.word_lists.model(place, context)
        case Files():
            return late.files.model(place, context)
        case Importing():
            return late.who_is_who.model(place, context)
        case Archive():
            return late.archive.model(place, context)
        case Replay():
            return late.replay.model(place)
        case Transfer(progress=progress):
            assert progress
            return progress
        case Phones():
            return PhonesModel()
        case Rules(game, page):
            return RulesModel(game, page)
        case Menu():
            return late.menu.model(place, context)
        case DeviceSettings():
            return late.settings.model(context)
        case Playing() | Practising():
            return late.playing.model(place, context)
        case Confirm(question):
            return ConfirmModel(question)
        case Notice(notice):
            return NoticeModel(notice)
        case _:
            assert_never(place)
