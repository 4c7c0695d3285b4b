"""Open table on the tablet: from set-up to the record, with newcomers, phones and the practice."""

import re

import pytest

from app.tablets import export, take, text
from signaltable.games.pulse_trail.open_table.actions import LockIn
from signaltable.games.pulse_trail.routes import all_routes, counting, left_by, listed, only
from signaltable.ui.context import rendering
from signaltable.ui.ending import next_game
from signaltable.ui.spectator import spectator_page
from signaltable.ui.tags import html
from tools.headless import HeadlessApp
from tools.headless_room import Board

GAME = "open_table"
FACTS_ONLY = ("facts-only", "")


def until(app, phase):
    """By tapping, up to an attempt or to anything before the next one."""
    taps = {"choose": [("lift",), ("packet", 0), ("confirm",)], "clues": [("ready",)]}
    while app.match.state.phase != phase:
        for tap in taps.get(app.match.state.phase, [("continue",)]):
            app.tap(*tap)
    return app


def lock_in(app, route):
    until(app, "attempt")
    for card in route:
        app.tap("card", card)
    app.tap("confirm")


def finish(app, pulse):
    """Solve every round on this pulse."""
    while app.match.turn:
        state = app.match.state
        if state.phase == "attempt":
            app.tablet.play(LockIn(state.key, state.round.route[:: 1 if state.pulse == pulse else -1]))
        else:
            app.play(1)
    return text(app.html)


def test_it_is_three_taps_from_home_and_set_up_gives_each_ways_estimate():
    app = HeadlessApp()
    assert "1–12 players" in text(app.html)
    app.tap("setup", "pulse_trail")
    ways = text(app.html)
    assert re.search("Take turns.*≈ 18 min Open table.*≈ 14 min", ways)
    app.tap("open-table")
    app.tap("start")
    assert (app.match.game.name, app.screen) == (GAME, "open-curtain")


def test_a_small_party_that_chooses_the_games_own_rules_is_pointed_to_it():
    app = HeadlessApp()
    app.set_up(GAME)
    app.send("remove", 0)
    assert ("start", "") in app.controls()
    app.tap("main-game")
    assert ("start", "") not in app.controls()
    assert "Or choose “Open table”" in text(app.html)


def test_no_time_passes_while_the_tablet_is_put_back_and_a_card_starts_the_clock():
    app = until(HeadlessApp().start(GAME, FACTS_ONLY), "clues")
    app.wait(120_000)
    app.tap("card", 3)
    assert (app.screen, app.seconds, app.model().draft.cards) == ("open-attempt", 60, (3,))
    app.wait(60_000)
    assert "Time is up" in text(app.html)


def test_a_reload_keeps_the_cards_the_marks_and_the_time_and_marks_last_the_round():
    app = until(HeadlessApp().start(GAME, FACTS_ONLY), "attempt")
    app.tap("card", 2)
    app.tap("mark", 5)
    app.wait(10_300)
    app.reload()
    app.wait(100_000)
    app.tap("resume")
    assert (app.seconds, app.model().draft.cards, app.model().draft.marks) == (49, (2,), (5,))
    app.tap("card", 2)
    lock_in(app, app.match.state.round.route[::-1])
    draft = until(app, "attempt").model().draft
    assert (draft.cards, draft.marks) == ((), (5,))
    lock_in(app, app.match.state.round.route)
    assert until(app, "attempt").model().draft.marks == ()


def test_the_count_waits_survives_a_reload_and_says_how_many_but_not_which():
    def count_of(swap):
        app = HeadlessApp().start(GAME, FACTS_ONLY)
        lock_in(app, [app.match.state.round.route[place] for place in swap])
        app.wait(600_000)
        app.reload()
        assert (app.screen, app.page.cue) == ("open-count", "count-2")
        return re.sub('<ol class="route".*?</ol>', "", app.html)

    assert count_of((1, 0, 2, 3)) == count_of((0, 1, 3, 2))


def test_the_operator_sees_the_tables_attempts_and_the_reveal_tells_of_their_pause():
    app = HeadlessApp().start(GAME, FACTS_ONLY)
    route = app.match.state.round.route
    lock_in(app, (*route[:2], route[3], route[2]))
    until(app, "choose").tap("lift")
    assert (
        app.html.count("well-placed"),
        len({*app.controls()} & {("packet", str(n)) for n in range(3)}),
    ) == (2, 3)
    app.tap("cover")
    app.wait(7000)
    lock_in(app, route)
    assert "1 pause, 7 s" in text(until(app, "reveal").html)


