"""Questions and results say what really happens."""

import re

import pytest

from app.tablets import go, host, until, wins
from signaltable import games
from signaltable.session.device import Features
from tools.headless import HeadlessApp, with_setup

PULSE, CONTACT = "pulse_trail", "first_contact"
STROKE = "200,200 800,300 500,800"


def asked(app, offer):
    app.tap("menu")
    app.tap("ask", offer)
    return app.html


def in_phase(phase, game=PULSE, *options):
    return until(HeadlessApp().start(game, *options), lambda state: state.phase == phase)


def test_leaving_promises_a_way_back_only_if_there_is_one():
    app = HeadlessApp().start(PULSE)
    assert "can come back" in asked(app, "leave:0")
    app.tap("agree")
    question = asked(app, "leave:1")
    assert ("3 seats would be left. The game ends." in question, "can come back" in question) == (True, False)
    app.tap("agree")
    assert "ended because fewer than 3 seats were left" in app.html


@pytest.mark.parametrize(
    ("game", "why"), [(PULSE, "Game over after 4 rounds"), (CONTACT, "has reached 3 items")]
)
def test_the_final_screen_says_why_the_game_ended(game, why):
    assert why in HeadlessApp().start(game).play().html
    assert "ended from the menu" in host(HeadlessApp().start(game), "end:").html


@pytest.mark.parametrize("by_leaving", [False, True])
@pytest.mark.parametrize("phase", ["read", "gather"])
def test_a_round_that_only_awaits_its_reveal_counts(phase, by_leaving):
    app = host(HeadlessApp().start(PULSE), "leave:3")
    while app.match.state.phase != "gather":
        before = app.storage.texts.copy()
        app.play(1)
    if phase == "read":
        app.storage.texts = before
        app.kill()
    assert app.match.state.phase == phase
    host(app, "leave:2" if by_leaving else "end:")
    assert (app.screen, len(app.match.state.past)) == ("final", 1)
    assert wins(app)


def test_an_unfinished_round_is_said_to_be_dropped():
    app = until(HeadlessApp().start(PULSE), lambda state: state.past and state.phase == "attempt")
    assert "1 round of 4 counts. This round does not." in asked(app, "end:")
    app.tap("agree")
    assert len(app.match.state.past) == 1


@pytest.mark.parametrize("game", with_setup())
def test_with_nothing_played_nobody_wins_or_is_ranked(game):
    app = HeadlessApp().start(game, *([("form", "teams")] if game == "open_table" else []))
    assert "obody wins" in asked(app, "end:")
    app.tap("agree")
    assert (app.screen, wins(app), "pic-crown" in app.html) == ("final", {}, False)
    assert not re.search(r'class="rank">\d', app.html)


def counting():
    app = in_phase("attempt")
    for tap in (("lift",), *(("card", card) for card in range(4)), ("confirm",)):
        app.tap(*tap)
    return app, app.match.state.actor


def test_cover_on_a_count_passes_the_turn_on():
    app, reader = counting()
    app.tap("cover")
    assert (app.seat, app.match.state.actor) == (None, (reader + 1) % 4)


def test_a_count_covered_by_a_reload_is_called_a_count():
    app, reader = counting()
    app.reload()
    assert (app.match.state.actor, "may read its count" in app.html) == (reader, True)


@pytest.mark.parametrize(
    ("left", "on_table", "in_reveal"),
    [(True, "has left", "No Operator"), (False, "ran out of time", "Time ran out")],
)
def test_an_unchosen_packet_is_explained(left, on_table, in_reveal):
    app = HeadlessApp().start(PULSE)
    if left:
        host(app, f"leave:{app.match.state.actor}")
    else:
        app.tap("lift")
        app.wait(20_000)
    assert f"The Operator {on_table}, so the first clue set was sent." in app.html
    until(app, lambda state: state.phase == "reveal")
    assert re.findall("No Operator|Time ran out", app.html)[0] == in_reveal


