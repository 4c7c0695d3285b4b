"""First Contact's results wait until people have seen them."""

import re

import pytest

from app.tablets import host, until
from signaltable import deck
from signaltable.core.players import Strength
from signaltable.games.first_contact.actions import Send, Vote, Word
from signaltable.ui.context import rendering
from signaltable.ui.first_contact import evidence
from signaltable.ui.first_contact.evidence import Evidence
from signaltable.ui.icons import pictures_in
from tools.headless import HeadlessApp, controls_in
from tools.sheets.scene_builder import SceneBuilder

CONTACT = "first_contact"


def with_bots():
    app = HeadlessApp()
    app.tap("setup", CONTACT)
    for place in range(3):
        app.tap("person", place)
        app.tap("played-by", Strength.SKILLED)
    app.tap("goal", 5)
    app.tap("start")
    return app


def wait_for_a_result(app):
    """The person's moves are random, and bots play by the clock."""
    while not app.model().status.result_waits:
        assert not app.match.over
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
        app.wait(app.match.game.bots.pause)
        assert app.match.log != log or not app.model().status.bot
    assert seen == {True, False}


def test_the_winning_vote_is_shown_before_the_result():
    app, deliveries = HeadlessApp().start(CONTACT), 0
    while not app.match.over:
        state = until(app, lambda state: state.phase == "vote" and state.looker is None).match.state
        wrong = next(cell for cell in range(25) if cell not in (*state.wanted(state.mover), *state.markers))
        for cell in (state.wanted(state.mover)[0], wrong):
            app.tablet.play(Vote(app.match.state.key, cell))
        app.tap("open")
        deliveries += app.html.count('class="beamed"')
    assert (app.screen, deliveries) == ("delivery", len(app.match.state.markers))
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


def in_a_vote(*options):
    app = until(HeadlessApp().start(CONTACT, *options), lambda state: state.phase == "vote")
    app.tap("lift")
    return app


def stage_of(app):
    return app.html.partition("contact-stage")[2].partition("contact-main")[0]


def side_of(app):
    return app.html.partition("contact-side")[2].partition("action-bar")[0]


def voting_on_an_old_and_a_new_symbol():
    app = until(HeadlessApp().start(CONTACT), lambda state: state.phase == "message")
    state = app.match.state
    shown = [sign.trait for sign in state.signs]
    new = next(trait for trait in state.deal.language if trait not in shown)
    app.tablet.play(Send(state.key, (Word(shown[0]), Word(new))))
    app.tap("lift")
    return app, app.model().view


def test_a_vote_opens_on_the_field_with_each_symbols_cards_under_it():
    app, view = voting_on_an_old_and_a_new_symbol()
    assert controls_in(stage_of(app)) == [("sign", str(mark.sign)) for mark in view.message.marks]
    assert pictures_in(stage_of(app)) == {view.field[cell] for cell in view.signs[0].cells}
    assert "shows-side" not in app.html
    app.tap("tab", "notes")
    assert ("shows-side" in app.html, "dictionary" in side_of(app)) == (True, True)


@pytest.mark.parametrize("tab", ["", "notes", "field", "history"])
def test_a_selected_symbol_is_always_in_sight_with_its_traits_an_instruction_and_close(tab):
    app, view = voting_on_an_old_and_a_new_symbol()
    app.tap("cell", 3)
    app.tap("sign", 0)
    app.send("tab", tab)
    assert ("shows-side" in app.html, "Tap a trait." in stage_of(app)) == (True, True)
    assert {arg for _, arg in controls_in(side_of(app))} == {f"0:{trait}" for trait in view.traits}
    foot = app.html.partition("action-bar")[2]
    assert (controls_in(foot), "Close" in foot) == ([("sign", "0"), ("confirm", "")], True)
    assert pictures_in(foot) == {view.field[3]}


def test_a_symbol_that_loses_its_trait_to_another_is_named_beside_undo():
    app, view = voting_on_an_old_and_a_new_symbol()
    old, new = (mark.sign for mark in view.message.marks)
    for sign in (old, new):
        assert "now has no note" not in app.html
        app.tap("sign", sign)
        app.tap("pin", f"{sign}:big")
    assert f"{view.signs[old].glyph.name} was pinned on “big”".lower() in stage_of(app).lower()
    app.tap("undo")
    assert (app.model().view.pinned("big"), "now has no note" in app.html) == (old, False)


