"""The aliens as characters. Each has the shape and colour of its marker."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from markupsafe import Markup

from signaltable.games.first_contact.options import COLOURS
from signaltable.games.first_contact.view import View
from signaltable.ui import tags as h
from signaltable.ui.icons import picture
from signaltable.ui.tags import Node

Mood: TypeAlias = Literal["curious", "glad", "sad"]

_BODIES = (
    "M50 20Q56 20 60 28L86 78Q90 90 76 90H24Q10 90 14 78L40 28Q44 20 50 20Z",
    "M32 28H68Q82 28 82 42V76Q82 90 68 90H32Q18 90 18 76V42Q18 28 32 28Z",
    "M50 26a33 32 0 1 0 0 64a33 32 0 1 0 0-64Z",
)
_ANTENNAE = (((50, 7),), ((30, 11), (70, 11)), ((24, 15), (50, 8), (76, 15)))
_EYES = (((50, 55, 12),), ((37, 52, 10), (63, 52, 10)), ((32, 55, 8), (50, 47, 9), (68, 55, 8)))
_MOUTHS = {"curious": "M45 77Q50 80 55 77", "glad": "M37 73Q50 88 63 73Z", "sad": "M41 81Q50 72 59 81"}
_ARMS = {
    "curious": "M24 72Q10 74 8 84M76 70Q92 66 93 52",
    "glad": "M24 70Q8 66 7 50M76 70Q92 66 93 50",
    "sad": "M24 72Q11 78 10 92M76 72Q89 78 90 92",
}


def alien(colour: int, mood: Mood) -> Markup:
    droop, gaze = (7, 3) if mood == "sad" else (0, -1)
    tips = [(x, y + droop, 5) for x, y in _ANTENNAE[colour]]
    shapes = {
        "limb": "".join(f"M50 40L{x} {y}" for x, y, _r in tips) + f"{_ARMS[mood]}M39 86V97M61 86V97",
        "tip": _discs(tips),
        "skin": _BODIES[colour],
        "eye": _discs(_EYES[colour]),
        "pupil": _discs((x, y + gaze, r / 2) for x, y, r in _EYES[colour]),
        "mouth": _MOUTHS[mood],
    }
    paths = "".join(f'<path class="{part}" d="{shape}"/>' for part, shape in shapes.items())
    return Markup(
        f'<svg class="alien-character {COLOURS[colour]} {mood}" viewBox="0 0 100 100" aria-hidden="true">'
        f"{paths}</svg>"
    )


def _discs(circles: Iterable[tuple[float, float, float]]) -> str:
    return "".join(f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0" for x, y, r in circles)


def departure(view: View) -> Node:
    """The aliens rise into their saucer, the winners glad."""
    aliens = [
        alien(colour, "glad" if seat in view.alien_winners else "curious" if view.scores[seat] else "sad")
        for colour, seat in enumerate(view.aliens)
    ]
    return h.div(".departure.night", aria_hidden="true")[picture("flying-saucer"), h.div[aliens]]
