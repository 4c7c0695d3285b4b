"""The menu in a running match: what a table needs in mid-game."""

from collections.abc import Collection
from dataclasses import replace

from signaltable.core.players import TIMES, Player
from signaltable.shell.models import ClocksModel, MenuModel, NewcomersModel
from signaltable.shell.questions import offer_arg
from signaltable.ui import tags as h
from signaltable.ui.controls import action_bar, button, tappable, text_field
from signaltable.ui.frame import banner
from signaltable.ui.icons import Icon, icon
from signaltable.ui.language import _
from signaltable.ui.people import name_fault_text, time_names, who
from signaltable.ui.screen import Screen, ShellScreen, guide, tile
from signaltable.ui.tags import Node


def screen(model: MenuModel) -> ShellScreen:
    game, offers = model.table.game, frozenset(map(offer_arg, model.offers))
    teams = guide(game).sides(model.table.view)
    welcome = "" if model.joined is None else _welcome(model, model.joined, teams)
    body = [
        welcome and banner("coach", "users", welcome),
        h.div(".menu", data_guarded=True)[
            h.section(".menu-actions")[
                button("rules", _("Rules"), arg=game, icon="circle-help", look="big"),
                _offer("deal:", offers, _("Someone saw the secret"), "shuffle", "big"),
                _offer("end:", offers, _("End the game early"), "flag", "danger big"),
            ],
            not offers <= {"end:"} and _people(model, offers, teams),
            model.clocks and _tempo(model.clocks),
        ],
        action_bar(
            button("back", _("Resume"), icon="play", look="primary big"),
            button("settings", _("Settings"), icon="settings", look="big"),
        ),
    ]
    return Screen("menu", _("Menu"), body, tile(game).title, spoken=welcome, part=welcome)


def _welcome(model: MenuModel, seat: int, teams: dict[str, tuple[int, ...]]) -> str:
    name = model.table.players[seat].title
    team = next((team for team, seats in teams.items() if seat in seats), "")
    return (
        _("{name}, you are in {team}.", name=name, team=team)
        if team
        else _("{name}, you are in the game.", name=name)
    )


def _offer(arg: str, offers: Collection[str], text: str, icon_name: Icon, look: str = "") -> Node:
    return arg in offers and button("ask", text, arg=arg, icon=icon_name, look=look)


def _people(model: MenuModel, offers: Collection[str], teams: dict[str, tuple[int, ...]]) -> Node:
    players = model.table.players
    can_retime = model.clocks is not None and model.clocks.can_change

    def row(seat: int) -> Node:
        # A seat that can leave has come back, even if it plays only from the next round.
        player = replace(players[seat], away=False) if f"leave:{seat}" in offers else players[seat]
        return h.li[
            who(player),
            h.div(".actions")[
                can_retime and not player.bot and _time_button(seat, player),
                _offer(f"bot:{seat}", offers, _("To a bot"), "bot", "quiet"),
                _offer(f"person:{seat}", offers, _("Take back"), "user"),
                _offer(f"leave:{seat}", offers, _("Leave"), "log-out", "quiet"),
                _offer(f"return:{seat}", offers, _("Come back"), "log-in"),
            ],
        ]

    groups = teams or {_("Players"): tuple(range(len(players)))}
    return h.section(".panel.menu-people")[
        [[h.h2(".eyebrow")[name], h.ul(".rows")[map(row, seats)]] for name, seats in groups.items()],
        _newcomers(model.newcomers)
        if model.newcomers
        else h.p(".note")[_("New players join between games.")],
    ]


def _time_button(seat: int, player: Player) -> Node:
    """It shows the seat's time, and each tap gives it the next."""
    following = TIMES[(TIMES.index(player.time) + 1) % len(TIMES)]
    sign = icon("timer-off" if player.time == "unlimited" else "clock")
    content = [sign, h.span[time_names()[player.time]]]
    return tappable("own-time", f"{seat}:{following}", "button quiet", content)


def _tempo(model: ClocksModel) -> Node:
    note = _("The tempo, and anyone’s time, can be changed here between rounds.")
    return h.section(".panel")[
        guide(model.game).tempo(model.tempo) if model.can_change else h.p(".note")[note]
    ]


def _newcomers(model: NewcomersModel) -> Node:
    label = _("The newcomer’s name")
    return [
        h.h2(".eyebrow")[_("Someone joins")],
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
