"""Components for the last screen of any game."""

from collections.abc import Sequence

from markupsafe import Markup

from signaltable.core.players import Player
from signaltable.session.model import AnyMatchModel
from signaltable.ui import tags as h
from signaltable.ui.cards import HUES
from signaltable.ui.controls import action_bar, button
from signaltable.ui.icons import picture
from signaltable.ui.language import _
from signaltable.ui.people import avatar, name
from signaltable.ui.tags import Node

_FLAKES = 28


def winners(title: str, players: Sequence[Player], note: Node = None) -> Node:
    return h.section(class_=["winners", {"pair": len(players) == 2, "many": len(players) > 2}])[
        h.h2(".eyebrow")[title],
        h.ul[[_winner(player) for player in players]],
        note and h.p(".winners-note")[note],
    ]


def reason(text: str) -> Node:
    """Why the game ended."""
    return h.p(".end-reason")[text]


def _winner(player: Player) -> Node:
    return h.li[h.span(".crowned")[avatar(player), picture("crown")], name(player)]


def confetti() -> Node:
    flakes = (
        f'<i class="hue-{n % HUES}" style="left:{n * 37 % 100}%;animation-delay:{n * 53 % 11 / 10}s"></i>'
        for n in range(_FLAKES)
    )
    return h.div(".confetti", aria_hidden="true")[Markup("".join(flakes))]


def next_game(model: AnyMatchModel, *more: Node) -> Node:
    """`more` are the game's own buttons."""
    if model.holder is not None:
        return h.p(".end-reason")[_("The next game is chosen on the tablet.")]
    return actions(
        button("rematch", _("Rematch"), icon="rotate-ccw", look="primary big half"),
        button("setup", _("Change players"), arg=model.game, icon="users"),
        more,
        note=_("Another game with the same settings"),
    )


def actions(main: Node, *others: Node, note: str = "") -> Node:
    """No button is in the far half of the screen's foot, since the game's last tap was there.

    An upright phone has the `note` on the main button there. Share makes a picture of `Screen.result`.
    """
    share = button("share", _("Share"), icon="image", look="quiet collapsible")
    return action_bar(near=[main, main and h.p(".note")[note], others, share], css="next-game")
