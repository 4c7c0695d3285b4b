"""The curtain and the clocks, shown on Pulse Trail."""

import pytest

from signaltable.core.players import Strength
from tools.headless import HeadlessApp

GAME = "pulse_trail"


def analyst_turn(*options):
    app = HeadlessApp().start(GAME, *options)
    for tap in (("lift",), ("packet", 0), ("confirm",)):
        app.tap(*tap)
    if ("ready", "") in (app.settle(), *app.controls()):
        app.tap("ready")
    app.tap("lift")
    return app


def fill(app):
    for card in range(4):
        app.tap("card", card)


def attempts(app):
    return [attempt for pulse in app.match.state.round.pulses for attempt in pulse.attempts]


def at_reveal():
    app = HeadlessApp().start(GAME)
    while app.match.state.phase != "gather":
        app.play(1)
    app.wait(60_000)
    app.tap("reveal")
    return app


def test_the_curtain_ignores_taps_for_its_first_700_ms_and_says_so():
    app = HeadlessApp().start(GAME)
    app.wait(699)
    app.send("lift")
    assert (app.seat, app.controls()) == (None, [])
    app.wait(1)
    app.send("lift")
    assert app.screen == "operator"


def test_the_table_names_who_is_next_and_shows_the_new_packet_large():
    app = analyst_turn()
    name = app.match.players[int(app.seat)].name
    app.tap("cover")
    assert app.screen == "table"
    assert f"<bdi>{name}</bdi></span></h2>" in app.html
    assert app.html.count('class="packet newest"') == 1


def test_the_operator_has_20_s_and_then_the_first_packet_goes_out():
    app = HeadlessApp().start(GAME)
    app.tap("lift")
    app.tap("packet", 2)
    offered = app.match.state.offered
    app.wait(19_999)
    assert app.screen == "operator"
    app.wait(1)
    assert (app.screen, app.match.state.round.packets) == ("table", offered[:1])


def test_a_confirm_at_the_deadline_is_one_miss_and_nothing_else():
    app = analyst_turn()
    fill(app)
    app.time += 30_000
    app.send("confirm")
    assert [attempt.route for attempt in attempts(app)] == [None]
    assert app.screen == "result"


def test_a_repeated_confirm_makes_one_attempt():
    app = analyst_turn()
    fill(app)
    for _ in range(3):
        app.send("confirm")
        app.wait(1000)
    app.reload()
    app.tap("lift")
    app.send("confirm")
    assert [attempt.route for attempt in attempts(app)] == [(0, 1, 2, 3)]


@pytest.mark.parametrize(
    "hide",
    [
        lambda app: app.tap("cover"),
        lambda app: app.reload(),
        lambda app: app.shell.look_away(hold=False),
        lambda app: app.shell.look_away(hold=True),
        lambda app: app.send("escape"),
        lambda app: (app.tap("rules"), app.wait(40_000), app.tap("back")),
        lambda app: (app.tap("menu"), app.send("home"), app.tap("resume-game", GAME)),
    ],
    ids=["cover", "reload", "blur", "sleep", "back", "rules", "home"],
)
def test_hiding_keeps_the_draft_and_the_time_left(hide):
    app = analyst_turn()
    app.tap("card", 4)
    app.wait(12_300)
    before = app.html
    hide(app)
    assert (app.screen, app.seat) == ("table", None)
    app.wait(600_000)
    app.tap("lift")
    assert app.html == before
    app.wait(17_699)
    assert app.screen == "analyst"
    app.wait(1)
    assert app.screen == "result"


def test_crashes_never_win_time_back():
    app, thought = analyst_turn(), 0
    while app.screen == "analyst":
        app.wait(900)
        thought += 900
        app.kill()
        app.tap("lift")
    assert 26_000 <= thought <= 31_000


def test_the_reveal_shows_who_paused_and_for_how_long():
    app = analyst_turn()
    app.tap("cover")
    app.wait(8000)
    app.reload()
    app.wait(4000)
    app.tap("lift")
    while app.match.state.phase != "reveal":
        assert "Paused for" not in app.html
        app.play(1)
    assert 'title="Paused for 12 s"' in app.html


