"""The list of past games."""

from signaltable.shell.models import ArchiveModel, PastGame
from signaltable.ui import tags as h
from signaltable.ui.controls import button, icon_button
from signaltable.ui.icons import icon, picture
from signaltable.ui.language import _, minutes, ngettext
from signaltable.ui.screen import Screen, ShellScreen, tile
from signaltable.ui.tags import Node


def screen(model: ArchiveModel) -> ShellScreen:
    body: Node = h.div(".dialog")[
        picture("trophy"),
        h.h2[_("No games yet")],
        h.p[_("Finished games wait here, to be replayed turn by turn.")],
    ]
    if model.games or model.unreadable:
        body = h.section(".stack.narrow")[
            h.ul(".stack")[[_entry(entry) for entry in model.games], map(_unreadable, model.unreadable)],
            h.p(".note")[_("Up to {n} of the latest games are kept.", n=model.capacity)],
        ]
    return Screen("archive", _("Past games"), body)


def _entry(entry: PastGame) -> Node:
    length = minutes(max(1, round(entry.seconds / 60)))
    facts = (entry.date[:10], ngettext("{n} player", "{n} players", entry.player_count), length)
    game_tile = tile(entry.game)
    return h.li(".past")[
        h.div(".tile", data_skin=entry.game, aria_hidden="true")[h.div(".tile-art")[game_tile.art]],
        h.div(".row-text")[
            h.b[game_tile.title],
            h.small[" · ".join(facts)],
            h.div(".tags")[[h.span(".tag")[icon("crown"), h.bdi[name]] for name in entry.winners]],
        ],
        icon_button("report", "download", _("Report (JSON)"), arg=entry.id),
        button("watch", _("Replay"), arg=entry.id, icon="play"),
    ]


def _unreadable(match: str) -> Node:
    return h.li(".past")[
        h.div(".row-text")[h.b[_("A game that could not be read")]], button("watch", _("See why"), arg=match)
    ]
