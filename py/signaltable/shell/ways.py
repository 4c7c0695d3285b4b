"""Which way to play set-up is on."""

from dataclasses import replace

from signaltable import games
from signaltable.shell.context import Context
from signaltable.shell.match_setup import MatchSetup
from signaltable.shell.new_match import current_setup
from signaltable.shell.places import Setup

LONGEST_MINUTES = 35


def all_ways(place: Setup, context: Context) -> tuple[MatchSetup, ...]:
    return tuple(current_setup(name, context) for name in games.offered(place.game))


def current_way(place: Setup, context: Context) -> MatchSetup:
    """The host's choice; or, of those that seat the party, the last played or else the first short one."""
    if place.is_chosen:
        return current_setup(place.game, context)
    ways = all_ways(place, context)
    by_name = {way.game.name: way for way in ways}
    last = [by_name[name] for name in context.stores.evening.ways_played if name in by_name][:1]
    return next((way for way in (*last, *filter(_is_short, ways), *ways) if way.fits), ways[0])


def _is_short(way: MatchSetup) -> bool:
    """With its usual options, so that one that the host made longer is still found where they left it."""
    return way.fits and replace(way, options=way.game.options_type()).minutes <= LONGEST_MINUTES
