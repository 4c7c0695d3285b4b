"""Taps that mean the same on every screen."""

from dataclasses import replace

from signaltable import games
from signaltable.core.turns import Tap
from signaltable.shell import late
from signaltable.shell.context import Context
from signaltable.shell.navigation import Back, Jump, Navigation, Open
from signaltable.shell.places import (
    Archive,
    CampaignMap,
    Confirm,
    DeviceSettings,
    Files,
    Menu,
    Place,
    Rules,
    Setup,
    WordLists,
)

ACTIONS = frozenset(
    (
        "home",
        "back",
        "setup",
        "resume-game",
        "practise",
        "play-alone",
        "rules",
        "menu",
        "settings",
        "archive",
        "files",
        "words",
        "language",
        "hints",
    )
)


def handle(place: Place, tap: Tap, context: Context) -> Navigation | None:
    stores, game = context.stores, tap.arg if tap.arg in games.playable() else None
    match tap.action:
        case "home":
            return Jump()
        case "back" if isinstance(place, WordLists) and place.form.is_unsaved:
            return Open(Confirm(late.questions.DiscardWords()))
        case "back":
            return Back()
        case "setup" if game:
            game = games.offering(game)
            return Jump((Setup(game, is_chosen=game != games.base(game)),))
        case action if (variant := games.variant_chosen_by(action)) and games.load(variant).campaign:
            return Jump((CampaignMap(variant, tap.arg),))
        case "resume-game" if game:
            return late.loading.resume(game, context)
        case "practise" if game:
            return late.practice.next_lesson(place, game, context)
        case "play-alone" if game:
            return late.new_match.play_with_bots(game, context)
        case "rules":
            return _open(place, Rules(game or games.main_games()[0]))
        case "menu" if context.open_match and not context.open_match.match.over:
            return _open(place, Menu())
        case "menu" | "settings":
            return _open(place, DeviceSettings())
        case "archive":
            return _open(place, Archive())
        case "files":
            return _open(place, Files())
        case "words":
            way = late.ways.current_way(place, context).game.name if isinstance(place, Setup) else None
            return _open(place, WordLists(late.word_form.WordForm(), way))
        case "language":
            stores.save_settings(replace(stores.settings, language=tap.arg))
        case "hints":
            stores.save_settings(replace(stores.settings, hints=tap.arg == "on", learnt=()))
    return None


def _open(current: Place, place: Place) -> Open | None:
    return None if type(current) is type(place) else Open(place)
