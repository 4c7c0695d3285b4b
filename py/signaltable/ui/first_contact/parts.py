"""The pieces that several of First Contact's screens show."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from markupsafe import Markup

from signaltable import deck
from signaltable.core.players import Player, Players
from signaltable.games.first_contact.history import Message
from signaltable.games.first_contact.options import COLOURS, EXPEDITION_FIELDS
from signaltable.games.first_contact.state import CELLS
from signaltable.games.first_contact.view import View, place
from signaltable.ui import tags as h
from signaltable.ui.cards import card_name, chip, face, mini
from signaltable.ui.context import cached, current
from signaltable.ui.controls import button, tappable
from signaltable.ui.icons import Icon, icon
from signaltable.ui.language import _, ngettext
from signaltable.ui.people import avatar, who
from signaltable.ui.tags import Node

ScreenName: TypeAlias = Literal["table", "aliens", "earthling", "delivery", "final"]

Field = tuple[str, ...]

NIGHT_SKY = ("#140d30", "#6b3766")  # of the picture to share

_SHAPES = ("M12 0 25 21H-1Z", "M3 3H21V21H3Z", "M12 2a10 10 0 1 0 0 20a10 10 0 1 0 0-20Z")
_TICK = '<path class="marker-tick" d="m8.5 13.5 2.5 2.5 4.5-5"/>'


def confirm(text: str, art: Icon, *, ready: bool, card: Node = None) -> Node:
    """`card` is what was chosen, which is then in sight even when the field is not."""
    if current().mode == "watching":
        return None
    content = [card or icon(art), h.span[text]]
    return tappable("confirm", "", "button primary big", content, disabled=not ready)


def done() -> Node:
    return button("done", _("Done"), icon="check", look="primary big")


def progress(view: View) -> str:
    goal = ngettext("Goal: {n} item", "Goal: {n} items", view.options.items_to_win)
    return f"{stage(view)} · " + (_("The last round") if view.last_round else goal)


def stage(view: View, round_: int | None = None) -> str:
    """`round_` is that of a vote on show, since the match may have moved on to the next."""
    return field_title(view.field_number) if view.options.expedition else round_title(round_ or view.round)


def field_title(number: int) -> str:
    return _("Field {n} of {all}", n=number, all=EXPEDITION_FIELDS)


def round_title(number: int) -> str:
    return _("Round {n}", n=number)


def colour_name(colour: int) -> str:
    return (_("red triangle"), _("blue square"), _("green circle"))[colour]


def marker(colour: int, *, delivered: bool = False, label: str = "") -> Node:
    return Markup(
        '<svg class="marker {}" viewBox="0 0 24 24" role="img" aria-label="{}"><path d="{}"/>{}</svg>'
    ).format(
        COLOURS[colour], label or colour_name(colour), _SHAPES[colour], Markup(_TICK if delivered else "")
    )


def sample_card(
    card: str, colour: int | None = None, *, delivered: bool = False, turned: bool = False
) -> Node:
    """A card shown outside the field, with the marker of the alien that needs or has it."""
    flags = {"turned": turned, "text-only": not deck.has_picture(card)}
    css = ["card", colour is not None and COLOURS[colour], flags]
    return h.div(class_=css)[face(card), colour is not None and card_marker(colour, delivered)]


def card_marker(colour: int, delivered: bool) -> Node:
    name = colour_name(colour)
    label = _("delivered: {colour}", colour=name) if delivered else _("needed: {colour}", colour=name)
    return marker(colour, delivered=delivered, label=label)


def colour_of(view: View, seat: int, round_: int | None = None) -> int | None:
    """Now, or in an earlier round: an expedition's aliens change colours."""
    aliens = view.aliens_in(round_) if round_ and view.past else view.aliens
    return aliens.index(seat) if seat in aliens else None


def person(player: Player, colour: int | None = None) -> Node:
    return h.span(".contact-person")[colour is not None and marker(colour), who(player)]


def named_avatar(player: Player) -> Node:
    return h.span(".named-avatar", role="img", aria_label=player.title, title=player.title)[avatar(player)]


