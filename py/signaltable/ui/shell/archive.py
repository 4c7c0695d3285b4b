"""The list of past games."""

from signaltable import games
from signaltable.table.archive import MOST_MATCHES, Entry
from signaltable.table.table import Table
from signaltable.ui import tags as h
from signaltable.ui.controls import button
from signaltable.ui.icons import icon, picture
from signaltable.ui.language import _, minutes, ngettext
from signaltable.ui.screen import Screen, cover
from signaltable.ui.tags import Node


def screen(table: Table) -> Screen:
    entries = [entry for entry in table.memory.archive.entries if entry.game in games.NAMES]
    body: Node = h.div(".dialog")[
        picture("trophy"),
        h.h2[_("No games yet")],
        h.p[_("Finished games wait here, to be replayed turn by turn.")],
    ]
    if entries:
        body = h.section(".stack.narrow")[
            h.ul(".stack")[[_entry(entry) for entry in entries]],
            h.p(".note")[_("Up to {n} of the latest games are kept.", n=MOST_MATCHES)],
        ]
    return Screen("archive", _("Past games"), body)


def _entry(entry: Entry) -> Node:
    length = minutes(max(1, round(entry.seconds / 60)))
    facts = (entry.date[:10], ngettext("{n} player", "{n} players", entry.heads), length)
    box = cover(entry.game)
    return h.li(".past")[
        h.div(".box", data_skin=entry.game, aria_hidden="true")[h.div(".box-art")[box.art]],
        h.div(".row-text")[
            h.b[box.title],
            h.small[" · ".join(facts)],
            h.div(".tags")[[h.span(".tag")[icon("crown"), h.bdi[name]] for name in entry.winners]],
        ],
        button("watch", _("Replay"), arg=entry.id, sign="play"),
    ]
