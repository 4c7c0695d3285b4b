"""First Contact on the home screen."""

import htpy as h

from signaltable.ui.icons import picture
from signaltable.ui.language import _
from signaltable.ui.screen import Cover

_DUNES = ("M0 30Q40 8 90 26T200 16V60H0Z", "M0 44Q60 20 120 40T200 36V60H0Z")
_SYMBOLS = (
    "M25 80V35Q25 20 45 20T65 45H25M78 62V80",
    "M20 25H55Q80 25 80 50T50 80V45M26 60v1",
    "M22 78Q22 50 50 50T78 22M50 50V82M26 24H46",
)


def cover() -> Cover:
    art = [
        h.svg(".dunes", viewBox="0 0 200 60", preserveAspectRatio="none")[
            [h.path(d=dune) for dune in _DUNES]
        ],
        h.div(".beam"),
        h.div(".saucer")[picture("flying-saucer")],
        h.div(".greeting")[[h.svg(viewBox="0 0 100 100")[h.path(d=symbol)] for symbol in _SYMBOLS]],
    ]
    tagline = _("The aliens have landed, and they want something. Learn their language one symbol at a time.")
    return Cover(_("First Contact"), tagline, range(2, 8), art)
