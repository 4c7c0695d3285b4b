"""The curtain and the clocks, shown on Pulse Trail."""

import pytest

from table.bench import Bench

GAME = "pulse_trail"


def analyst_turn(*options):
    bench = Bench().start(GAME, *options)
    for tap in (("lift",), ("packet", 0), ("confirm",)):
        bench.tap(*tap)
    if ("ready", "") in (bench.settle(), *bench.controls()):
        bench.tap("ready")
    bench.tap("lift")
    return bench


def fill(bench):
    for card in range(4):
        bench.tap("card", card)


def attempts(bench):
    return [attempt for pulse in bench.match.state.round.pulses for attempt in pulse.attempts]


def at_reveal():
    bench = Bench().start(GAME)
    while bench.match.state.phase != "gather":
        bench.play(1)
    bench.wait(60_000)
    bench.tap("reveal")
    return bench


def test_the_curtain_ignores_taps_for_its_first_700_ms_and_says_so():
    bench = Bench().start(GAME)
    bench.wait(699)
    bench.send("lift")
    assert (bench.seat, bench.controls()) == (None, [])
    bench.wait(1)
    bench.send("lift")
    assert bench.screen == "operator"


def test_t1_the_table_names_who_is_next_and_shows_the_new_packet_large():
    bench = analyst_turn()
    name = bench.match.players[int(bench.seat)].name
    bench.tap("cover")
    assert bench.screen == "table"
    assert f"<bdi>{name}</bdi></span></h2>" in bench.html
    assert bench.html.count('class="packet newest"') == 1


def test_p3_p4_the_operator_has_20_s_and_then_the_first_packet_goes_out():
    bench = Bench().start(GAME)
    bench.tap("lift")
    bench.tap("packet", 2)
    offered = bench.match.state.offered
    bench.wait(19_999)
    assert bench.screen == "operator"
    bench.wait(1)
    assert (bench.screen, bench.match.state.round.packets) == ("table", offered[:1])


def test_p5_a_confirm_at_the_deadline_is_one_miss_and_nothing_else():
    bench = analyst_turn()
    fill(bench)
    bench.time += 30_000
    bench.send("confirm")
    assert [attempt.route for attempt in attempts(bench)] == [None]
    assert bench.screen == "result"


def test_p12_a_repeated_confirm_makes_one_attempt():
    bench = analyst_turn()
    fill(bench)
    for _ in range(3):
        bench.send("confirm")
        bench.wait(1000)
    bench.reload()
    bench.tap("lift")
    bench.send("confirm")
    assert [attempt.route for attempt in attempts(bench)] == [(0, 1, 2, 3)]


@pytest.mark.parametrize(
    "hide",
    [
        lambda bench: bench.tap("cover"),
        lambda bench: bench.reload(),
        lambda bench: bench.table.look_away(hold=False),
        lambda bench: bench.table.look_away(hold=True),
        lambda bench: bench.table.step_back(),
        lambda bench: (bench.tap("rules"), bench.wait(40_000), bench.tap("back")),
        lambda bench: (bench.tap("menu"), bench.send("home"), bench.tap("resume-game", GAME)),
    ],
    ids=["cover", "reload", "blur", "sleep", "back", "rules", "home"],
)
def test_t3_hiding_keeps_the_draft_and_the_time_left(hide):
    bench = analyst_turn()
    bench.tap("card", 4)
    bench.wait(12_300)
    before = bench.html
    hide(bench)
    assert (bench.screen, bench.seat) == ("table", None)
    bench.wait(600_000)
    bench.tap("lift")
    assert bench.html == before
    bench.wait(17_699)
    assert bench.screen == "analyst"
    bench.wait(1)
    assert bench.screen == "result"


def test_t3_crashes_never_win_time_back():
    bench, thought = analyst_turn(), 0
    while bench.screen == "analyst":
        bench.wait(900)
        thought += 900
        bench.kill()
        bench.tap("lift")
    assert 26_000 <= thought <= 31_000


def test_t3_the_reveal_shows_who_paused_and_for_how_long():
    bench = analyst_turn()
    bench.tap("cover")
    bench.wait(8000)
    bench.reload()
    bench.wait(4000)
    bench.tap("lift")
    while bench.match.state.phase != "reveal":
        assert "Paused for" not in bench.html
        bench.play(1)
    assert 'title="Paused for 12 s"' in bench.html


