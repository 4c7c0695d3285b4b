"""Missions where they need a browser. The rest is in app/test_missions.py."""

from random import Random

from e2e.matches import start
from e2e.missions_player import play_turn
from signaltable.core.card_pool import CardPool
from signaltable.simulate import new_match

FITS = "document.documentElement.scrollHeight <= innerHeight"


def test_the_first_mission_is_won_on_a_phone_with_no_scrolling_and_opens_the_second(tablet):
    tablet.page.set_viewport_size({"width": 360, "height": 640})
    tablet.tap("language", "ru")
    tablet.tap("missions")
    tablet.tap("start")
    while tablet.screen != "final":
        assert tablet.page.evaluate(FITS)
        play_turn(tablet)
    tablet.tap("missions")
    assert tablet.texts(".mission-briefing h2") == ["Азбука"]
    assert tablet.attributes('[data-arg="1"] .mission-stars', "aria-label") == ["3 звезды"]


def test_the_days_signal_is_dealt_as_in_cpython_won_by_tapping_and_shared(tablet):
    tablet.page.set_viewport_size({"width": 390, "height": 664})
    tablet.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    dealt = start(tablet, "daily").match("daily")
    here = new_match(dealt.game, 1, day=dealt.state.day).deal(CardPool(()), Random())
    assert dealt.log == here.log
    while tablet.screen != "final":
        assert tablet.page.evaluate(FITS)
        play_turn(tablet, "daily")
    with tablet.page.expect_download():
        tablet.tap("share")
    assert tablet.page.evaluate("navigator.clipboard.readText()").count("✓") == 4
    tablet.tap("daily")
    assert tablet.attributes(".daily-stop b > span", "aria-label") == ["1 day in a row"]
