"""Unexpected errors, on the trimmed standard library that tablets get."""

import json

import pytest

from e2e.matches import download, moves, play_turn, start, uncover
from signaltable import games

# Makes a browser function throw on its next `times` calls.
BREAK = """([owner, name, times]) => {
  const holder = owner.split(".").reduce((object, key) => object[key], window);
  const real = holder[name];
  holder[name] = function (...all) {
    if (times-- > 0) throw new Error("out of order");
    return real.apply(this, all);
  };
}"""


def complaints(tablet):
    heard, tablet.errors[:] = list(tablet.errors), []
    return heard


@pytest.mark.parametrize("game", games.main_games())
def test_an_error_covers_the_secret_keeps_the_save_and_offers_a_report_and_the_game(tablet, game):
    start(tablet, game)
    for broken, provoke in (
        (["Idiomorph", "morph", 1], lambda: tablet.tap("language")),  # while rendering
        (["Element.prototype", "closest", 1], lambda: tablet.page.mouse.click(1, 1)),  # while handling a tap
        (["performance", "now", 1], lambda: tablet.wait(1000)),  # in a timer
    ):
        seat, log = uncover(tablet, game).seat, moves(tablet, game)
        tablet.aim("cover")
        tablet.page.evaluate(BREAK, broken)
        provoke()
        assert (tablet.screen, tablet.seat, moves(tablet, game)) == ("error", None, log)
        (complaint,) = complaints(tablet)
        assert "out of order" in complaint

        tablet.tap("export", "bug")
        report = json.loads(download(tablet, "export"))
        assert all(part in report["bug"] for part in ("Chrome", "browser/app.py", "out of order"))
        assert len(report["games"]) == 1
        tablet.tap("resume-game")
        assert uncover(tablet, game).seat == seat
        tablet.tap("cover")
    play_turn(tablet, game)
    assert len(moves(tablet, game)) > len(log)


def test_when_not_even_the_error_can_be_drawn_the_page_offers_a_retry(new_tablet):
    tablet = new_tablet().open()
    for tap in (("menu",), ("theme", "auto"), ("back",)):  # so that every drawing asks for the colour scheme
        tablet.tap(*tap)
    spot = uncover(start(tablet, "pulse_trail"), "pulse_trail").aim("packet", 0)
    tablet.page.evaluate(
        "Object.defineProperty(MediaQueryList.prototype, 'matches', { get() { throw Error(); } })"
    )
    tablet.page.mouse.click(*spot)
    tablet.hide()
    assert (tablet.screen, tablet.seat, len(complaints(tablet))) == ("failed", None, 1)
    with tablet.page.expect_navigation():
        tablet.page.get_by_role("button", name="Retry").click()
    tablet.ready().tap("lift")
    assert tablet.screen == "operator"
