"""The ways to play a game, as large pictured choices."""

from signaltable import games
from signaltable.shell.match_setup import MatchSetup
from signaltable.ui import tags as h
from signaltable.ui.controls import tappable
from signaltable.ui.icons import icon
from signaltable.ui.language import _, minutes
from signaltable.ui.screen import Way, guide, tile
from signaltable.ui.tags import Node


def ways(setups: tuple[MatchSetup, ...], chosen: str) -> Node:
    buttons = [(guide(each.game.name).ways or way_button)(each, each.game.name == chosen) for each in setups]
    return h.div(".ways", role="group", aria_label=_("Way to play"))[buttons]


def way_button(
    setup: MatchSetup, is_chosen: bool, way: Way | None = None, art: Node = None, option: str = ""
) -> Node:
    """The game's own, unless it is for an `option`: the action that sets it, with its own words and art."""
    game, game_tile = setup.game.name, tile(setup.game.name)
    way = way or game_tile.way or Way(game_tile.title, game_tile.tagline)
    age = way.age > 0 and h.span(role="img", aria_label=_("From age {n}", n=way.age))[f"{way.age}+"]
    content = [
        h.span(".tile.decoration", data_skin=games.base(game), aria_hidden="true")[
            h.span(".tile-art")[art or game_tile.art]
        ],
        h.span(".way-text")[
            h.b[way.title, icon("check")],
            h.span(".way-line")[way.line],
            h.span(".way-facts")[age, _length(setup, way)],
        ],
    ]
    return tappable(option or games.action(game), game if option else "", "way", content, pressed=is_chosen)


def _length(setup: MatchSetup, way: Way) -> Node:
    """Or, for a party that it does not seat, how many it does."""
    counts = setup.game.player_counts
    if not setup.fits:
        return h.span[_("{least}–{most} players", least=counts[0], most=counts[-1])]
    return h.span["≈ ", minutes(setup.minutes) if setup.seconds else way.length]
