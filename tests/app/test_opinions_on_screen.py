"""Open table's opinions on the tablet and on phones, from set-up to the shared picture."""

import re
from dataclasses import replace

import pytest

from app.tablets import export, take, text
from room.playing import Forger, started
from signaltable import deck
from signaltable.core import codec
from signaltable.deck.opinions import opinion_text
from signaltable.games.pulse_trail.open_table.actions import LockIn, Opine
from signaltable.games.pulse_trail.open_table.options import Options
from signaltable.room.messages import SILENT_AFTER
from signaltable.session.clocks import MOST_GIVEN_BACK
from signaltable.session.replay import MatchReplay
from signaltable.storage.evening import GameProfile
from signaltable.ui.context import rendering
from signaltable.ui.pulse_trail.open_table.screens import SCREENS
from signaltable.ui.result_picture import result_picture
from signaltable.ui.tags import html
from tools.headless import HeadlessApp

GAME = "open_table"
SOLVED, SWAPPED = (0, 1, 2, 3), (0, 1, 3, 2)


def lay(device, *places):
    """The hand's first opinions, on these places."""
    for opinion, place in enumerate(places):
        device.tap("card", opinion)
        device.tap("slot", place)


def said(app, language="en"):
    return [opinion_text(each, language) for each in app.match.state.round.opinions if each]


def play_round(app, *orders):
    """Up to the reveal. The table lays the route's places in these orders."""
    for order in orders:
        while (state := app.match.state).phase != "attempt":
            app.tablet.play(Opine(state.key, (0, 1, 2, 3))) if state.phase == "opine" else app.play(1)
        app.tablet.play(LockIn(state.key, tuple(state.round.route[place] for place in order)))
    app.tap("continue")
    return app


def test_a_tablet_with_stored_options_gets_opinions_and_remembers_facts_only():
    app = HeadlessApp()
    stored = codec.encode(Options(level="hard"))
    del stored["facts_only"], stored["opinions"]
    app.stores.save_profile(GameProfile(GAME, stored))
    app.start(GAME).tap("lift")
    assert (app.screen, app.match.options.level) == ("open-opinions", "hard")
    app.tap("cover")
    app.play().tap("setup")
    app.tap("facts-only")
    app.tap("start")
    app.play().tap("rematch")
    app.tap("lift")
    assert ("packet", "0") in app.controls()


def test_one_person_cannot_choose_opinions():
    app = HeadlessApp()
    app.set_up(GAME)
    for _other in range(3):
        app.send("remove", 1)
    assert {"opinions", "facts-only"} & dict(app.controls()).keys() == {"facts-only"}


def test_the_opinions_are_secret_until_sent_and_then_on_the_table_all_round():
    app = HeadlessApp().start(GAME)
    curtain = text(app.html)
    app.tap("lift")
    lay(app, 3, 0)
    assert ("confirm", "") not in app.controls()
    app.tap("cover")
    assert text(app.html) == curtain
    app.tap("lift")
    app.tap("card", 5)
    app.tap("slot", 1)
    app.tap("confirm")
    hand, screens = app.match.state.round.hand, set()
    assert app.match.state.round.opinions == (hand[1], hand[5], None, hand[0])
    while (state := app.match.state).phase != "reveal":
        screens.add(app.screen)
        assert [opinion_text(each, "en") in text(app.html) for each in hand] == [1, 1, 0, 0, 0, 1]
        app.tablet.play(LockIn(state.key, state.round.route[::-1])) if state.phase == "attempt" else app.play(
            1
        )
    assert screens == {"open-clues", "open-attempt", "open-count", "open-curtain"}


def test_if_time_runs_out_whatever_was_laid_is_sent_even_after_a_reload():
    app = HeadlessApp().start(GAME)
    app.tap("lift")
    lay(app, 2)
    app.reload()
    app.tap("lift")
    app.wait(60_000)
    app.reload()
    round_ = app.match.state.round
    assert round_.opinions == (None, None, round_.hand[0], None)
    assert "The Operator ran out of time" in text(app.html)


