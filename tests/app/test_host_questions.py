"""Leaving, ending early, starting over and joining, as the host meets them."""

import html
import re

import pytest

from app.tablets import go, host, until, wins
from app.test_open_table import FACTS_ONLY, lock_in
from app.test_open_table import until as tap_until
from signaltable.core.actions import EndEarly, Leave, SetTime
from signaltable.games.pulse_trail.actions import Enter, TimeOut
from signaltable.games.pulse_trail.open_table.actions import LockIn
from tools.headless import HeadlessApp
from tools.headless_room import Board

PULSE, OPEN = "pulse_trail", "open_table"


def text(app):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", re.sub("[\u2068\u2069]", "", app.html))).split())


def asked(app, offer):
    app.tap("menu")
    app.tap("ask", offer)
    return text(app)


def last_operator_leads_in_round_three():
    app = HeadlessApp().start(PULSE)
    leader = app.match.state.queue[-1]
    while (len((state := app.match.state).past), state.phase) != (2, "choose"):
        if state.phase == "attempt":
            route = state.round.route[:: 1 if state.actor == leader else -1]
            app.tablet.play(Enter(state.key, state.actor, route))
        else:
            app.play(1)
    return app, leader


def test_the_last_operator_to_be_is_told_that_the_round_becomes_the_last_and_is_waited_for():
    app, leader = last_operator_leads_in_round_three()
    assert "3 rounds instead of 4. Round 3 becomes the last." in asked(app, f"leave:{leader}")
    app.tap("agree")
    until(app, lambda state: state.phase == "reveal")
    app.wait(120_000)
    app.reload()
    assert (app.screen, "Bring someone back" in app.html) == ("reveal", True)
    assert "next round, and can win. The game will have 4 rounds instead of 3." in asked(
        app, f"return:{leader}"
    )
    app.tap("agree")
    until(app, lambda state: state.phase == "choose")
    assert app.match.state.round.operator == leader


def test_a_tap_ends_a_match_that_waits_for_a_leaver_and_so_does_a_logged_time_out():
    app, leader = last_operator_leads_in_round_three()
    until(host(app, f"leave:{leader}"), lambda state: state.phase == "reveal")
    logged = app.match.must_play(TimeOut(app.match.turn.key))
    app.wait(5000)
    app.tap("continue")
    assert (app.screen, app.match.state) == ("final", logged.state)


def test_an_early_end_names_the_winner():
    app, leader = last_operator_leads_in_round_three()
    name = app.match.players_now[leader].name
    assert f"2 rounds of 4 count. This round does not. The winner: {name}." in asked(app, "end:")
    app.tap("agree")
    assert wins(app) == {name: 1}


def test_a_question_that_phones_have_made_untrue_is_asked_again():
    board = Board().invite(PULSE, 4)
    board.tap("start")
    operator = board.match.state.round.operator
    assert "score nothing" in asked(board, f"leave:{operator}")
    board.tablet.play(board.match.turn.timeout)
    board.tap("agree")
    assert re.search("Play has moved on.*still get the Operator’s points", text(board))
    assert not board.match.players_now[operator].away
    board.tap("agree")
    assert board.match.players_now[operator].away


def teams_after(*pulses):
    """At the reveal of the last of these rounds, each solved on that pulse. Every call is wrong."""
    app = HeadlessApp().start(OPEN, FACTS_ONLY, ("form", "teams"))
    for solves_on in pulses:
        for pulse in range(1, solves_on + 1):
            first, *rest = tap_until(app, "attempt").match.state.round.route
            lock_in(app, (first, *rest) if pulse == solves_on else (*rest, first))
            app.tap("call", 3)
            app.tap("confirm")
        tap_until(app, "reveal")
    return app


def test_a_team_cannot_win_by_a_round_that_its_rivals_have_not_had():
    app = teams_after(1)
    why, cost = "both teams have had are scored. No round will be scored.", "will be lost: Team Sun −300."
    assert f"{why} Points that {cost} Nobody wins." in asked(app, "end:")
    app.tap("agree")
    assert (app.match.state.totals, wins(app), "have not both had" in app.html) == ((0, 0), {}, True)
    app = teams_after(2, 1, 1)
    assert re.search("both teams.* 2 rounds of 4 count.*Sun −300. The winner: Team Moon", asked(app, "end:"))
    app.tap("agree")
    app.reload()
    assert (app.match.state.totals, wins(app)) == ((200, 300), {"Panda": 1, "Frog": 1})


def test_a_logged_early_end_still_counts_the_odd_round():
    match = teams_after(1).match
    assert match.must_play(EndEarly(match.turn.key)).state.winners == (0, 1)


