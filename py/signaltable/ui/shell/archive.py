"""The list of past games."""

from signaltable import games
from signaltable.shell.models import ArchiveModel, PastGame, PastSeat
from signaltable.ui import tags as h
from signaltable.ui.controls import button, icon_button
from signaltable.ui.icons import icon, picture
from signaltable.ui.language import _, minutes, ngettext, written_date
from signaltable.ui.screen import Screen, ShellScreen, Summary, guide, tile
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
            model.earlier > 0
            and h.div(".actions.centred")[
                button("earlier", _("Earlier games: {n}", n=model.earlier), icon="history")
            ],
            h.p(".note")[
                _(
                    "Results stay until you delete them. When there is no more room for replays, those of solo games go first, and then the oldest."
                )
            ],
        ]
    return Screen("archive", _("Past games"), body)


def _entry(entry: PastGame) -> Node:
    length = minutes(max(1, round(entry.seconds / 60)))
    summary = guide(entry.game).summary(entry) or _summary(entry)
    facts = written_date(entry.date), summary.played, length  # a day's signal is named by its date
    game_tile = tile(entry.game)
    return h.li(".past")[
        h.div(".tile", data_skin=games.base(entry.game), aria_hidden="true")[
            h.div(".tile-art")[game_tile.art]
        ],
        h.div(".row-text")[
            h.b[game_tile.title],
            h.small[" · ".join(dict.fromkeys(facts))],
            h.div(".tags")[summary.tags],
        ],
        h.div(".actions")[
            icon_button("delete", "trash-2", _("Delete"), arg=entry.id),
            [
                icon_button("report", "download", _("Report (JSON)"), arg=entry.id),
                button("watch", _("Replay"), arg=entry.id, icon="play"),
            ]
            if entry.has_replay
            else h.span(".note")[_("No replay")],
        ],
    ]


def _summary(entry: PastGame) -> Summary:
    # A replay ends on everyone's scores. Without one, or with no winner to name, they are shown here.
    seats = [seat for seat in entry.seats if seat.won and entry.has_replay] or list(entry.seats)
    seats.sort(key=lambda seat: (not seat.won, -seat.score))
    return Summary(ngettext("{n} player", "{n} players", entry.player_count), [_seat(seat) for seat in seats])


def _seat(seat: PastSeat) -> Node:
    crown = seat.won and [icon("crown"), h.span(".sr-only")[_("Winner")]]
    return h.span(".tag")[crown, h.bdi[seat.title], h.b[seat.score]]


def _unreadable(match: str) -> Node:
    return h.li(".past")[
        h.div(".row-text")[h.b[_("A game that could not be read")]], button("watch", _("See why"), arg=match)
    ]
