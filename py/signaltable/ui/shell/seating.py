"""The party drawn around its table, which shows at a glance what "clockwise" means."""

from math import cos, sin, tau

from signaltable.core.players import Players
from signaltable.ui import tags as h
from signaltable.ui.icons import icon
from signaltable.ui.people import avatar
from signaltable.ui.tags import Node


def seating(players: Players) -> Node:
    """Draw the avatars around an oval, in whatever height the list of names leaves."""

    def chair(place: int) -> str:
        angle = tau * place / len(players)
        return f"left:{50 + 50 * sin(angle):.0f}%;top:{50 - 50 * cos(angle):.0f}%"

    chairs = [h.span(".chair", style=chair(place))[avatar(player)] for place, player in enumerate(players)]
    return h.div(".decoration", aria_hidden="true")[h.div(".seating")[icon("rotate-cw"), chairs]]
