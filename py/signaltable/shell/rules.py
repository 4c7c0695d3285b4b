"""The rules screen."""

from signaltable import games
from signaltable.core.turns import Tap, as_index
from signaltable.shell.navigation import Stay
from signaltable.shell.places import Rules

_MOST_PAGES = 100  # `ui` knows the real number


def handle(tap: Tap) -> Stay | None:
    game, _, page = tap.arg.partition(":")
    if tap.action == "page" and game in games.playable():
        return Stay(Rules(game, as_index(page, _MOST_PAGES) or 0))
    return None