def test_a_symbol_can_show_an_example_and_the_sets_that_it_was_not_said_of():
    field = tuple(deck.card_ids()[:25])
    known = Evidence(not_all=((1, 2), (3, 4), (5, 6)), examples=(deck.card_ids()[30],))
    with rendering(language="en"):
        roomy, tight = (str(evidence.cards(field, known, most)) for most in (20, 4))
    assert (roomy.count(">not all of these<"), pictures_in(roomy)) == (3, {*field[1:7], *known.examples})
    assert (pictures_in(tight), "+2" in tight) == ({*field[5:7], *known.examples}, True)


def test_a_vote_on_drawings_opens_on_the_earlier_ones_with_their_cards_and_notes():
    app = in_a_vote(("drawn", None))
    view = app.model().view
    assert ("shows-side" in app.html, controls_in(side_of(app))[:2]) == (True, [("sign", "1"), ("sign", "0")])
    assert pictures_in(side_of(app)) == {view.field[cell] for sign in view.signs for cell in sign.cells}
    app.tap("sign", 0)
    app.tap("pin", f"0:{view.traits[0]}")
    assert f"trait-{view.traits[0]}" in pictures_in(side_of(app))


def test_the_ending_has_a_row_for_every_alien_and_earthling():
    app = HeadlessApp().start(CONTACT).play()
    rows = "".join(re.findall(r'<ol class="standings">.*?</ol>', app.html))
    assert [player.name in rows for player in app.match.state.players] == [True] * 4


@pytest.mark.parametrize(("player_count", "promise"), [(2, "You win together"), (4, "Two winners")])
def test_the_landing_promises_the_winners_that_there_will_be(player_count, promise):
    app = SceneBuilder("en").with_long_names(player_count).start(CONTACT, player_count=player_count)
    assert promise in app.html


def test_an_early_end_after_votes_that_earned_no_token_has_no_winner():
    app = in_a_vote()
    state = app.match.state
    wrong = next(cell for cell in state.cells if cell not in state.wanted(state.mover))
    for _ in state.earthlings:
        app.tablet.play(Vote(app.match.state.key, wrong))
    app.tap("open")
    assert (host(app, "end:").screen, "pic-crown" in app.html) == ("final", False)


def test_a_tie_that_the_notes_do_not_break_is_not_said_to_be_decided_by_them():
    app = in_a_vote()
    state = app.match.state
    for _ in state.earthlings:
        app.tablet.play(Vote(app.match.state.key, state.wanted(state.mover)[0]))
    app.tap("open")
    assert "Tied on tokens and on notes" in host(host(app, "end:"), "end:").html


def test_the_end_keeps_the_needs_and_the_chart_out_of_the_page_until_their_tab():
    app = HeadlessApp().start(CONTACT).play()
    parts = ('"podium', '"standings"', '"needs"', '"race"')
    assert [part in app.html for part in parts] == [True, True, False, False]
    app.tap("tab", "items")
    assert [part in app.html for part in parts] == [False, False, True, True]


def test_the_last_vote_of_a_round_is_opened_under_that_rounds_number():
    app = HeadlessApp().start(CONTACT)
    while (app.match.state.phase, app.match.state.mover) != ("open", app.match.state.aliens[-1]):
        app.play(1)
    app.tap("open")
    assert (app.match.state.round, re.findall(r"Round \d", app.html)) == (2, ["Round 1"])


def test_a_reload_keeps_a_delivery_that_was_waiting():
    app = HeadlessApp().start(CONTACT)
    while not app.match.over:
        state = until(app, lambda state: state.phase == "vote" and state.looker is None).match.state
        wrong = next(cell for cell in range(25) if cell not in (*state.wanted(state.mover), *state.markers))
        for cell in (state.wanted(state.mover)[0], wrong):
            app.tablet.play(Vote(app.match.state.key, cell))
        app.tap("open")
        app.reload()
        assert 'class="beamed"' in app.html
        app.tap("continue")
        app.reload()
        assert "continue" not in dict(app.controls())
    assert app.screen == "final"