@pytest.mark.parametrize("where", ["home", "rules", "closed"])
def test_a_pause_is_as_long_wherever_the_player_spends_it(where):
    app = in_phase("attempt")
    seat = app.match.state.actor
    app.tap("lift")
    app.tap("cover")
    covered_at = app.time
    if where == "closed":
        app.time += 20_000
        app.kill()
    else:
        app.tap(where)
        app.wait(20_000)
        app.tap("resume-game" if where == "home" else "back")
    app.tap("lift")
    assert (app.match.state.round.pauses_of(seat).seconds, app.seconds) == (
        round((app.time - covered_at) / 1000),
        30,
    )


def test_no_two_buttons_of_a_paused_reveal_read_the_same():
    app = go(in_phase("reveal"), "language", "ru")
    app.tap("hold")
    assert app.html.count("<span>Продолжить</span>") == 1


def test_back_closes_the_debrief():
    app = in_phase("reveal")
    app.tap("tab", "debrief:0")
    app.send("escape")
    assert app.screen == "reveal"


@pytest.mark.parametrize("game", games.main_games())
def test_a_seat_given_to_a_bot_can_be_taken_back(game):
    app = HeadlessApp().start(game)
    seat = app.tablet.turn.actor
    host(app, f"bot:{seat}").tablet.hold()
    host(app, f"person:{seat}").reload()
    app.wait(5000)
    assert (app.match.players_now[seat].bot, app.tablet.turn.actor, app.model().status.bot) == (
        None,
        seat,
        False,
    )


def test_reading_pinned_symbols_changes_no_note():
    app = until(HeadlessApp().start(CONTACT), lambda state: state.phase == "vote" and len(state.signs) > 1)
    app.tap("lift")
    for sign, trait in enumerate(app.model().view.traits[:2]):
        app.tap("sign", sign)
        app.tap("pin", f"{sign}:{trait}")
    notes = app.match.state.notes
    for sign in (0, 0, 1, 1, 0):
        app.tap("sign", sign)
    assert app.match.state.notes == notes


@pytest.mark.parametrize("phase", ["answer", "message"])
def test_another_trait_keeps_a_finished_drawing(phase):
    app = in_phase(phase, CONTACT, ("drawn", None))
    first, second = app.match.state.deal.language[:2]
    app.tap("lift")
    app.tap("trait", first)
    app.send("stroke", STROKE)
    drawing = app.model().draft.drawing
    app.tap("put_down")
    if phase == "answer":
        for tap in (("trait", second), ("put_down",), ("trait", first)):
            app.tap(*tap)
    app.tap("confirm")
    assert (app.match.state.signs[-1].trait, app.match.state.signs[-1].drawing) == (first, drawing)


def test_a_full_pad_says_so_and_takes_no_stroke_that_would_vanish():
    app = in_phase("answer", CONTACT, ("drawn", None))
    app.tap("lift")
    app.tap("trait")
    for _ in range(12):
        assert "data-pen" in app.html
        app.send("stroke", STROKE)
    assert ("data-pen" in app.html, "at most 12 strokes" in app.html) == (False, True)


def test_a_look_is_shown_on_the_table():
    app = HeadlessApp().start(CONTACT)
    app.tap("look", 3)
    app.tap("done")
    assert "Frog just checked their screen" in app.html
    assert app.play(2).html.count('class="looked"') == 1


def test_equal_turns_announces_the_last_round_and_no_tally_passes_its_goal():
    announced = beyond = 0
    for seed in range(12):
        app = HeadlessApp(seed=seed).start(CONTACT, ("equal_turns", None), player_count=7)
        while not app.match.over:
            state = app.play(1).match.state
            if state.in_play and max(state.scores[alien] for alien in state.aliens) >= 3:
                # Over a delivery only the banner says so, since it waits for the votes to turn.
                assert ("Last round!" if app.model().status.result_waits else "he last round") in app.html
                announced += 1
        beyond += max(app.match.state.scores[alien] for alien in app.match.state.aliens) > 3
        assert not re.search("[45]/3", app.html)
    assert announced
    assert beyond


