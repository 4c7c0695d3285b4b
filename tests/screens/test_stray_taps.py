"""The curtain's button is never where another screen's main button was, so a repeated tap shows no secret."""

import re
from collections import defaultdict

import pytest

from signaltable import games
from tools.sheets.preview import SIZES
from tools.sheets.scene_builder import Scene
from tools.sheets.scenes import scenes

LIFT = '[data-action="lift"]'
MAIN = f'.button.primary:not({LIFT}, [data-action="setup"])'  # no curtain follows a tap that opens set-up
INTO_A_MATCH = 'primary[^"]*" data-action="(start|agree)"'


def meet(a, b):
    return max(a[0], b[0]) < min(a[2], b[2]) and max(a[1], b[1]) < min(a[3], b[3])


def stray_taps(inspector, shown, language):
    """For each scene whose main button lies where any scene has the curtain's, the sizes at which it does."""
    curtains = [scene for scene in shown if 'data-action="lift"' in scene.html]
    others = [scene for scene in shown if " primary" in scene.html.replace(" primary big lift", "")]
    lifts, found = defaultdict(set), defaultdict(set)
    for _scene, size, spot in inspector.spots(curtains, language, LIFT, scrolled=False):
        lifts[size].add(tuple(spot))
    mains = inspector.spots(others, language, MAIN, scrolled=True)
    assert lifts
    assert mains
    for scene, size, spot in mains:
        if any(meet(spot, lift) for lift in lifts[size]):
            found[scene.name].add(str(size))
    return dict(found)


@pytest.mark.parametrize("language", ["ru", pytest.param("en", marks=pytest.mark.long)])
def test_the_curtains_button_is_never_where_a_main_button_was(inspector, language):
    shown = [scene for game in games.playable() for scene in scenes(game, language)]
    shown += [scene for scene in scenes("shell", language) if re.search(INTO_A_MATCH, scene.html)]
    assert stray_taps(inspector, shown, language) == {}


def test_a_main_button_in_the_curtains_place_is_found_even_after_scrolling(inspector):
    def page(name, before, action, style=""):
        button = f'<button class="button primary" data-action="{action}" style="{style}">Go</button>'
        return Scene(
            name, f'<main><p style="height:{before}px"></p>{button}<p style="height:2000px"></p></main>'
        )

    tall = Scene(
        "tall", '<main><p style="height:3000px"></p><button class="button primary">Go</button></main>'
    )
    shown = [
        page("curtain", 0, "lift"),
        page("low curtain", 0, "lift", "position:fixed;left:0;bottom:0"),
        page("same", 0, "open"),
        page("clear", 200, "open"),
        tall,
    ]
    assert stray_taps(inspector, shown, "en") == {name: set(map(str, SIZES)) for name in ("same", "tall")}
