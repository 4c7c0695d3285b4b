"""First Contact's results wait until people have seen them."""

from app.tablets import until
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
        app.wait(app.session.game.bot_pause)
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
