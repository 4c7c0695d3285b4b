"""The set-up screen: the party on one side, the game's options on the other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from signaltable import deck, games
from signaltable.shell.match_setup import MatchSetup, Obstacle
from signaltable.shell.models import ListRow, SetupModel
from signaltable.ui import tags as h
from signaltable.ui.context import current
from signaltable.ui.controls import action_bar, button, choice, fault_line, scroller
from signaltable.ui.icons import icon
from signaltable.ui.language import _, minutes, ngettext
from signaltable.ui.people import who
from signaltable.ui.screen import Screen, ShellScreen, guide, tile
from signaltable.ui.shell.party import party_panel
from signaltable.ui.shell.ways import ways
from signaltable.ui.tags import Node

if TYPE_CHECKING:
    from signaltable.room.models import RoomModel


def screen(model: SetupModel, room: RoomModel | None) -> ShellScreen:
    setup, game = model.setup, model.setup.game.name
    faults = any(row.fault for row in model.rows)
    no_bots = _no_bots(setup)
    has_ways = len(model.ways) > 1 or guide(game).ways is not None
    has_map = setup.game.campaign is not None
    start = _("To the map") if has_map else _("Start")
    body = [
        h.div(".setup", data_guarded=True)[
            party_panel(
                model.rows,
                model.can_add,
                no_bots,
                {row.player.id: row.connected for row in room.phones} if room else {},
                has_clocks=setup.game.has_clocks,
            ),
            h.div(".choices")[has_ways and ways(model.ways, game), _options(model, room)],
        ],
        action_bar(
            [
                setup.fits and not has_map and _crews(setup),
                h.div(".bar-text")[_obstacle(setup, faults) or _estimate(setup), _other_way(model)],
                # A variant has no tile on the home screen to offer its practice.
                game != games.base(game)
                and tile(game).has_practice
                and h.div(data_guarded=True)[
                    button("practise", _("Practice"), arg=game, icon="graduation-cap", look="collapsible")
                ],
                setup.obstacle == "too_few"
                and model.can_add
                and not no_bots
                and button("fill", _("Fill with bots"), icon="bot"),
            ],
            button("start", start, icon="play", look="primary big", disabled=bool(setup.obstacle or faults)),
        ),
    ]
    return Screen("setup", tile(games.base(game)).title, body, _("New game"), game=game)


def _options(model: SetupModel, room: RoomModel | None) -> Node:
    setup, texts = model.setup, guide(model.setup.game.name)
    etiquette = sum(not person.bot for person in setup.people) > 1 and texts.etiquette()
    return h.section(".panel.options")[
        room and _room(room),
        h.h2(".sr-only")[_("The game")],
        setup.fits and texts.options(setup),
        _cards(setup, model.word_lists),
        setup.has_relay and not room and _phones_offer(),
        etiquette and h.p(".note")[etiquette],
    ]


def _crews(setup: MatchSetup) -> Node:
    """Beside Start, so that nobody begins without seeing who shares a seat."""
    seats = setup.game.seat(setup.options, setup.people)
    crews = h.ul(".scores")[[h.li[who(seat)] for seat in seats]]
    return len(seats) < len(setup.people) and scroller(_("Seats at the table"), crews, css="crews")


def _room(room: RoomModel) -> Node:
    from signaltable.ui.room.panel import invitation

    return invitation(room)


def _phones_offer() -> Node:
    return h.div(".with-button.phones-offer")[
        h.p(".note")[
            _("With phones as private screens, everyone plays at once and the tablet is the board.")
        ],
        button("phones", _("Use phones"), icon="smartphone"),
    ]


def _no_bots(setup: MatchSetup) -> str:
    if setup.game.bots is None:
        return _("This game has no bots.")
    explain = guide(setup.game.name).no_bots
    return explain(setup.bot_refusal) if setup.bot_refusal and explain else ""


def _other_way(model: SetupModel) -> Node:
    """For a party that does not fit the chosen way to play."""
    fitting = next((tile(way.game.name).way for way in model.ways if way.fits), None)
    return (
        fitting is not None
        and not model.setup.fits
        and h.p[_("Or choose “{way}”, which suits your party.", way=fitting.title)]
    )


def _estimate(setup: MatchSetup) -> Node:
    return (
        setup.seconds > 0 and h.p(".estimate")[icon("clock"), _("About {time}", time=minutes(setup.minutes))]
    )


def _obstacle(setup: MatchSetup, bad_names: bool) -> Node:
    player_counts = setup.game.player_counts
    texts: dict[Obstacle, str] = {
        "too_few": _("This game needs at least {n} players. Add people or bots.", n=player_counts[0]),
        "too_many": _(
            "This game takes at most {n} players. Tap ⋯ by a name to sit someone out.", n=player_counts[-1]
        ),
        "no_people": _("At least one player must be a person."),
        "no_bots": _no_bots(setup),
        "few_words": ngettext(
            "This game needs a list of at least {n} word.",
            "This game needs a list of at least {n} words.",
            setup.game.fewest_words,
        ),
    }
    if setup.obstacle:
        return fault_line(texts[setup.obstacle])
    return bad_names and fault_line(_("Fix the marked name first."))


def _cards(setup: MatchSetup, lists: tuple[ListRow, ...]) -> Node:
    options: list[tuple[object, Node]] = [("", [icon("image"), _("Pictures")])]
    options += [
        (theme, [icon("baby"), deck.theme_name(theme, current().language)]) for theme in deck.theme_ids()
    ]
    if setup.game.campaign:  # its deals go by the deck's labels
        return choice("word-list", _("Cards"), options, setup.word_list)
    options += [(row.id, [icon("list"), h.bdi[row.name]]) for row in lists]
    return h.div(".with-button")[
        choice("word-list", _("Cards"), options, setup.word_list),
        button("words", _("New list…"), icon="pencil"),
    ]