def test_continue_after_an_error_with_no_save_goes_home():
    app = HeadlessApp()
    app.stores.save_open_game(PULSE)
    app.shell.fail("RuntimeError")
    assert "kept up to its last move" not in app.html
    app.tap("home")
    assert app.screen == "home"


def test_the_menu_offers_only_what_the_browser_can_do():
    app = go(HeadlessApp(), "menu")
    assert {"fullscreen", "spectate"} <= dict(app.controls()).keys()
    assert "auto-lock" not in app.html
    app.has = Features(full_screen=False, second_window=False, wake_lock=False)
    assert not {"fullscreen", "spectate"} & dict(app.controls()).keys()
    assert "auto-lock" in app.html


@pytest.mark.parametrize(("level", "shown"), [("standard", True), ("hard", False)])
def test_a_vote_on_hard_has_its_evidence_only_in_the_history(level, shown):
    app = in_phase("vote", CONTACT, ("level", level))
    app.tap("lift")
    app.tablet.open_tab("notes")
    sign = next(index for index, sign in enumerate(app.tablet.model().view.signs) if sign.cells)
    app.tap("sign", sign)
    assert ('class="mini' in app.html, "highlighted" in app.html) == (shown, shown)
    app.tap("sign", sign)
    app.tablet.open_tab("history")
    assert 'class="entry"' in app.html


def test_the_recap_counts_a_symbols_messages_with_not_apart():
    app = HeadlessApp().start(CONTACT, ("negation", "on")).play()
    app.tap("tab", "language")
    signs = app.tablet.model().view.signs
    barred = [len({use.event for use in sign.uses if use.negated}) for sign in signs]
    counted = re.findall(r"(\d+) messages? with “not”", app.html)
    assert sorted(map(int, counted)) == sorted(filter(None, barred)) != []


def test_leaving_says_what_becomes_of_the_round():
    app = HeadlessApp().start(PULSE)
    operator = app.match.state.round.operator
    assert "score nothing in this round" in asked(app, f"leave:{operator}")
    app = in_phase("attempt")
    assert "still get the Operator’s points" in asked(app, f"leave:{operator}")
    assert "If they have solved this round" in asked(in_phase("attempt"), f"leave:{(operator + 1) % 4}")
    app = in_phase("vote", CONTACT)
    assert "vote on this message is called off" in asked(app, f"leave:{app.match.state.mover}")


@pytest.mark.parametrize("phase", ["gather", "reveal", "choose"])
def test_an_early_end_with_no_points_says_that_nobody_wins_and_nobody_does(phase):
    app = HeadlessApp().start(PULSE)
    while app.match.state.phase != "gather":
        timeout = app.tablet.turn.timeout
        app.tablet.play(timeout) if timeout else app.play(1)
    told = "Who wins, if anyone" if phase == "gather" else "Nobody wins"  # the round's points are secret
    assert told in asked(until(app, lambda state: state.phase == phase), "end:")
    app.tap("agree")
    assert ("No points, no winner" in app.html, wins(app), "pic-crown" in app.html) == (True, {}, False)
    assert not re.search(r'class="rank">\d', app.html)


def test_clear_on_the_pad_can_be_undone():
    app = in_phase("message", CONTACT, ("drawn", None))
    first, second = app.match.state.deal.language[:2]
    app.tap("lift")
    app.tap("trait", first)
    drawings = []
    for strokes in (2, 1):
        for _ in range(strokes):
            app.send("stroke", STROKE)
        drawings.append(app.model().draft.drawing)
        app.tap("clear")
    app.reload()
    app.tap("lift")
    for drawing in (drawings[1], "", drawings[0]):
        app.tap("undo")
        assert app.model().draft.drawing == drawing
    app.tap("clear")
    app.tap("put_down")
    app.tap("trait", second)
    assert ("undo", "") not in app.controls()
