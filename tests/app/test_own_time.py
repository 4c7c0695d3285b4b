"""Double time or no clock for one person, and a tempo that changes between rounds."""

from dataclasses import replace

import pytest

from signaltable import games
from signaltable.core.actions import Refusal, SetTempo, SetTime
from signaltable.core.players import Player
from signaltable.games.pulse_trail import options
from tools.headless import HeadlessApp
from tools.sheets.room_builder import RoomBuilder

TIMED = ("pulse_trail", "open_table")
TIMES = ("usual", "double", "unlimited", "usual")


def give_times(app):
    for place, time in enumerate(TIMES):
        app.tap("person", place)
        app.tap("own-time", time)
    return app


def started(game):
    app = HeadlessApp()
    app.set_up(game)
    give_times(app).tap("start")
    return app


def until(app, phase):
    while app.match.state.phase != phase:
        app.play(1)
    return app


def in_menu(app, *taps):
    for tap in (("menu",), *taps, ("back",)):
        app.tap(*tap)


@pytest.mark.parametrize(("game", "attempt"), [("pulse_trail", 30), ("open_table", 60)])
def test_each_person_has_their_own_time_in_both_roles(game, attempt):
    app, seen = started(game), set()
    while turn := app.match.turn:
        state = app.match.state
        if state.phase in ("choose", "attempt"):
            seen.add((state.phase, state.last_word if turn.seat is None else turn.seat, turn.seconds))
        app.play(1)
    assert seen == {
        (phase, seat, seconds)
        for phase, usual in (("choose", 20), ("attempt", attempt))
        for seat, seconds in enumerate((usual, 2 * usual, None, usual))
    }


@pytest.mark.parametrize("game", TIMED)
def test_the_party_remembers_it_and_the_estimate_grows(game):
    app = HeadlessApp()
    app.set_up(game)
    usual = app.setup(game).seconds
    give_times(app).reload()
    assert tuple(person.time for person in app.party.people) == TIMES
    relaxed = replace(app.setup(game).options, tempo="relaxed")
    assert usual < app.setup(game).seconds < games.load(game).seconds(relaxed, app.party.playing)


@pytest.mark.parametrize("game", TIMED)
def test_the_table_shows_it(game):
    app = started(game)
    while app.match.turn.seat != 1:
        app.play(1)
    assert 'aria-label="Double time"' in app.html.partition("turn-banner")[2].partition("</section>")[0]


def test_a_game_with_no_clocks_neither_offers_nor_shows_it():
    app = started("pulse_trail")
    app.tap("home")
    app.start("first_contact")
    assert {player.time for player in app.match.players} == {"usual"}
    app.tap("menu")
    assert "between rounds" not in app.html


def test_a_crew_has_the_longest_time_of_its_people():
    people = tuple(Player(f"P{n}", time="double" if n == 3 else "usual") for n in range(8))
    seats = options.seat(options.Options(crews=4), people)
    assert [seat.time for seat in seats] == ["usual", "double", "usual", "usual"]


@pytest.mark.parametrize("game", TIMED)
def test_changes_between_rounds_hold_after_a_reload_and_in_a_rematch(game):
    app = until(HeadlessApp().start(game), "reveal")
    in_menu(app, ("tempo", "brisk"), *(("own-time", f"{seat}:double") for seat in range(4)))
    app.reload()
    if not app.in_match:
        app.tap("resume-game", game)
    assert until(app, "attempt").match.turn.seconds == {"pulse_trail": 30, "open_table": 60}[game]
    assert app.model().view.tempo == "brisk"
    app.play().tap("rematch")
    assert (app.match.options.tempo, app.match.turn.seconds) == (
        "brisk",
        {"pulse_trail": 40, "open_table": 80}[game],
    )
    assert {person.time for person in app.party.people} == {"double"}


@pytest.mark.parametrize("game", TIMED)
def test_an_operator_who_is_given_more_time_has_it_at_once(game):
    app = HeadlessApp().start(game)
    app.tap("lift")
    app.wait(15_000)
    in_menu(app, ("own-time", f"{app.match.turn.seat}:double"))
    app.tap("lift")
    assert app.seconds == {"pulse_trail": 25, "open_table": 105}[game]


@pytest.mark.parametrize("game", TIMED)
def test_nothing_changes_inside_a_round_or_to_an_unknown_value(game):
    app = HeadlessApp().start(game)
    key = app.match.turn.key
    bad = SetTempo(key, "slow"), SetTempo(key, "classic"), SetTime(key, 4, "double"), SetTime(key, 0, "x")
    assert all(isinstance(app.match.play(action), Refusal) for action in bad)
    log = until(app, "attempt").match.log
    app.tap("menu")
    assert "between rounds" in app.html
    app.send("tempo", "brisk")
    app.send("own-time", "0:double")
    assert (app.match.log, app.party.people[0].time) == (log, "usual")


def test_each_phone_runs_its_own_clock():
    room = give_times(RoomBuilder("en").invite("pulse_trail", 4))
    room.tap("start")
    analysts = set(room.until("attempt").match.state.analysts)
    room.wait(35_000)
    assert set(room.match.state.waiting) == analysts & {1, 2}
    room.wait(30_000)
    assert set(room.match.state.waiting) == analysts & {2}
