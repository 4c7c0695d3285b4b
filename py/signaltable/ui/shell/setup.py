"""The set-up screen: the party on one side, the game's options on the other."""

from signaltable.table.lobby import Lobby
from signaltable.table.table import Table
from signaltable.table.taps.setup import name_faults
from signaltable.ui import tags as h
from signaltable.ui.ambient import remembered
from signaltable.ui.controls import button, choice, fault_line
from signaltable.ui.icons import icon
from signaltable.ui.language import _, minutes, ngettext
from signaltable.ui.screen import Screen, cover, guide
from signaltable.ui.shell.party import party_panel
from signaltable.ui.tags import Node


def screen(table: Table) -> Screen:
    game = table.place.about
    lobby, faults = table.lobby(game), name_faults(table)
    bars = _no_bots(lobby)
    body = [
        h.div(".setup")[
            party_panel(table.party, table.typed, faults, table.opened, bars),
            h.section(".panel.options")[
                _poster(game),
                h.h2(".sr-only")[_("The game")],
                lobby.fits and guide(game).options(lobby),
                _cards(lobby, table.memory.word_lists.names),
            ],
        ],
        h.div(".launch")[
            h.div(".launch-text")[_obstacle(lobby, bool(faults)) or _outlook(lobby)],
            lobby.obstacle == "too_few" and not bars and button("fill", _("Fill with bots"), sign="bot"),
            button(
                "start", _("Start"), sign="play", look="primary big", disabled=bool(lobby.obstacle or faults)
            ),
        ],
    ]
    return Screen("setup", cover(game).title, body, _("New game"))


@remembered
def _poster(game: str) -> Node:
    return h.div(".filler.box.poster", data_skin=game, aria_hidden="true")[h.div(".box-art")[cover(game).art]]


def _no_bots(lobby: Lobby) -> str:
    explain = guide(lobby.game.name).no_bots
    return explain(lobby.bars_bots) if lobby.bars_bots and explain else ""


def _outlook(lobby: Lobby) -> Node:
    return [
        h.p(".estimate")[icon("clock"), _("About {time}", time=minutes(lobby.minutes))],
        h.p(".note")[guide(lobby.game.name).etiquette()],
    ]


def _obstacle(lobby: Lobby, bad_names: bool) -> Node:
    heads = lobby.game.heads
    texts = {
        "too_few": _("This game needs at least {n} seats. Add people or bots.", n=heads[0]),
        "too_many": _("This game has at most {n} seats. Tap ⋯ by a name to sit someone out.", n=heads[-1]),
        "no_people": _("At least one seat must be a person’s."),
        "no_bots": _no_bots(lobby),
        "few_words": ngettext(
            "This game needs a list of at least {n} word.",
            "This game needs a list of at least {n} words.",
            lobby.game.fewest_words,
        ),
    }
    if lobby.obstacle:
        return fault_line(texts[lobby.obstacle])
    return bad_names and fault_line(_("Mend the marked name first."))


def _cards(lobby: Lobby, lists: list[str]) -> Node:
    options: list[tuple[object, Node]] = [("", [icon("image"), _("Pictures")])]
    options += [(name, h.bdi[name]) for name in lists]
    return h.div(".with-button")[
        choice("word-list", _("Cards"), options, lobby.word_list),
        button("words", _("New list…"), sign="pencil"),
    ]