def test_an_attempt_takes_six_taps_and_one_more_passes_it_on():
    app = analyst_turn()
    seat = app.seat
    fill(app)
    app.tap("confirm")
    assert (app.screen, app.seat) == ("result", seat)
    app.tap("pass")
    assert (app.screen, app.seat) == ("table", None)


def test_the_reveal_lasts_15_s_and_can_be_left_after_4():
    app = at_reveal()
    app.wait(3999)
    app.send("continue")
    assert app.screen == "reveal"
    assert ("continue", "") not in app.controls()
    app.wait(1)
    assert ("continue", "") in app.controls()
    app.wait(10_999)
    assert app.screen == "reveal"
    app.wait(1)
    assert app.screen == "table"


@pytest.mark.parametrize(("hold", "release"), [("hold", "resume"), ("tab", "tab"), ("rules", "back")])
def test_pause_the_debrief_and_the_rules_hold_the_reveal(hold, release):
    app = at_reveal()
    app.wait(5000)
    app.tap(hold)
    app.wait(100_000)
    app.tap(release)
    assert (app.screen, app.seconds) == ("reveal", 10)
    app.wait(10_000)
    app.tap("tab", "round:0")
    assert app.screen == "past-round"


def test_a_reload_holds_a_public_clock():
    app = at_reveal()
    app.reload()
    app.wait(100_000)
    assert (app.screen, app.seconds) == ("reveal", 15)


def test_relaxed_has_no_clock_but_an_idle_screen_covers_itself():
    app = analyst_turn(("tempo", "relaxed"))
    app.wait(89_000)
    assert (app.screen, app.seconds) == ("analyst", None)
    app.tap("card", 0)
    app.wait(89_000)
    assert app.screen == "analyst"
    app.wait(2000)
    assert (app.screen, attempts(app)) == ("table", [])


def test_no_sound_or_colour_depends_on_a_private_result():
    pages = []
    for swap in (0, 1):
        app = analyst_turn()
        route = app.match.state.round.route
        for card in route[swap:] + route[:swap]:
            app.tap("card", card)
        app.tap("confirm")
        pages.append(app.page)
    assert [page.cue for page in pages] == ["", ""]
    assert pages[0].html != pages[1].html
    assert pages[0].html.count("<") == pages[1].html.count("<")


def test_the_last_five_seconds_are_felt():
    app = analyst_turn()
    cues = []
    for _ in range(29):
        app.wait(1000)
        cues.append(app.page.cue)
    assert [cue for cue in cues if cue] == [f"tick {left}" for left in (5, 4, 3, 2, 1)]


def test_a_person_alone_gets_no_curtain_but_a_reload_lands_paused():
    app = HeadlessApp()
    app.tap("setup", GAME)
    for place in (1, 2, 3):
        app.tap("person", place)
        app.tap("played-by", Strength.NOVICE)
    app.tap("start")
    app.wait(1000)
    assert app.seat == "0"
    app.reload()
    entries = len(app.match.log)
    app.wait(100_000)
    assert (app.seat, len(app.match.log)) == (None, entries)


def test_a_lone_alien_sees_the_last_answer_before_the_next_screen_opens_by_itself():
    app = HeadlessApp()
    app.tap("setup", "first_contact")
    for place in (1, 2, 3):
        app.tap("person", place)
        app.tap("played-by", Strength.EXPERT)
    app.tap("start")
    while app.match.state.phase != "message":
        app.play(1)
    app.wait(2999)
    assert (app.screen, ("lift", "") in app.controls()) == ("table", False)
    app.wait(1)
    assert app.seat == "aliens"


def test_a_bot_takes_over_from_someone_who_leaves_but_one_person_must_stay():
    app = HeadlessApp().start(GAME)
    for seat in (0, 1, 2):
        app.tap("menu")
        assert app.screen == "menu"
        app.tap("ask", f"bot:{seat}")
        app.tap("agree")
    app.tap("menu")
    assert not {("ask", "bot:3"), ("ask", "leave:3")} & set(app.controls())
    app.tap("back")
    app.wait(2000)
    if app.seat is None:
        app.tap("lift")
    assert app.seat == "3"
