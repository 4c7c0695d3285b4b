"""This device's settings. The language and hints are common taps, since other screens have them too."""

from dataclasses import replace

from signaltable import games
from signaltable.core.turns import Tap
from signaltable.shell.context import Context
from signaltable.shell.models import SettingsModel
from signaltable.shell.navigation import Navigation
from signaltable.storage.settings import THEMES


def model(context: Context) -> SettingsModel:
    settings, match = context.stores.settings, context.match and context.match.open_match.match
    hints = any(map(settings.hints_in, (match.game.name,) if match else games.playable()))
    return SettingsModel(
        settings.theme, settings.sound, hints, context.device.features(), context.rooms.available
    )


def handle(tap: Tap, context: Context) -> Navigation | None:
    stores = context.stores
    match tap.action:
        case "theme" if tap.arg in THEMES:
            stores.save_settings(replace(stores.settings, theme=tap.arg))
        case "sound":
            stores.save_settings(replace(stores.settings, sound=tap.arg == "on"))
    return None
