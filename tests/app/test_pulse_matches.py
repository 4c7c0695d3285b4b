"""Whole matches of Pulse Trail, by tapping."""

import json

import pytest

from app.headless_tablet import HeadlessTablet
from e2e.pulse_player import GAME, enter, play_turn, play_until, start


def report(tablet):
    return tablet.report("pulse_trail")


def test_four_seats_in_english_with_a_time_out_a_miss_and_a_rematch():
    tablet = HeadlessTablet()
    start(tablet)
    tablet.tap("lift")
    assert tablet.screen == "operator"
    tablet.wait(20_000)
    assert (tablet.screen, tablet.seat) == ("table", None)

    tablet.tap("lift")
    late = int(tablet.seat)
    tablet.tap("card", 0)
    tablet.wait(30_000)
    assert "this one is a miss" in tablet.text
    play_until(tablet, "reveal")
    assert "time ran out" in tablet.text.lower()
    assert "Miss" in tablet.text
    play_turn(tablet)
    play_until(tablet, "final", solves=lambda state: state.pulse == 3)

    result = report(tablet)
    first = result["rounds"][0]
    assert (first["pulses"][0]["timed_out"], first["pulses"][0]["chosen"]) == (True, 0)
    assert first["pulses"][0]["attempts"][0] == {"seat": late, "route": None, "hits": None}
    assert [len(round_["pulses"]) for round_ in result["rounds"]] == [2, 3, 3, 3]
    assert result["totals"] == [500 if seat == late else 600 for seat in range(4)]
    assert "A shared win" in tablet.text
    assert not tablet.has("report")

    dealt = {card for round_ in result["rounds"] for card in round_["panel"]}
    tablet.tap("rematch")
    assert "Round 1 of 4" in tablet.text
    assert len(dealt) == 24
    assert not dealt & set(tablet.match(GAME).state.round.panel)


@pytest.mark.parametrize("rounds", [1, pytest.param(12, marks=pytest.mark.long)])
def test_twelve_seats_in_russian_with_early_reveals(rounds):
    tablet = HeadlessTablet(language="ru")
    start(tablet, 12)
    play_until(tablet, "reveal")
    if rounds < 12:
        for tap in (("menu",), ("ask", "end:"), ("agree",)):
            tablet.tap(*tap)
    play_until(tablet, "final")
    result = report(tablet)
    assert len({round_["operator"] for round_ in result["rounds"]}) == rounds
    assert (result["totals"], result["winners"]) == ([300 * rounds] * 12, list(range(12)))
    assert "общая победа" in tablet.text.lower()


def test_crews_in_brisk_tempo_and_a_seat_that_leaves_and_comes_back():
    tablet = HeadlessTablet()
    tablet.set_up(GAME, 12)
    assert "About 169 min" in tablet.text
    tablet.tap("quicken")
    assert "About 29 min" in tablet.text
    tablet.tap("start")
    assert [len(player.names) for player in tablet.match(GAME).players] == [2] * 6
    play_turn(tablet)
    assert "Time to think" in tablet.text
    tablet.wait(20_000)
    tablet.tap("lift")
    leaver = int(tablet.seat)
    assert tablet.texts('[role="timer"]') == ["15"]

    for kind in ("leave", "return"):
        tablet.tap("menu")
        tablet.tap("ask", f"{kind}:{leaver}")
        tablet.tap("agree")
    play_until(tablet, "reveal")
    assert "Away" in tablet.text
    play_turn(tablet)
    play_until(tablet, "reveal")
    totals = tablet.match(GAME).state.totals
    assert totals == tuple(300 if seat == leaver else 600 for seat in range(6))


def test_one_person_with_bots_sees_no_curtain_then_the_debrief_and_the_replay():
    tablet = HeadlessTablet()
    tablet.set_up(GAME, 1)
    tablet.tap("fill")
    tablet.tap("start")
    while tablet.screen != "final":
        assert not tablet.has("lift")
        play_turn(tablet)
    tablet.tap("tab")
    tablet.tap("tab", "debrief:3")
    assert "360" in tablet.text
    tablet.tap("home")
    tablet.tap("archive")
    tablet.tap("watch")
    tablet.tap("step", tablet.attributes('[data-action="step"]', "data-arg")[-1])
    assert tablet.count(".race")
    tablet.tap("step", 0)
    tablet.tap("report")
    operator = json.loads(tablet.app.downloads[-1])["rounds"][0]["operator"]
    assert not tablet.count(".route")
    tablet.type("viewpoint", None, str(operator))
    assert tablet.count(".route")


def test_the_practice_teaches_both_roles_and_saves_no_game():
    tablet = HeadlessTablet()
    tablet.tap("practise", GAME)
    taught = set()
    while (screen := tablet.screen) != "practised":
        if screen in ("analyst", "operator"):
            assert tablet.count(".coach")
            taught.add(screen)
        if screen == "analyst":
            enter(tablet, range(4))
        elif screen == "operator":
            tablet.tap("packet", 0)
            tablet.tap("confirm")
        else:
            tablet.wait(4000)
            for action in ("pass", "reveal", "continue"):
                if tablet.screen == screen and tablet.has(action):
                    tablet.tap(action)
    assert taught == {"analyst", "operator"}
    assert tablet.stored(f"save.{GAME}") is None