def tokens(count: int) -> Node:
    label = ngettext("{n} token", "{n} tokens", count)
    return h.b(".tally", role="img", aria_label=label)[h.span(".favour")[icon("star")], count]


@cached
def items(colour: int, count: int, goal: int, earlier: int = 0) -> Node:
    """`earlier` are those of an expedition's past fields."""
    total = _("{n} in all", n=count + earlier)
    label = _("{colour}, items: {n} of {goal}", colour=colour_name(colour), n=count, goal=goal)
    if count > goal:  # one vote can deliver several
        label = _("{colour}, items: {n}", colour=colour_name(colour), n=count)
    if earlier:
        label += f", {total}"
    return h.b(".tally", role="img", aria_label=label, title=label)[
        marker(colour), count, count <= goal and f"/{goal}", bool(earlier) and h.small[total]
    ]


def score(view: View, seat: int) -> Node:
    colour = colour_of(view, seat)
    if colour is None:
        return tokens(view.scores[seat])
    if view.options.expedition and view.result:
        return items(colour, view.scores[seat], -1)
    return items(colour, view.items(seat), view.options.items_to_win, view.scores[seat] - view.items(seat))


def standings(view: View) -> Node:
    """For a private screen. A phone has everyone's totals, since its holder may not see the board."""
    seats = view.aliens if view.holder is None else view.aliens + view.earthlings
    return h.ul(".scores")[
        (_standing(view.players[seat], score(view, seat), seat == view.actor) for seat in seats)
    ]


def _standing(player: Player, total: Node, is_actor: bool) -> Node:
    return h.li(class_={"marked": is_actor})[named_avatar(player), total]


def _stand_in(field: Field, cell: int) -> str:
    """For an own word: its place or, since the places of a past field are taken, its first letters."""
    return place(cell) if cell >= len(field) - CELLS else card_name(field[cell])[:2]


@cached
def minis(field: Field, cells: tuple[int, ...], most: int) -> Node:
    """Cards where there is little room: an own word shows only its place."""
    shown = cells if len(cells) <= most else cells[: most - 1]
    rest = shown != cells and h.small[f"+{len(cells) - len(shown)}"]
    return h.span(".minis")[(mini(field[cell], _stand_in(field, cell)) for cell in shown), rest]


def cards(field: Field, cells: tuple[int, ...]) -> Node:
    return h.span(".minis")[(_mini_or_chip(field[cell], _stand_in(field, cell)) for cell in cells)]


def _mini_or_chip(card: str, stand_in: str) -> Node:
    return mini(card, stand_in) if deck.has_picture(card) else chip(card, stand_in)


def chips(field: Field, cells: tuple[int, ...]) -> Node:
    return h.span(".chips")[[chip(field[cell], _stand_in(field, cell)) for cell in cells]]


def card_names(field: Field, cells: Iterable[int]) -> str:
    return ", ".join(card_name(field[cell]) for cell in cells)


@cached
def votes(message: Message, players: Players, field: Field, *, roomy: bool = False) -> Node:
    def verdict(right: bool) -> Node:
        label = _("delivered, one token") if right else _("not delivered")
        return h.span(".favour" if right else ".plain-mark", role="img", aria_label=label)[
            icon("star" if right else "x")
        ]

    return h.ul(".ballots")[
        [
            h.li(class_={"right": vote.cell in message.delivered}, style=f"--nth:{nth}")[
                named_avatar(players[vote.seat]),
                (_mini_or_chip if roomy else mini)(field[vote.cell], _stand_in(field, vote.cell)),
                verdict(vote.cell in message.delivered),
            ]
            for nth, vote in enumerate(message.votes)
        ]
    ]


def last_opened(view: View) -> Message | None:
    return next((each for each in reversed(view.history) if isinstance(each, Message) and each.votes), None)


def last_vote(view: View) -> Node:
    """The last opened vote, for private screens: in a game with bots the table shows it only briefly."""
    message = last_opened(view)
    if message is None or message.votes[0].cell not in view.cells:
        return None
    return _last_vote(message, view.players, view.field)


def _last_vote(message: Message, players: Players, field: Field) -> Node:
    return h.div(".last-vote")[h.h2(".eyebrow")[_("Last vote")], votes(message, players, field)]
