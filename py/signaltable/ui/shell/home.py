"""The home screen: the games, and tonight's party."""

from collections.abc import Mapping

from signaltable import games
from signaltable.core.players import Player
from signaltable.table.party import Party
from signaltable.table.saves import Head
from signaltable.table.table import Table
from signaltable.ui import tags as h
from signaltable.ui.controls import button, icon_button
from signaltable.ui.icons import icon
from signaltable.ui.language import _, ngettext
from signaltable.ui.people import who
from signaltable.ui.screen import Screen, cover
from signaltable.ui.tags import Node


def screen(table: Table) -> Screen:
    return home(table.party if table.memory.evening.party.people else None, table.memory.slots.waiting())


def home(party: Party | None, waiting: Mapping[str, Head | None]) -> Screen:
    """`party` is None until one has been set up."""
    body = [
        h.div(".shelf")[[_game(name, party, name in waiting) for name in games.NAMES]],
        _tonight(party) if party else None,
        h.nav(".actions.centred", aria_label=_("More"))[
            button("archive", _("Past games"), sign="history", look="quiet"),
            button("words", _("Own words"), sign="pencil", look="quiet"),
            button("files", _("Export and import"), sign="folder-open", look="quiet"),
        ],
    ]
    return Screen("home", _("Signal Table"), body, _("Party games for one tablet"))


def _game(name: str, party: Party | None, waiting: bool) -> Node:
    box = cover(name)
    heads = _("{least}–{most} players", least=box.heads[0], most=box.heads[-1])
    return h.article(".box", data_skin=name, aria_label=box.title)[
        h.div(".box-art", aria_hidden="true")[box.art],
        h.div(".box-text")[
            h.h2[box.title],
            h.p[box.tagline],
            h.div(".tags")[
                h.span(".tag")[icon("users"), heads], _fit(box.heads, len(party.playing)) if party else None
            ],
            h.div(".box-actions")[
                waiting and button("resume-game", _("Continue"), arg=name, sign="play", look="primary big"),
                button("setup", _("New game"), arg=name, sign="plus")
                if waiting
                else button("setup", _("Play"), arg=name, sign="play", look="primary big"),
                icon_button("practise", "graduation-cap", _("Practice"), arg=name)
                if waiting
                else button("practise", _("Practice"), arg=name, sign="graduation-cap"),
            ],
        ],
    ]


def _fit(heads: range, size: int) -> Node:
    if size in heads:
        return h.span(".tag.good")[icon("check"), _("Fits your party of {n}", n=size)]
    if size < heads[0]:
        return h.span(".tag")[icon("bot"), ngettext("With {n} bot", "With {n} bots", heads[0] - size)]
    return h.span(".tag")[icon("coffee"), ngettext("{n} sits out", "{n} sit out", size - heads[-1])]


def _tonight(party: Party) -> Node:
    people = sorted((person for person in party.people if person.wins), key=lambda person: -person.wins)
    return (
        bool(people)
        and h.section(".tonight")[
            h.h2(".eyebrow")[_("Wins tonight")],
            h.ul(".scores")[
                [h.li[who(Player(p.name, p.avatar, p.bot)), h.b[icon("trophy"), p.wins]] for p in people]
            ],
        ]
    )
