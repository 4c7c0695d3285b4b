"""Open table as a way to play, and in the list of past games."""

from signaltable.ui import tags as h
from signaltable.ui.icons import backdrop, picture
from signaltable.ui.language import _
from signaltable.ui.screen import Tile, Way

_AVATARS = {"fox": 0, "owl": 1, "panda": 2, "frog": 3}  # with their hues


def tile() -> Tile:
    art = h.span(".round-table")[
        h.span(".middle-tablet")[[picture(card) for card in ("key", "rocket", "lemon", "guitar")]],
        [h.span(class_=["avatar", f"hue-{hue}", backdrop(animal)]) for animal, hue in _AVATARS.items()],
    ]
    line = _("For a family, a crowd or just you: solve it aloud.")
    return Tile(
        _("Open table"), line, range(1, 13), art, has_practice=True, way=Way(_("Open table"), line, 8)
    )
