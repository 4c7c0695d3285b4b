"""The menu: this tablet's settings and, during a match, what the host can do."""

from signaltable import games
from signaltable.core.players import Players
from signaltable.table.settings import Settings
from signaltable.table.table import Table
from signaltable.table.taps.menu import host_offers
from signaltable.ui import tags as h
from signaltable.ui.ambient import current, remembered
from signaltable.ui.controls import button, choice, switch
from signaltable.ui.icons import Icon, icon
from signaltable.ui.language import LANGUAGES, _
from signaltable.ui.people import who
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node


def screen(table: Table) -> Screen:
    offers = host_offers(table)
    body = h.div(".columns")[
        _host(table.sitting.players, frozenset(offers)) if table.sitting and offers else None,
        _settings(table.memory.settings, (table.sitting.game.name,) if table.sitting else games.NAMES),
    ]
    return Screen("menu", _("Menu"), body)


@remembered
def _settings(settings: Settings, in_sight: tuple[str, ...]) -> Node:
    languages = [(code, h.span(lang=code)[name]) for code, name in LANGUAGES.items()]
    themes: list[tuple[object, Node]] = [
        ("auto", _("Automatic")),
        ("light", [icon("sun"), _("Light")]),
        ("dark", [icon("moon"), _("Dark")]),
    ]
    return h.section(".panel")[
        h.h2[_("This tablet")],
        choice("language", _("Language"), languages, current().language),
        choice("theme", _("Theme"), themes, settings.theme),
        switch("sound", _("Sounds"), settings.sound),
        switch(
            "hints",
            _("Hints"),
            any(map(settings.hints_in, in_sight)),
            note=_("One line on each screen, in your first game."),
        ),
        h.div(".actions.even")[
            button("fullscreen", _("Full screen"), sign="maximize"),
            button("spectate", _("Show on a big screen"), sign="tv"),
            button("files", _("Export and import"), sign="folder-open"),
        ],
    ]


@remembered
def _host(players: Players, offers: frozenset[tuple[str, str]]) -> Node:
    def offer(kind: str, seat: object, text: str, sign: Icon, look: str = "") -> Node:
        return (kind, str(seat)) in offers and button("ask", text, arg=f"{kind}:{seat}", sign=sign, look=look)

    return h.section(".panel")[
        h.h2[_("This game")],
        h.div(".actions.even")[
            offer("deal", "", _("Someone saw the secret"), "shuffle"),
            offer("end", "", _("End the game early"), "flag", "danger"),
        ],
        h.p(".note")[_("New players join between games.")],
        h.ul(".rows")[
            [
                h.li[
                    who(player),
                    h.div(".actions")[
                        offer("bot", seat, _("To a bot"), "bot", "quiet"),
                        offer("leave", seat, _("Leave"), "log-out", "quiet"),
                        offer("return", seat, _("Come back"), "log-in"),
                    ],
                ]
                for seat, player in enumerate(players)
            ]
        ],
    ]
