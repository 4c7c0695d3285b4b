"""The start does not wait for the variants' Python, unless a variant may be needed at once."""

import pytest

from signaltable import games

ARCHIVE = "**/variants.bin"


@pytest.fixture
def held_up(new_tablet):
    """A tablet that is ready while the archive is still on its way, and the requests for it."""
    tablet, requests = new_tablet(), []
    tablet.page.route(ARCHIVE, lambda route: requests.append(route))
    with tablet.page.expect_request(ARCHIVE):
        tablet.page.goto(tablet.url)
    tablet.page.wait_for_selector("html[data-ready]", state="attached")
    return tablet, requests


def test_both_games_start_without_it_and_a_variants_tap_waits_for_it(held_up):
    tablet, requests = held_up
    for game in games.NAMES:
        for tap in (("setup", game), ("start",), ("rules",), ("back",), ("home",)):
            tablet.tap(*tap)
    tablet.tap("missions")
    assert tablet.screen == "home"
    requests[0].continue_()
    tablet.page.wait_for_selector('main[data-screen="missions"]')


def test_a_failed_download_is_explained_and_tried_again_and_a_saved_variant_opens_at_the_start(held_up):
    tablet, requests = held_up
    tablet.tap("setup", "pulse_trail")
    tablet.tap("open-table")
    requests[0].fulfill(body="Sign in to the Wi-Fi")
    tablet.page.wait_for_selector("text=did not load")
    tablet.page.unroute(ARCHIVE)
    tablet.tap("back")
    tablet.tap("open-table")
    tablet.page.wait_for_selector('[data-action="practise"]')
    tablet.tap("start")
    before = tablet.screen
    assert tablet.reload().screen == before == "open-curtain"