@pytest.mark.parametrize("laid_after", [0, 59_500])
def test_if_time_runs_out_whatever_was_laid_is_sent_from_a_phone_too(laid_after):
    board = started(GAME, 3)
    phone = board.phones[board.match.state.operator]
    board.wait(1000)
    board.wait(max(0, laid_after - 60_000 + phone.guest._client.left))
    for drop in ("0:2", "1:0"):
        phone.send("drop", drop)
    assert board.match.state.phase == "opine"
    board.wait(61_000 - laid_after)
    round_ = board.match.state.round
    assert (round_.opinions, round_.pulses[0].timed_out) == (
        (round_.hand[1], None, round_.hand[0], None),
        True,
    )


@pytest.mark.parametrize("draft", ["junk", {"turn": "1.1", "deal": 1, "places": [9, 9, 0, None]}])
def test_a_phones_impossible_draft_sends_no_opinions(draft):
    board = started(GAME, 3)
    board.wait(1000)
    forger = Forger(board, board.phones[board.match.state.operator])
    for _second in range(62 + MOST_GIVEN_BACK // 1000):  # it never says that it has shown the turn
        forger.publish(forger.ping(draft=draft))
        board.wait(1000)
    assert board.match.state.round.opinions == (None,) * 4


def test_each_phone_reads_the_opinions_in_its_own_language_and_a_spectator_sees_them():
    board = started(GAME, 3)
    watcher, state = board.scan(), board.match.state
    watcher.tap("watch")
    operator, analyst = board.phones[state.operator], board.phones[state.last_word]
    analyst.send("language", "ru")
    lay(operator, 0, 1, 3)
    operator.tap("confirm")
    board.wait(1000)
    assert len(said(board)) == 3
    assert all(each in text(analyst.html) for each in said(board, "ru"))
    assert all(each in text(device.html) for each in said(board) for device in (watcher, operator))


def test_without_the_operators_lost_phone_the_round_has_facts_only():
    board = started(GAME, 3)
    board.phones[board.match.state.operator].asleep = True
    board.wait(2 * SILENT_AFTER)
    board.tap("excuse")
    round_ = board.match.state.round
    assert (board.screen, round_.hand, len(round_.packets[0])) == ("open-clues", (), 2)


def test_the_host_is_told_that_a_leaving_operator_takes_the_opinions_along():
    app = HeadlessApp().start(GAME)
    app.tap("menu")
    app.tap("ask", f"leave:{app.match.state.operator}")
    assert "This round is played with facts only." in text(app.html)


def test_the_reveal_puts_what_was_laid_beside_what_was_meant_and_asks_about_the_last_miss():
    app = play_round(HeadlessApp().start(GAME), (1, 0, 2, 3), SOLVED)
    round_, opinions = app.match.state.round, said(app)
    cards = [deck.card_name(round_.panel[card], "en") for card in round_.route]
    rows = [
        f"{place + 1} {opinions[place]} {cards[laid]} {cards[place]}"
        for place, laid in ((2, 2), (3, 3), (0, 1), (1, 0))
    ]
    assert " ".join(rows) in text(app.html)
    assert f"“{opinions[1]}”? Explain yourself!" in text(app.html)


def test_the_reveal_shows_a_miss_on_the_place_with_no_opinion():
    app = HeadlessApp().start(GAME)
    app.tablet.play(Opine(app.match.state.key, (0, 1, 2, None)))
    app.tap("ready")
    round_ = app.match.state.round
    spare = next(card for card in range(6) if card not in round_.route)
    app.tablet.play(LockIn(app.match.state.key, (*round_.route[:3], spare)))
    laid, meant = (deck.card_name(round_.panel[card], "en") for card in (spare, round_.route[3]))
    page = text(play_round(app, SOLVED).html)
    assert f"4 No opinion {laid} {meant}" in page
    assert "What would you have said for place 4?" in page


def test_a_clean_round_is_celebrated_with_each_card_once_and_another_line_each_time():
    app = HeadlessApp().start(GAME)
    for line in ("Read like a book!", "Four out of four!"):
        page = play_round(app, SOLVED).html
        assert (line in page, "confetti" in page, "Meant" in page) == (True, True, False)


def test_in_pulse_2_the_operator_sees_no_bare_count_and_the_far_side_keeps_the_opinions():
    app = HeadlessApp().start(GAME)
    app.tablet.play(Opine(app.match.state.key, (0, 1, 2, 3)))
    app.tap("ready")
    app.tablet.play(LockIn(app.match.state.key, tuple(app.match.state.round.route[n] for n in SWAPPED)))
    app.tap("continue")
    app.tap("lift")
    assert f"Pulse 1 1 {said(app)[0]}" in text(app.html)
    app.tap("packet", 0)
    app.tap("confirm")
    assert all(each in text(app.html.partition("far-rows")[2].partition("board")[0]) for each in said(app))


@pytest.mark.parametrize("clues", ["opinions", "facts-only"])
def test_the_debrief_opens_from_the_reveal_and_from_the_end(clues):
    app = play_round(HeadlessApp().start(GAME, (clues, "")), SWAPPED, SWAPPED, SOLVED)
    app.tap("tab", "debrief:0")
    debrief = text(app.html)
    assert re.search(r"Pulse 1 .*360 \d+ routes by the clues.*Pulse 3 .*Logical: .* earlier counts", debrief)
    assert re.search("Contradicts a clue|would have scored 4, not 2", debrief)
    assert all(each in debrief for each in said(app))
    app.tap("tab", "")
    assert app.screen == "open-reveal"
    app.play().tap("tab", "round:0")
    app.tap("tab", "debrief:0")
    assert text(app.html) == debrief


def test_the_end_names_who_was_read_best_and_keeps_the_best_misses_and_share_shows_one():
    app = HeadlessApp().start(GAME)
    for orders in ((SWAPPED, SOLVED), (SOLVED,), (SWAPPED, SWAPPED, SOLVED), (SWAPPED, SOLVED)):
        play_round(app, *orders)
    app.tap("continue")
    _, best, worst, _ = app.match.state.past
    miss = opinion_text(worst.opinions[2], "en")
    meant, laid = cards = tuple(worst.panel[card] for card in worst.route[2:])
    assert f"Read best {app.match.players[best.operator].name} 100% of opinions guessed at once" in text(
        app.html
    )
    assert f"The best misses First try Meant 3 {miss}" in text(app.html)
    guessed, right = app.html.partition("opinion-read doubted")[2].partition("</li>")[0].split('"card"')[1:]
    assert ("Misread" in guessed, "Misread" in right) == (True, False)
    picture = result_picture(app.page.result)
    story = f"Meant: {deck.card_name(meant, 'en')}. Guessed: {deck.card_name(laid, 'en')}."
    assert {miss, story} <= {each.text for each in picture.texts}
    assert tuple(each.name for each in picture.pictures[-2:]) == cards


def test_a_record_with_facts_only_is_not_one_to_beat_with_opinions():
    app = HeadlessApp().start(GAME, ("facts-only", "")).play()
    app.tap("setup")
    app.tap("opinions")
    app.tap("start")
    assert "The first result" in text(app.play().html)


def test_the_next_match_gets_new_opinions_and_an_export_replays_on_another_tablet():
    here, there = HeadlessApp().start(GAME).play(), HeadlessApp(seed=2)
    first = here.match.state
    here.tap("rematch")
    here.play(1)
    assert not set(here.match.state.round.hand) & set(first.dealt)
    take(there, export(here))
    there.send("resume-game", GAME)
    assert replace(there.match.state, players=()) == replace(here.match.state, players=())
    assert all(each in text(there.html) for each in said(here))


def test_a_replay_shows_the_hand_only_from_the_operators_viewpoint():
    app = HeadlessApp().start(GAME).play()
    first, replay = app.match.state.past[0], MatchReplay(app.match)
    hand = [opinion_text(each, "en") for each in first.hand]
    for seat, shown in ((first.operator, 6), (None, 0)):
        with rendering(language="en"):
            page = text(html(SCREENS.replay(replay.model(0, seat, "")).body))
        assert sum(each in page for each in hand) == shown
