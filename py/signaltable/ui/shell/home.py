"""The home screen: the games, and tonight's party."""

from collections.abc import Collection

from signaltable import games
from signaltable.core.players import Player
from signaltable.shell.models import HomeModel
from signaltable.ui import tags as h
from signaltable.ui.controls import button
from signaltable.ui.frame import banner
from signaltable.ui.icons import icon
from signaltable.ui.language import _, ngettext
from signaltable.ui.people import who
from signaltable.ui.screen import Screen, ShellScreen, Tile, tile
from signaltable.ui.tags import Node


def screen(model: HomeModel) -> ShellScreen:
    body = [
        h.div(".tiles")[[_game(name, model.party_size, model.waiting) for name in games.main_games()]],
        model.set_aside > 0 and _set_aside(model.set_aside),
        bool(model.wins) and _wins(model.wins),
        h.nav(".actions.centred", aria_label=_("More"))[
            button("archive", _("Past games"), icon="history", look="quiet"),
            button("words", _("Custom words"), icon="pencil", look="quiet"),
            button("files", _("Export and import"), icon="folder-open", look="quiet"),
        ],
    ]
    return Screen("home", _("Signal Table"), body, _("Party games for one screen"))


def _game(name: str, party_size: int | None, all_waiting: Collection[str]) -> Node:
    game_tile = tile(name)
    ways = games.ways_to_play(name)
    waiting = [each for each in ways if each in all_waiting]
    campaigns = [each for each in games.offered(name) if each != name and tile(each).has_campaign]
    seats = _("{least}–{most} players", least=game_tile.player_counts[0], most=game_tile.player_counts[-1])
    return h.article(".tile", data_skin=name, aria_label=game_tile.title)[
        h.div(".tile-art", aria_hidden="true")[game_tile.art],
        h.div(".tile-text")[
            h.h2[game_tile.title],
            h.p[game_tile.tagline],
            h.div(".tags")[
                h.span(".tag")[icon("users"), seats],
                party_size is not None and _fit(game_tile, party_size, campaigns),
            ],
            h.div(".tile-actions")[
                h.div[
                    button("resume-game", _("Continue"), arg=name, icon="play", look="primary big")
                    if waiting == [name]
                    else [_continue_by_name(each) for each in waiting],
                    button("setup", _("New game"), arg=name, icon="plus")
                    if waiting
                    else button("setup", _("Play"), arg=name, icon="play", look="primary big"),
                ],
                h.div[
                    game_tile.has_practice
                    and button("practise", _("Practice"), arg=name, icon="graduation-cap"),
                    [button(games.action(each), tile(each).title, icon="star") for each in campaigns]
                    or (
                        game_tile.has_bots and button("play-alone", _("Play with bots"), arg=name, icon="bot")
                    ),
                ],
            ],
        ],
    ]


def _continue_by_name(name: str) -> Node:
    label = _("Continue: {game}", game=(tile(name).way or tile(name)).title)
    return button("resume-game", label, arg=name, icon="play", look="primary")


def _fit(game_tile: Tile, size: int, campaigns: list[str]) -> Node:
    player_counts = game_tile.player_counts
    if size in player_counts:
        return h.span(".tag.good")[icon("check"), _("Fits your party of {n}", n=size)]
    if size < player_counts[0]:
        return (
            game_tile.has_bots
            and h.span(".tag")[
                icon("bot"), ngettext("With {n} bot", "With {n} bots", player_counts[0] - size)
            ]
        )
    if campaigns:
        return h.span(".tag")[icon("star"), _("All together in {game}", game=tile(campaigns[0]).title)]
    return h.span(".tag")[icon("coffee"), ngettext("{n} sits out", "{n} sit out", size - player_counts[-1])]


def _set_aside(count: int) -> Node:
    text = ngettext("{n} unfinished game is set aside.", "{n} unfinished games are set aside.", count)
    return banner("remark", "archive", text, button("files", _("Show")))


def _wins(wins: tuple[tuple[Player, int], ...]) -> Node:
    return h.section(".tonight")[
        h.h2(".eyebrow")[_("Wins tonight")],
        h.ul(".scores")[[h.li[who(player), h.b[icon("trophy"), count]] for player, count in wins]],
    ]