def test_the_reveal_gives_the_odds_and_names_the_count_or_the_clue_that_was_broken():
    app = until(HeadlessApp().start(GAME, FACTS_ONLY, ("level", "hard")), "attempt")
    secret = app.match.state.round.route
    fitting = left_by(app.match.state.round.packets)
    lock_in(app, listed(fitting & ~only(secret))[0])
    round_ = until(app, "attempt").match.state.round
    first = round_.attempts[0]
    lock_in(app, listed(left_by(round_.packets) & ~counting(first.route, first.hits))[0])
    lock_in(app, next(route for route in all_routes() if not fitting & only(route)))
    told = text(until(app, "reveal").html)
    assert re.search(
        f"Fair guess: 1 chance in {fitting.bit_count()} .*ruled out: .* not {first.hits} .*Broke a clue:",
        told,
    )


def test_a_solution_against_the_odds_is_called_lucky_and_the_reveal_gives_the_rank_so_far():
    app = until(HeadlessApp().start(GAME, FACTS_ONLY), "attempt")
    lock_in(app, app.match.state.round.route)
    told = text(until(app, "reveal").html)
    assert "Lucky guess: 1 chance in" in told
    assert "Rank so far Telepathy" in told


def test_only_a_better_mean_than_any_before_at_that_level_is_a_new_record():
    app = HeadlessApp().start(GAME, FACTS_ONLY)
    told = [finish(app, 2)]
    for pulse in (2, 3, 1):
        app.tap("rematch")
        told.append(finish(app, pulse))
    app.reload()
    assert "New record! The best was 200." in text(app.html)
    assert app.page.result.title == "Telepathy"
    assert app.page.result.subtitle == "Open table · 300 points a round · Standard"
    app.tap("setup")
    app.tap("level", "easy")
    app.tap("start")
    told.append(finish(app, 1))
    assert ["New record" in each for each in told] == [False, False, False, True, False]
    assert ["The first result" in each for each in told] == [True, False, False, False, True]
    assert "The record at level “Standard”: 200." in told[2]
    assert not app.stores.past.wins(app.party)


def test_together_shows_the_record_before_the_match_and_its_total_mean_and_rank_after_it():
    app = HeadlessApp().start(GAME, ("facts-only", None))
    assert "On one wavelength 800 points in all 200 points a round" in finish(app, 2)
    app.tap("setup")
    assert "The record to beat: 200 points a round, “On one wavelength”." in text(app.html)
    for taps in ([("level", "hard")], [("level", "standard"), ("opinions",)]):
        for tap in taps:
            app.tap(*tap)
        assert "No record yet" in text(app.html)
    app.tap("form", "teams")
    assert "record" not in text(app.html)
    app.send("archive")
    assert re.search(
        "Standard · Facts only .* On one wavelength 800 points in all 200 points a round", text(app.html)
    )


def test_a_newcomer_joins_from_the_menu_is_saved_is_operator_and_shares_the_win():
    app = HeadlessApp().start(GAME, FACTS_ONLY, ("form", "teams"), ("rounds", 6))
    lock_in(app, app.match.state.round.route)
    app.tap("call", 0)
    app.tap("confirm")
    until(app, "reveal").tap("menu")
    app.tap("newcomer", content="Fox")
    assert "This name is taken." in text(app.html)
    app.send("seat-newcomer")
    app.tap("newcomer", content="Ann")
    app.tap("seat-newcomer")
    app.reload()
    assert (app.screen, app.match.state.teams) == ("open-reveal", ((0, 1, 4), (2, 3)))
    finish(app, 3)
    ann = app.party.people[4]
    assert 4 in [round_.operator for round_ in app.match.state.past]
    assert (ann.name, app.stores.past.wins(app.party)[ann.id]) == ("Ann", 1)
    app.tap("rematch")
    assert app.match.people == set(range(5))


def test_someone_who_sat_out_joins_with_one_tap():
    app = HeadlessApp()
    app.set_up(GAME)
    app.send("rest", 1)
    app.tap("start")
    app.tap("menu")
    app.tap("seat-newcomer", app.party.people[1].id)
    assert [player.name for player in app.match.players_now] == ["Fox", "Panda", "Frog", "Owl"]
    assert len(app.party.playing) == 4