def test_t5_an_attempt_takes_six_taps_and_one_more_passes_it_on():
    bench = analyst_turn()
    seat = bench.seat
    fill(bench)
    bench.tap("confirm")
    assert (bench.screen, bench.seat) == ("result", seat)
    bench.tap("pass")
    assert (bench.screen, bench.seat) == ("table", None)


def test_p11_the_reveal_lasts_15_s_and_can_be_left_after_4():
    bench = at_reveal()
    bench.wait(3999)
    bench.send("continue")
    assert bench.screen == "reveal"
    assert ("continue", "") not in bench.controls()
    bench.wait(1)
    assert ("continue", "") in bench.controls()
    bench.wait(10_999)
    assert bench.screen == "reveal"
    bench.wait(1)
    assert bench.screen == "table"


@pytest.mark.parametrize(("hold", "release"), [("hold", "resume"), ("tab", "tab"), ("rules", "back")])
def test_t6_pause_the_debrief_and_the_rules_hold_the_reveal(hold, release):
    bench = at_reveal()
    bench.wait(5000)
    bench.tap(hold)
    bench.wait(100_000)
    bench.tap(release)
    assert (bench.screen, bench.seconds) == ("reveal", 10)
    bench.wait(10_000)
    bench.tap("tab", "round:0")
    assert bench.screen == "past-round"


def test_a_reload_holds_a_public_clock():
    bench = at_reveal()
    bench.reload()
    bench.wait(100_000)
    assert (bench.screen, bench.seconds) == ("reveal", 15)


def test_t7_relaxed_has_no_clock_but_an_idle_screen_covers_itself():
    bench = analyst_turn(("tempo", "relaxed"))
    bench.wait(89_000)
    assert (bench.screen, bench.seconds) == ("analyst", None)
    bench.tap("card", 0)
    bench.wait(89_000)
    assert bench.screen == "analyst"
    bench.wait(2000)
    assert (bench.screen, attempts(bench)) == ("table", [])


def test_no_sound_or_colour_depends_on_a_private_result():
    pages = []
    for swap in (0, 1):
        bench = analyst_turn()
        route = bench.match.state.round.route
        for card in route[swap:] + route[:swap]:
            bench.tap("card", card)
        bench.tap("confirm")
        pages.append(bench.page)
    assert [page.cue for page in pages] == ["", ""]
    assert pages[0].html != pages[1].html
    assert pages[0].html.count("<") == pages[1].html.count("<")


def test_the_last_five_seconds_are_felt():
    bench = analyst_turn()
    cues = []
    for _ in range(29):
        bench.wait(1000)
        cues.append(bench.page.cue)
    assert [cue for cue in cues if cue] == [f"tick {left}" for left in (5, 4, 3, 2, 1)]


def test_a_person_alone_gets_no_curtain_but_a_reload_lands_paused():
    bench = Bench()
    bench.tap("setup", GAME)
    for place in (1, 2, 3):
        bench.tap("person", place)
        bench.tap("played-by", "novice")
    bench.tap("start")
    bench.wait(1000)
    assert bench.seat == "0"
    bench.reload()
    entries = len(bench.match.log)
    bench.wait(100_000)
    assert (bench.seat, len(bench.match.log)) == (None, entries)


def test_a_lone_alien_sees_the_last_answer_before_the_next_screen_opens_by_itself():
    bench = Bench()
    bench.tap("setup", "first_contact")
    for place in (1, 2, 3):
        bench.tap("person", place)
        bench.tap("played-by", "expert")
    bench.tap("start")
    while bench.match.state.stage != "message":
        bench.play(1)
    bench.wait(2999)
    assert (bench.screen, ("lift", "") in bench.controls()) == ("table", False)
    bench.wait(1)
    assert bench.seat == "aliens"


def test_a_bot_takes_over_from_someone_who_leaves_but_one_person_must_stay():
    bench = Bench().start(GAME)
    for seat in (0, 1, 2):
        bench.tap("menu")
        bench.tap("ask", f"bot:{seat}")
        bench.tap("agree")
    bench.tap("menu")
    assert not {("ask", "bot:3"), ("ask", "leave:3")} & set(bench.controls())
    bench.tap("back")
    bench.wait(2000)
    if bench.seat is None:
        bench.tap("lift")
    assert bench.seat == "3"
