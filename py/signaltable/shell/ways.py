"""The ways to play that a set-up screen offers: a game and its variants, each with its estimate."""

from importlib import import_module

from signaltable import games
from signaltable.shell.context import Context
from signaltable.shell.match_setup import MatchSetup, estimated_minutes
from signaltable.shell.models import WayRow
from signaltable.storage.evening import decode_options


def actions(game: str) -> dict[str, str]:
    """Each way by the `data-action` that chooses it; none if the game has only one."""
    base, *variants = games.ways_to_play(game)
    offered = {name.replace("_", "-"): name for name in variants if name in games.CHOSEN_IN_SETUP}
    return {"main-game": base, **offered} if offered and game in (base, *offered.values()) else {}


def rows(setup: MatchSetup, context: Context) -> tuple[WayRow, ...]:
    def row(action: str, name: str) -> WayRow:
        # Only its options are imported, so that a way that is not chosen costs nothing.
        module = import_module(f"{games.__name__}.{games.package(name)}.options")
        if len(setup.people) not in module.PLAYER_COUNTS:
            return WayRow(name, action, module.PLAYER_COUNTS, None)
        profile = context.stores.evening.profile(name)
        options = module.fit(decode_options(module.Options, profile.options), setup.people)
        seconds = module.seconds(options, setup.people, setup.phones or ())
        return WayRow(name, action, module.PLAYER_COUNTS, estimated_minutes(seconds, profile.pace))

    return tuple(row(action, name) for action, name in actions(setup.game.name).items())
