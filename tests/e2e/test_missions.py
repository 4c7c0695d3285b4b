"""Missions where they need a browser. The rest is in app/test_missions.py."""

from e2e.missions_player import play_turn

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
