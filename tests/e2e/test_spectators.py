"""The big screen. That its messages hold no secret is shown in test_secrets.py."""

import pytest
from playwright.sync_api import expect

from e2e.booting import PATIENCE_MS
from e2e.matches import ONE_GAME_IN_CI, end_early, play_turn, start, uncover
from e2e.tablet import Tablet

COUNT_WRITES = """
  window.writes = 0;
  for (const name of ["setItem", "removeItem", "clear"]) {
    const real = Storage.prototype[name];
    Storage.prototype[name] = function (...all) { writes++; return real.apply(this, all); };
  }
"""
CONTROLS = "#app :is([data-action], [data-pen], [data-seat], button, input, select, textarea, a)"


def follows(big, tablet):
    """Wait until the big screen names the same step as the tablet's public table."""
    assert tablet.seat is None
    for part in (".heading", ".turn-banner .task"):
        expect(big.page.locator(part)).to_have_text(tablet.page.text_content(part), timeout=PATIENCE_MS)
    assert big.page.locator(CONTROLS).count() == 0


@pytest.mark.parametrize("game", ONE_GAME_IN_CI)
def test_the_big_screen_follows_the_game_through_reloads_and_never_writes(new_tablet, game):
    tablet = new_tablet()
    tablet.page.context.add_init_script(COUNT_WRITES)
    start(tablet.open(), game).tap("menu")
    tablet.tap("settings")
    owner = tablet.stored("owner")
    with tablet.page.expect_popup() as popup:
        tablet.tap("spectate")
    big = Tablet(popup.value, popup.value.url).ready()
    tablet.tap("back")
    tablet.tap("back")
    follows(big, tablet)

    uncover(tablet, game)
    assert (big.screen, big.seat) == ("table", None)
    tablet.tap("cover")
    play_turn(tablet, game)
    follows(big, tablet)
    assert big.page.evaluate("writes") == 0
    follows(big.reload(), tablet)
    assert tablet.stored("owner") == owner

    tablet.reload().tap("language", "ru")
    follows(big, tablet)
    end_early(tablet, game)
    big.page.wait_for_selector("[data-screen=final]")
    assert big.page.locator(CONTROLS).count() == 0
    tablet.tap("home")
    big.page.wait_for_selector("[data-screen=waiting]")
    assert (big.page.evaluate("writes"), big.errors) == (0, [])


def test_the_big_screen_stops_showing_a_table_that_is_closed_or_frozen(new_tablet):
    game, tablet = "pulse_trail", new_tablet()
    start(tablet.open(), game)
    big = Tablet(tablet.page.context.new_page(), f"{tablet.url}?screen=spectator").open()
    follows(big, tablet)
    tablet.page.goto("about:blank")
    big.page.wait_for_selector("[data-screen=table-gone]")
    follows(big, tablet.open())

    tablet.page.evaluate("BroadcastChannel.prototype.postMessage = () => {}; 0")
    big.wait(6000)
    big.page.wait_for_selector("[data-screen=table-gone]")
    follows(big, tablet.open())
