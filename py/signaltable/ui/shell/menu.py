"""The menu: this tablet's settings and, during a match, what the host can do."""

from dataclasses import replace

from signaltable.core.players import Players
from signaltable.session.device import Features
from signaltable.shell.models import ClocksModel, MenuModel, NewcomersModel
from signaltable.shell.questions import offer_arg
from signaltable.ui import tags as h
from signaltable.ui.context import current
from signaltable.ui.controls import button, choice, switch, tappable, text_field
from signaltable.ui.icons import Icon, icon
from signaltable.ui.language import LANGUAGES, _
from signaltable.ui.people import name_fault_text, time_names, who
from signaltable.ui.screen import Screen, ShellScreen, guide
from signaltable.ui.tags import Node


def screen(model: MenuModel) -> ShellScreen:
    offers = frozenset(map(offer_arg, model.offers))
    # A seat that can leave has come back, even if it plays only from the next round.
    players = tuple(
        replace(player, away=False) if f"leave:{seat}" in offers else player
        for seat, player in enumerate(model.players)
    )
    body = h.div(".columns")[
        bool(offers) and _host(players, offers, model.newcomers),
        model.with_settings
        and h.div(".stack")[
            model.clocks and _clocks(model.clocks, players),
            _settings(model.theme, model.sound, model.hints, model.features, model.has_relay),
        ],
    ]
    return Screen("menu", _("Menu"), body)


def _settings(theme: str, sound: bool, hints: bool, features: Features, has_relay: bool) -> Node:
    languages = [(code, h.span(lang=code)[each.name]) for code, each in LANGUAGES.items()]
    themes: list[tuple[object, Node]] = [
        ("auto", _("Automatic")),
        ("light", [icon("sun"), _("Light")]),
        ("dark", [icon("moon"), _("Dark")]),
    ]
    return h.section(".panel")[
        h.h2[_("Settings")],
        choice("language", _("Language"), languages, current().language),
        choice("theme", _("Theme"), themes, theme),
        switch("sound", _("Sounds"), sound),
        switch(
            "hints",
            _("Hints"),
            hints,
            note=_("One line on each screen, in your first game."),
        ),
        h.div(".actions.even")[
            features.full_screen and button("fullscreen", _("Full screen"), icon="maximize"),
            features.second_window and button("spectate", _("Show on a big screen"), icon="tv"),
            has_relay and button("phones", _("Phones"), icon="smartphone"),
            button("files", _("Export and import"), icon="folder-open"),
        ],
        not features.wake_lock
        and h.p(".note")[_("The screen may go to sleep during a game here. If it does, turn off auto-lock.")],
    ]


def _host(players: Players, offers: frozenset[str], newcomers: NewcomersModel | None) -> Node:
    def offer(kind: str, seat: object, text: str, icon_name: Icon, look: str = "") -> Node:
        return f"{kind}:{seat}" in offers and button(
            "ask", text, arg=f"{kind}:{seat}", icon=icon_name, look=look
        )

    has_seats = not offers <= {"end:"}
    return h.section(".panel")[
        h.h2[_("This game")],
        h.div(".actions.even")[
            offer("deal", "", _("Someone saw the secret"), "shuffle"),
            offer("end", "", _("End the game early"), "flag", "danger"),
        ],
        _newcomers(newcomers)
        if newcomers
        else has_seats and h.p(".note")[_("New players join between games.")],
        has_seats
        and h.ul(".rows")[
            [
                h.li[
                    who(player),
                    h.div(".actions")[
                        offer("bot", seat, _("To a bot"), "bot", "quiet"),
                        offer("person", seat, _("Take back"), "user"),
                        offer("leave", seat, _("Leave"), "log-out", "quiet"),
                        offer("return", seat, _("Come back"), "log-in"),
                    ],
                ]
                for seat, player in enumerate(players)
            ]
        ],
    ]


def _clocks(model: ClocksModel, players: Players) -> Node:
    if not model.can_change:
        return h.p(".panel.note")[_("The tempo, and anyone’s time, can be changed here between rounds.")]
    signs = {"usual": "×1", "double": "×2", "unlimited": icon("timer-off")}

    def times(seat: int) -> Node:
        return h.div(".segments", role="group", aria_label=players[seat].title)[
            [
                tappable(
                    "own-time",
                    f"{seat}:{time}",
                    "segment",
                    [signs[time], h.span(".sr-only")[" ", label]],
                    pressed=time == players[seat].time,
                )
                for time, label in time_names().items()
            ]
        ]

    return h.section(".panel")[
        guide(model.game).tempo(model.tempo),
        h.h3[_("Time for a turn: usual, double or no clock")],
        h.ul(".rows")[[h.li[who(each), times(seat)] for seat, each in enumerate(players) if not each.bot]],
    ]


def _newcomers(model: NewcomersModel) -> Node:
    label = _("The newcomer’s name")
    return [
        h.h3[_("Someone joins")],
        bool(model.waiting)
        and h.div(".actions.spread")[
            [
                tappable("seat-newcomer", each.id, "button", [icon("plus"), who(each)])
                for each in model.waiting
            ]
        ],
        model.can_add
        and h.div(".with-button.newcomer", data_form=True)[
            text_field("newcomer", "", label, model.typed, name_fault_text(model.fault), label),
            button("seat-newcomer", _("Add"), icon="plus", disabled=not model.is_ready),
        ],
    ]
