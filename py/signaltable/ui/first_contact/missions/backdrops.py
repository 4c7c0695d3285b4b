"""Where each mission takes place: the colours of its sky and ground, and what stands about."""

from typing import NamedTuple

from signaltable.ui import tags as h
from signaltable.ui.icons import picture
from signaltable.ui.tags import Node


class _Backdrop(NamedTuple):
    """The colours are dark enough for light text."""

    sky: str
    horizon: str
    ground: str
    scenery: tuple[str, ...]  # on the left, on the right, and above


_BACKDROPS = (
    _Backdrop("#03202b", "#0b5560", "#1c6b62", ("satellite-antenna", "telescope", "star")),  # a day's signal
    _Backdrop("#140d30", "#6b3766", "#87503f", ("tent", "cactus", "flying-saucer")),
    _Backdrop("#1d3a72", "#8a4a52", "#8f5a2c", ("book", "tent", "sun")),
    _Backdrop("#26102a", "#8c3a1c", "#5a2a1e", ("fire", "teapot", "moon")),
    _Backdrop("#0c3140", "#2b6644", "#6a6324", ("cactus", "cactus", "gift")),
    _Backdrop("#3d0f45", "#8a2a66", "#4a2f86", ("mirror", "flying-saucer", "rainbow")),
    _Backdrop("#04071e", "#16307a", "#2a3f70", ("mountain", "stone", "planet")),
    _Backdrop("#191d24", "#3f4a58", "#585048", ("factory", "truck", "light-bulb")),
    _Backdrop("#45260e", "#80521a", "#8f5f22", ("tornado", "camel", "lightning")),
    _Backdrop("#0a1c4d", "#1558a0", "#5b4a86", ("flying-saucer", "suitcase", "flying-saucer")),
    _Backdrop("#000000", "#120c12", "#33200f", ("candle", "candle", "bat")),
    _Backdrop("#0b2620", "#1c5a3c", "#33505c", ("satellite-antenna", "envelope", "rocket")),
    _Backdrop("#2a1048", "#9c3040", "#6a2c50", ("rocket", "gift", "star")),
)


def colours(mission: int) -> str:
    """The style for an element of the class `backdrop`."""
    sky, horizon, ground, _scenery = _BACKDROPS[mission]
    return f"--zenith:{sky};--horizon:{horizon};--ground:{ground}"


def sky(mission: int) -> tuple[str, str]:
    return _BACKDROPS[mission].sky, _BACKDROPS[mission].horizon


def scenery(mission: int) -> Node:
    return h.span(".scenery", aria_hidden="true")[map(picture, _BACKDROPS[mission].scenery)]