def test_dealing_again_says_that_the_points_for_calls_go():
    app = HeadlessApp().start(OPEN, FACTS_ONLY, ("form", "teams"))
    first, *rest = app.match.state.round.route
    lock_in(app, (*rest, first))
    app.tap("call", 0)
    app.tap("confirm")
    assert "calls are taken back. Points that will be lost: Team Moon −50." in asked(app, "deal:")


def slow_final_say(time):
    app = HeadlessApp().start(OPEN, FACTS_ONLY)
    seat = app.match.state.last_word
    app.tablet.play(SetTime(app.match.turn.key, seat, time))
    tap_until(app, "attempt").wait(64_000)
    return app, seat


@pytest.mark.parametrize("time", ["double", "unlimited"])
def test_the_table_keeps_its_time_for_that_attempt_when_the_final_say_leaves(time):
    app, seat = slow_final_say(time)
    limit = app.match.turn.seconds
    host(app, f"leave:{seat}").wait(1000)
    app.reload()
    assert (app.match.state.phase, app.match.turn.seconds) == ("attempt", limit)
    assert app.model().seconds in (range(50, 57) if limit else (None,))
    app.tablet.play(LockIn(app.match.turn.key, app.match.state.round.route[::-1]))
    assert until(app, lambda state: state.phase == "attempt").match.turn.seconds == 60


def test_a_logged_time_out_after_someone_with_no_clock_left_still_replays():
    app, seat = slow_final_say("unlimited")
    key = app.match.turn.key
    assert app.match.replay([Leave(key, seat), TimeOut(key)]).state.phase == "count"


@pytest.mark.parametrize(("form", "speaks_of_winning"), [("together", False), ("teams", True)])
@pytest.mark.parametrize("offer", ["leave:0", "end:"])
def test_only_a_contest_speaks_of_winning(offer, form, speaks_of_winning):
    assert (
        " win" in asked(HeadlessApp().start(OPEN, FACTS_ONLY, ("form", form)), offer)
    ) == speaks_of_winning


def test_starting_over_names_the_mission_that_is_lost():
    app = go(HeadlessApp(), "missions")
    app.tap("start")
    go(app, "missions").send("start")
    assert re.search("Start over\\? Mission 1, “.+”, is unfinished. Starting .* gives it up", text(app))


@pytest.mark.parametrize("people", [4, 5, 6])
def test_a_rematch_keeps_the_teams_that_a_newcomer_joined(people):
    app = HeadlessApp().start(OPEN, FACTS_ONLY, ("form", "teams"), player_count=people)
    app.tap("menu")
    app.tap("newcomer", content="Ann")
    app.tap("seat-newcomer")
    app.tap("back")
    teams = app.play().match.state.teams
    for _ in range(2):
        app.tap("rematch")
        assert app.match.state.teams == teams
        host(app, "end:")


@pytest.mark.parametrize("typed", ["", "   "])
def test_add_with_no_name_seats_nobody(typed):
    app = HeadlessApp().start(OPEN, FACTS_ONLY)
    app.tap("menu")
    app.tap("newcomer", content=typed)
    assert ("seat-newcomer", "") not in app.controls()
    app.send("seat-newcomer")
    assert (len(app.match.players_now), len(app.party.people)) == (4, 4)


@pytest.mark.parametrize("own_pulses", [0, 1])
def test_the_reveal_gives_an_operator_who_left_only_their_own_clues(own_pulses):
    app = HeadlessApp().start(OPEN, FACTS_ONLY)
    operator, route = app.match.state.operator, app.match.state.round.route
    if own_pulses:
        tap_until(app, "attempt")
    host(app, f"leave:{operator}")
    lock_in(app, route[::-1])
    lock_in(app, route)
    shown = text(tap_until(app, "reveal"))
    assert (app.match.players_now[operator].name in shown) == bool(own_pulses)
    assert f"A bot’s clues: {'pulse 2' if own_pulses else 'pulses 1, 2'}" in shown


def test_the_table_cannot_lock_in_the_route_that_it_has_just_got_wrong():
    app = HeadlessApp().start(OPEN, FACTS_ONLY)
    wrong = app.match.state.round.route[::-1]
    lock_in(app, wrong)
    tap_until(app, "attempt")
    for card in wrong:
        app.tap("card", card)
    assert (("confirm", "") in app.controls(), "was just tried" in app.html) == (False, True)
    app.send("confirm")
    assert app.match.state.phase == "attempt"
    assert app.match.must_play(LockIn(app.match.turn.key, wrong)).state.phase == "count"  # as a save may hold
    for tap in (("slot", 0), ("slot", 1), ("confirm",)):
        app.tap(*tap)
    assert app.match.state.phase == "count"