def test_with_phones_the_tablet_stays_and_spectators_see_the_route_being_laid_out():
    board = Board().invite(GAME, 3)
    watcher = board.scan()
    watcher.tap("watch")
    board.tap(*FACTS_ONLY)
    board.tap("start")
    board.wait(1000)
    operator = board.match.state.operator
    assert "lift" not in dict(board.controls())
    assert ["data-seat" in phone.html for phone in board.phones[:3]] == [
        seat == operator for seat in range(3)
    ]
    board.phones[operator].tap("packet", 2)
    board.phones[operator].tap("confirm")
    board.wait(4000)
    board.tap("card", 4)
    board.wait(0)
    assert watcher.model.match.draft.cards == (4,)
    assert 'data-drop="0"><span class="place">' in spectator_page(board.model(public=True), "en").html
    assert "You have the final say" in board.phones[board.match.state.last_word].html


def test_a_newcomer_is_operator_on_their_phone_and_a_lost_operator_can_be_done_without():
    board = Board().invite(GAME, 2)
    board.tap(*FACTS_ONLY)
    board.tap("start")
    board.tap("menu")
    board.tap("newcomer", content="Ann")
    board.tap("seat-newcomer")
    board.tap("back")
    phone = board.scan()
    phone.tap("claim", board.party.people[2].id)
    board.tap("allow")
    while (board.match.state.operator, board.match.state.phase) != (2, "choose"):
        board.play(1)
    board.wait(3000)
    assert (phone.screen, board.model(public=True).status.waiting) == ("open-operator", None)
    phone.asleep = True
    board.wait(15_000)
    board.tap("excuse")
    assert (board.screen, board.match.state.round.pulses[-1].chosen) == ("open-clues", 0)


def test_a_match_that_someone_joined_replaces_its_earlier_copy_on_another_tablet():
    here, there = HeadlessApp().start(GAME, FACTS_ONLY).play(3), HeadlessApp(seed=2)
    take(there, export(here))
    here.send("resume-game", GAME)
    here.tap("menu")
    here.tap("newcomer", content="Ann")
    here.tap("seat-newcomer")
    joined = here.match
    take(there, export(here))
    there.send("resume-game", GAME)
    assert (there.match.state, len(joined.players), there.stores.running.parked_headers()) == (
        joined.state,
        5,
        {},
    )


@pytest.mark.parametrize("packet", range(3))
def test_the_practice_teaches_both_roles_whichever_packet_is_sent(packet):
    app, seen = HeadlessApp(), set()
    app.set_up(GAME)
    app.tap("practise")
    while app.screen != "practised":
        app.settle()
        seen.add(app.screen)
        offered = dict(app.controls())
        if "packet" in offered:
            app.tap("packet", packet)
            app.tap("confirm")
        elif app.screen == "open-opinions":
            for place in range(3):
                app.tap("card", place + packet)
                app.tap("slot", place)
            app.tap("confirm")
        elif app.screen == "open-attempt" and "card" in offered:
            lock_in(app, listed(left_by(app.match.state.round.packets))[0])
        elif step := offered.keys() & {"ready", "continue"}:
            app.tap(step.pop())
        else:
            app.wait(500)
    assert seen >= {
        "open-clues",
        "open-attempt",
        "open-count",
        "open-reveal",
        "open-opinions",
        "open-operator",
    }
    assert not app.stores.past.results


def test_set_up_says_who_may_talk_only_if_there_is_someone_to_talk_to():
    app = HeadlessApp()
    app.set_up(GAME)
    assert "Everyone talks" in app.html
    for _other in range(3):
        app.tap("person", 1)
        app.tap("remove", 1)
    assert ("1 player" in app.html, "talks" in app.html) == (True, False)


def test_home_names_each_way_to_play_when_both_are_waiting():
    app = HeadlessApp().start("pulse_trail")
    app.tap("home")
    assert "Continue:" not in app.html
    app.start(GAME).tap("home")
    assert re.findall("Continue[^<]*", app.html) == ["Continue: Take turns", "Continue: Open table"]


def test_a_spectator_has_no_note_on_a_rematch_button_that_it_lacks():
    model = HeadlessApp().start("open_table").model()
    assert "same settings" in html(next_game(model))
    with rendering(mode="watching"):
        assert "same settings" not in html(next_game(model))


@pytest.mark.parametrize(
    ("clues", "count", "label"), [("opinions", 1, "Send the clue"), ("facts-only", 2, "Send the clues")]
)
def test_the_operators_button_counts_the_clues_that_it_sends(clues, count, label):
    app = HeadlessApp().start(GAME, (clues, ""))
    while app.match.state.phase != "choose":
        app.play(1)
    app.tap("lift")
    assert re.findall("Send the clues?", app.html) == [label]
    app.tap("packet", 0)
    assert (len(app.model().view.offered[0]), re.findall("Send the clues?", app.html)) == (count, [label])
