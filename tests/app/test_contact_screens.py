"""First Contact's results wait until people have seen them."""

import pytest

from app.tablets import host, until
from signaltable.games.first_contact.actions import Vote
from tools.headless import HeadlessApp

CONTACT = "first_contact"


def with_bots():
    app = HeadlessApp()
    app.tap("setup", CONTACT)
    for place in range(3):
        app.tap("person", place)
        app.tap("played-by", "keen")
    app.tap("goal", 5)
    app.tap("start")
    return app


def wait_for_a_result(app):
    """The person's moves are random, and bots play by the clock."""
    while not app.model().status.result_waits:
        assert not app.session.over
        if app.match.state.phase == "open":
            app.tap("open")
        else:
            app.wait(1000) if app.model().status.bot else app.play(1)


def test_a_bots_answer_and_its_delivery_wait_for_a_tap():
    app, seen = with_bots(), set()
    while len(seen) < 2:
        wait_for_a_result(app)
        log = app.match.log
        app.wait(60_000)
        assert (app.match.log, app.seat) == (log, None)
        seen.add('class="delivery' in app.html)
        app.tap("continue")
        app.wait(app.session.game.bots.pause)
        assert app.match.log != log or not app.model().status.bot
    assert seen == {True, False}


def test_the_winning_vote_is_shown_before_the_result():
    app, deliveries = HeadlessApp().start(CONTACT), 0
    while not app.session.over:
        state = until(app, lambda state: state.phase == "vote" and state.looker is None).match.state
        wrong = next(cell for cell in range(25) if cell not in (*state.wanted(state.mover), *state.markers))
        for cell in (state.wanted(state.mover)[0], wrong):
            app.tablet.play(Vote(app.match.state.key, cell))
        app.tap("open")
        deliveries += app.html.count('class="beamed"')
    assert (app.screen, deliveries) == ("last-delivery", len(app.match.state.markers))
    app.tap("continue")
    assert app.screen == "final"


@pytest.mark.parametrize("earthlings", [1, 2])
def test_every_opened_vote_has_its_own_continue_before_any_hand_over(earthlings):
    app, hand_overs = HeadlessApp().start(CONTACT), 0
    if earthlings == 1:
        host(app, "leave:3")
    while app.match.state.in_play and app.match.state.round < 3:
        until(app, lambda state: state.phase == "vote" and state.looker is None)
        while app.match.state.phase == "vote":
            for action in ("lift", "cell", "confirm"):
                app.tap(action)
        if app.match.state.phase == "open":
            app.tap("open")
        app.wait(60_000)
        offered = dict(app.controls())
        assert 'class="delivery' in app.html
        assert ("continue" in offered, "lift" in offered) == (True, False)
        app.tap("continue")
        app.settle()
        hand_overs += "lift" in dict(app.controls())
    assert hand_overs
