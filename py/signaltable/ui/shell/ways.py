"""The ways to play a game, as large pictured choices."""

from signaltable import games
from signaltable.shell.models import WayRow
from signaltable.ui import tags as h
from signaltable.ui.controls import tappable
from signaltable.ui.icons import icon
from signaltable.ui.language import _, minutes
from signaltable.ui.screen import Way, tile
from signaltable.ui.tags import Node


def ways(rows: tuple[WayRow, ...], chosen: str) -> Node:
    return way_group([_way(row, is_chosen=row.game == chosen) for row in rows])


def way_group(buttons: list[Node]) -> Node:
    return h.div(".ways", role="group", aria_label=_("Way to play"))[buttons]


def _way(row: WayRow, *, is_chosen: bool) -> Node:
    game_tile = tile(row.game)
    return way_button(row, game_tile.way or Way(game_tile.title, game_tile.tagline), game_tile.art, is_chosen)


def way_button(row: WayRow, way: Way, art: Node, is_chosen: bool) -> Node:
    counts = row.player_counts
    content = [
        h.span(".tile", data_skin=games.base(row.game), aria_hidden="true")[h.span(".tile-art")[art]],
        h.span(".way-tick")[icon("check")],
        h.span(".way-text")[
            h.b[way.title],
            h.span[way.line],
            h.span(".way-estimate")[
                [icon("users"), _("{least}–{most} players", least=counts[0], most=counts[-1])]
                if row.minutes is None
                else [icon("clock"), _("About {time}", time=minutes(row.minutes))]
            ],
        ],
    ]
    return tappable(row.action, "", "way", content, pressed=is_chosen)
