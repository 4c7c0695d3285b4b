"""Both games with the host gone, and across an update."""

import pytest

from e2e.matches import moves, play_turn, start
from e2e.test_offline import FETCH_UPDATE
from signaltable import games
from signaltable.hosting.server import Server
from signaltable.ui import icons
from tools.build.site import build

CONTROLLED = """async () => {
  await navigator.serviceWorker.ready;
  if (!navigator.serviceWorker.controller)
    await new Promise(done => navigator.serviceWorker.addEventListener("controllerchange", done));
}"""
PICTURES = """() => [
  ...[...document.querySelectorAll("#app use")].map(use => use.getAttribute("href"))
    .map(name => [name, document.querySelector(name) !== null]),
  ...[...document.querySelectorAll("#app .picture")]
    .map(each => [each.className, getComputedStyle(each).backgroundImage !== "none"]),
]"""


def installed(new_tablet, server):
    tablet = new_tablet(server.url(), service_workers="allow").open()
    tablet.page.evaluate(CONTROLLED)
    return tablet


def test_with_the_host_gone_both_games_play_with_their_pictures_in_both_languages(new_tablet, site_files):
    with Server(site_files).in_background() as server:
        tablet = installed(new_tablet, server)
        server.site = {}  # For a connection that the browser has kept open.
    tablet.page.context.new_cdp_session(tablet.page).send("Network.clearBrowserCache")
    tablet.open()
    pictures = {}
    for game in games.main_games():
        start(tablet, game)
        for language, rules in (("ru", "Правила"), ("en", "Rules")):
            tablet.tap("language", language)
            for _ in range(4):
                play_turn(tablet, game)
                pictures.update(tablet.page.evaluate(PICTURES))
                assert rules in tablet.text
        tablet.hide()
        tablet.tap("home")
    assert len(pictures) > 25 + 6
    assert all(pictures.values())


def test_an_update_waits_out_a_game_and_both_saves_play_on_after_it(new_tablet, site_files):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(icons, "ICONS", (*icons.ICONS, "washing-machine"))
        next_version = build()
    with Server(site_files).in_background() as server:
        tablet = installed(new_tablet, server)
        first, second = waiting = games.main_games()[:2]
        start(tablet, first).tap("home")
        start(tablet, second)
        old, server.site = tablet.page.evaluate("signalTable.version"), next_version
        assert tablet.page.evaluate(FETCH_UPDATE) == "installed"
        play_turn(tablet, second)
        logs = {game: moves(tablet, game) for game in waiting}
        assert tablet.page.evaluate("signalTable.version") == old
        with tablet.page.expect_event("load"):
            tablet.tap("home")
        assert tablet.ready().page.evaluate("signalTable.version") != old
        for game, log in logs.items():
            tablet.tap("resume-game", game)
            play_turn(tablet, game)
            assert moves(tablet, game)[:-1][: len(log)] == log
            tablet.tap("home")
