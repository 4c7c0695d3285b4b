"""First Contact on the home screen."""

from signaltable.ui import tags as h
from signaltable.ui.language import _
from signaltable.ui.screen import Tile, Way
from signaltable.ui.tags import Node

_DUNES = ("M0 30Q40 8 90 26T200 16V60H0Z", "M0 44Q60 20 120 40T200 36V60H0Z")
_SYMBOLS = (
    "M25 80V35Q25 20 45 20T65 45H25M78 62V80",
    "M20 25H55Q80 25 80 50T50 80V45M26 60v1",
    "M22 78Q22 50 50 50T78 22M50 50V82M26 24H46",
)


def tile() -> Tile:
    art = landing(h.div(".greeting")[[h.svg(viewBox="0 0 100 100")[h.path(d=each)] for each in _SYMBOLS]])
    tagline = _("The aliens have landed, and they want something. Learn their language one symbol at a time.")
    way = Way(_("Quick game"), _("For rivals: aliens and earthlings, on one field."), 10)
    return Tile(_("First Contact"), tagline, range(1, 8), art, has_practice=True, has_bots=True, way=way)


def landing(in_the_beam: Node) -> Node:
    dunes = h.svg(".dunes", viewBox="0 0 200 60", preserveAspectRatio="none")
    return [dunes[[h.path(d=dune) for dune in _DUNES]], _saucer(), in_the_beam]


def _saucer() -> Node:
    """Drawn here, because the beam of the deck's saucer points the wrong way."""
    lights = ((66, 44), (83, 48), (100, 49), (117, 48), (134, 44))
    ship = h.svg(viewBox="45 5 110 60")[
        h.ellipse(cx=100, cy=53, rx=21, ry=7, fill="#fff3c4"),
        h.ellipse(cx=100, cy=43, rx=50, ry=13, fill="#6d5aa8"),
        h.ellipse(cx=100, cy=37, rx=47, ry=10, fill="#d9d0f5"),
        h.path(d="M78 33a22 24 0 0 1 44 0q-22 10-44 0Z", fill="#7fe0e6"),
        h.path(d="M90 37q-3-17 10-17t10 17q-10 2-20 0Z", fill="#4fcf7d"),
        [h.ellipse(cx=x, cy=29, rx=2, ry=3, fill="#241f33") for x in (96, 104)],
        [h.circle(cx=x, cy=y + 3, r=2, fill="#ffc773") for x, y in lights],
    ]
    return [h.div(".beam"), h.div(".saucer")[ship]]
