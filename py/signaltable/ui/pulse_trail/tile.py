"""Pulse Trail on the home screen."""

from signaltable.ui import tags as h
from signaltable.ui.icons import picture
from signaltable.ui.language import _
from signaltable.ui.screen import Tile, Way

_TRACE = "M0 62H22l4-9 5 17 6-44 7 58 5-30 4 8H150l4-9 5 17 6-44 7 58 5-30 4 8H200"


def tile() -> Tile:
    art = [
        h.svg(".trace", viewBox="0 0 200 100", preserveAspectRatio="none")[h.path(d=_TRACE)],
        h.div(".fan")[[h.span[picture(card)] for card in ("key", "rocket", "lemon", "guitar")]],
    ]
    tagline = _(
        "Four cards in a secret order, and three pulses of true clues. Race in turns, or think aloud together."
    )
    way = Way(_("Take turns"), _("For rivals: pass it round, and solve in secret."), 10)
    # Fewer than four play at the open table.
    return Tile(_("Pulse Trail"), tagline, range(1, 13), art, has_practice=True, has_bots=True, way=way)
