"""The check for stray taps fails on a bad page. test_layout.py holds the games to it."""

from screens.stray_taps import LIFTS, MAINS, stray_taps
from tools.sheets.preview import SIZES
from tools.sheets.scene_builder import Scene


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
    found = stray_taps(*inspector.measure(shown, "en", LIFTS, MAINS))
    assert found == {name: set(map(str, SIZES)) for name in ("same", "tall")}
