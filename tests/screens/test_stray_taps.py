"""The check for stray taps fails on a bad page. test_layout.py holds the games to it."""

import pytest

from screens.stray_taps import BUTTONS, Button, at_any_time, harmful_in, stray_taps, successions
from tools.headless import HeadlessApp
from tools.sheets.preview import TIGHTEST
from tools.sheets.scene_builder import Scene

EVERYWHERE = set(map(str, TIGHTEST))


def page(screen, action, before=0, style="", after=2000):
    button = f'<button class="button primary" data-action="{action}" style="{style}">Go</button>'
    body = f'<p style="height:{before}px"></p>{button}<p style="height:{after}px"></p>'
    return Scene(screen, f'<main data-screen="{screen}">{body}</main>')


def main(screen, action):
    return Button(screen, action, is_main=True, under_a_hint=False)


def test_a_main_button_in_the_curtains_place_is_found_even_after_scrolling(inspector):
    shown = [
        page("curtain", "lift"),
        page("curtain", "lift", style="position:fixed;left:0;bottom:0"),
        page("same", "open"),
        page("clear", "open", 200),
        page("tall", "open", 3000, after=0),
    ]
    (buttons,) = inspector.measure(shown, "en", BUTTONS)
    found = stray_taps(buttons, at_any_time(buttons))
    assert found == {(f"{name} open", "curtain lift"): EVERYWHERE for name in ("same", "tall")}


def test_a_harmful_button_is_found_only_under_a_tap_that_leads_to_it(inspector):
    shown = [page("final", "rematch"), page("near", "continue"), page("far", "continue", 200)]
    shown += [page("unrelated", "confirm"), page("notes", "done")]
    pairs = {(main(screen, "continue"), main("final", "rematch")) for screen in ("near", "far")}
    (buttons,) = inspector.measure(shown, "en", BUTTONS)
    found = stray_taps(buttons, pairs | at_any_time(buttons))
    assert found == {(first, "final rematch"): EVERYWHERE for first in ("near continue", "notes done")}


@pytest.mark.parametrize("taps", [("setup",), ("setup", "start", "menu"), ("menu",), ("missions",)])
def test_options_are_harmful_only_without_their_guard(taps):
    app = HeadlessApp()
    for action in taps:
        app.tap(action)
    guarded, bare = (
        {each.action for each in harmful_in(html)}
        for html in (app.html, app.html.replace("data-guarded", ""))
    )
    assert guarded <= ({"start"} if taps == ("setup",) else set())
    assert bare & {"tempo", "language"}


@pytest.mark.parametrize(
    ("game", "tapped", "harmful"),
    [
        ("pulse_trail", "reveal continue", "final rematch"),
        ("pulse_trail", "analyst confirm", "result pass"),
        ("pulse_trail", "operator cover", "table language"),
        ("open_table", "open-count continue", "open-reveal continue"),
        ("open_table", "setup start", "restart start"),
        ("open_table", "restart back", "setup start"),
        ("open_table", "final setup", "setup start"),
        ("first_contact", "home setup", "setup start"),
        ("first_contact", "table open", "table continue"),
        ("first_contact", "table rules", "rules language"),
        ("missions", "table continue", "final rematch"),
        ("missions", "missions start", "restart start"),
    ],
)
def test_playing_a_game_finds_what_follows_a_tap(game, tapped, harmful):
    found = {tuple(f"{each.screen} {each.action}" for each in pair) for pair in successions(game)}
    assert (tapped, harmful) in found
