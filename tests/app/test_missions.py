"""Missions in the app: the map, stars, past games, and what the screens tell."""

import re
import subprocess
import sys
from random import Random

import pytest

from app.tablets import export, go, host, past_games, take, wins
from missions import playing
from missions.playing import bringing_phase, dealt_by_version_3, question, vote_for
from signaltable import deck, simulate
from signaltable.core.match import Match
from signaltable.games.first_contact.actions import Answer, Ask, Send, Vote, Word
from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.history import Mark
from signaltable.games.first_contact.missions import campaign, game
from signaltable.games.first_contact.missions.game import GAME
from signaltable.games.first_contact.missions.terms import MISSIONS, NUMBERS
from signaltable.storage import saves
from signaltable.storage.results import Result
from signaltable.ui.context import rendering
from signaltable.ui.first_contact.missions import messages, questions
from signaltable.ui.first_contact.missions.notes import notes_of
from signaltable.ui.first_contact.missions.terms import new_twists
from signaltable.ui.result_picture import result_picture
from signaltable.ui.spectator import spectator_page
from signaltable.ui.tags import html
from tools.headless import HeadlessApp
from tools.project import ROOT


def text(app):
    return " ".join(re.sub("<[^>]*>", "", app.html).split())


def at(mission):
    """In a mission, on a tablet where the one before it has been won."""
    app = HeadlessApp()
    app.pass_mission(mission - 1)
    app.tap("missions")
    app.tap("start")
    return app


def until(app, phase):
    while app.match.state.contact.phase != phase:
        app.tablet.play(app.match.bot_move(app.tablet.turn.actor, Random(1)))
    return app


def votes(app, pattern):
    for letter in pattern:
        state = until(app, bringing_phase(app.match.state)).match.state
        app.tablet.play(Vote(state.contact.key, vote_for(state, right=letter == "y")))
    return app


def twist(mission):
    return new_twists(MISSIONS[mission - 1], is_daily=False)[0]


def ask(app, is_wanted):
    for cell in question(app.match, is_wanted):
        app.tap("cell", cell)
    app.tap("confirm")
    return app


def bring(app, *, right):
    app.tap("cell", vote_for(app.match.state, right=right))
    app.tap("confirm")
    return app


def last_vote(app):
    model = app.model()
    with rendering(language="en"):
        step = messages.opened(model, model.view.latest)
        return step._replace(main=str(html(step.main)))


def on_map(app):
    """Each mission's stars, the last that is open, and the one that is chosen."""
    model = go(app, "missions").shell.page_model().content
    best = campaign.stars(model.records)
    return tuple(best.get(number, 0) for number in range(1, 13)), len(model.open_chapters), int(model.chosen)


def test_the_first_starts_in_two_taps_and_play_alone_is_gone_from_the_tile():
    app = HeadlessApp()
    assert ("play-alone", "first_contact") not in app.controls()
    app.tap("missions")
    assert [arg for action, arg in app.controls() if action == "mission"] == ["1"]
    app.tap("start")
    assert (app.screen, app.match.state.mission) == ("table", 1)


def test_the_home_screen_imports_only_the_tile_of_missions_and_set_up_none_of_their_turns():
    script = """
import sys
from tools.headless import HeadlessApp
app = HeadlessApp()
for _ in range(2):
    app.html
    print(*sorted(name for name in sys.modules if "mission" in name))
    app.send("setup", "first_contact")
"""
    command = [sys.executable, "-c", f"import sys; sys.path[:0] = ['py', '.']{script}"]
    package = "signaltable.ui.first_contact.missions"
    at_home, in_setup = map(str.split, subprocess.check_output(command, cwd=ROOT, text=True).splitlines())
    assert at_home == [package, f"{package}.tile"]
    assert f"{package}.screens" not in in_setup


def test_a_locked_mission_cannot_be_started():
    app = go(HeadlessApp(), "missions", 5)
    app.send("mission", 2)
    app.tap("start")
    assert app.match.state.mission == 1


def test_a_win_opens_the_next_the_best_stars_stay_and_nobody_gets_a_win():
    app = votes(at(1), "ynyy")
    app.wait(2000)
    assert on_map(app) == ((2, *[0] * 11), 2, 2)
    for pattern, best in (("nnyyy", 2), ("yyy", 3), ("n" * 6, 3)):
        app.tap("mission", 1)
        app.tap("start")
        assert on_map(votes(app, pattern))[0][0] == best
    assert wins(app) == {}
    assert [each.record for each in past_games(app)[:4]] == [("1", 0), ("1", 3), ("1", 1), ("1", 2)]


def test_a_loss_opens_nothing_tells_what_was_meant_and_is_tried_again_in_one_tap():
    app = votes(at(1), "n" * 6)
    contact = app.match.state.contact
    message, name = contact.messages[0], lambda cell: deck.card_name(contact.deal.field[cell], "en")
    said = ", ".join(deck.trait_name(contact.signs[mark.sign].trait, "en") for mark in message.marks)
    assert (
        f"Meant the {name(contact.meant[0])}. Said: {said}. You brought the {name(message.votes[0].cell)}."
        in text(app)
    )
    app.tap("rematch")
    again = app.match.state
    assert (again.mission, again.contact.deal.glyphs != contact.deal.glyphs) == (1, True)
    assert set(again.contact.deal.field).isdisjoint(contact.deal.field)
    assert on_map(app)[1] == 1


def test_stars_are_exported_and_the_better_of_two_tablets_is_kept():
    ours, theirs = votes(at(1), "yyy"), votes(HeadlessApp(seed=2).start("missions"), "nyyy")
    theirs.tap("missions", 2)
    theirs.tap("start")
    ours_alone = export(ours)
    take(ours, export(votes(theirs, "nnyy")))
    assert on_map(ours)[0][:3] == on_map(take(theirs, ours_alone))[0][:3] == (3, 1, 0)
    assert wins(ours) == {}


def test_deleting_a_past_mission_says_what_goes_with_it():
    app = votes(HeadlessApp().start("missions"), "yyy")
    for pattern in ("nyyy", "nnyyy"):
        app.tap("rematch")
        votes(app, pattern)
    told = []
    go(app, "home")
    for stars in (1, 3, 2):
        app.tap("delete", next(each.id for each in past_games(app) if each.record[1] == stars))
        told.append(re.search(r"2026-12-25\. (.*)This cannot", text(app))[1])
        app.tap("agree")
    assert told == [
        "",
        "Mission 1 goes back to 2 stars. ",
        "Mission 1 is left with no stars. Missions from 2 on are locked again. ",
    ]
    assert on_map(app)[:2] == ((0,) * 12, 1)


def test_it_waits_beside_a_game_of_first_contact_and_asks_before_it_is_replaced():
    app = votes(at(2), "n")
    log = app.match.log
    go(app, "home").start("first_contact")
    go(app, "missions").tap("mission", 1)
    app.tap("start")
    assert app.screen == "restart"
    app.tap("resume-game", "missions")
    assert app.match.log == log
    go(app, "missions", 1).tap("start")
    app.tap("start")
    assert (app.match.state.mission, set(app.stores.running.waiting())) == (1, {"missions", "first_contact"})


def test_an_answer_waits_to_be_pinned_where_it_arrives():
    app = until(at(1), "answer")
    app.wait(60_000)
    contact = app.match.state.contact
    sign = contact.history[-1].sign
    app.tap("pin", f"{sign}:{contact.signs[sign].trait}")
    app.wait(60_000)
    assert (app.match.state.contact.phase, len(app.match.state.contact.notes[0])) == ("message", 1)
    app.tap("continue")
    app.wait(1000)
    assert app.match.state.contact.phase == "vote"


@pytest.mark.parametrize("mission", NUMBERS)
def test_the_terms_are_in_sight_in_every_turn_and_spectators_see_them_too(mission):
    app = at(mission)
    terms = app.match.state.terms
    for _ in range(3):
        state = app.match.state
        for page in (app.html, spectator_page(app.model(public=True), "en").html):
            assert f"Delivered: {state.delivered} of {terms.goal}" in page
            left, rounds = state.questions_left, terms.rounds - state.contact.round + 1
            assert (f"{left} question" if terms.message_first else f"{rounds} rounds left") in page
            assert (twist(mission).name if terms.fields == 1 else "of 3") in page
        app.play(1)


def test_the_mystery_symbol_is_marked():
    app = at(6)
    state = app.match.state
    assert state.contact.signs[app.model().view.mystery].trait == state.riddle
    assert app.html.count("mystery-mark") == 1


def test_the_end_tells_what_the_mystery_symbol_meant():
    app = votes(at(6), "yyyy")
    meaning = deck.trait_name(app.match.state.riddle, "en")
    assert re.search(f"The mystery symbol: ?{meaning}", text(app))


def test_an_answer_says_when_the_cards_share_several_traits():
    app = at(1)
    contact = app.match.state.contact
    unknown = set(contact.deal.language) - set(contact.deal.given)
    clear = [{t for t in unknown if deck.labels(card).get(t) == deck.CLEARLY} for card in contact.deal.field]
    app.tap("cell", max(range(25), key=lambda cell: len(clear[cell])))
    app.tap("confirm")
    app.wait(1000)
    assert "They share more than one trait." in text(app)


def test_each_mission_has_a_twist_of_its_own():
    assert len({twist(mission).name for mission in NUMBERS}) == 12


@pytest.mark.parametrize("mission", [5, 12])
def test_a_replay_steps_through_every_turn_from_every_seat(mission):
    app = go(at(mission).play(), "archive")
    app.tap("watch")
    for seat in ("None", "0", "1"):
        app.send("viewpoint", content=seat)
        for step in range(app.shell.place.replay.last_step + 1):
            app.send("step", step)
            assert re.search('data-replayed="(table|final)"', app.html)
    assert "What the messages meant" in app.html


@pytest.mark.parametrize(
    ("mission", "bots"), [(1, ["The guest"]), (5, ["The earthling"]), (9, ["The guest", "The cousin"])]
)
def test_a_replay_calls_the_bots_what_the_story_does(mission, bots):
    app = go(host(votes(at(mission), "n"), "end:"), "archive")
    app.tap("watch")
    assert re.findall("<option.*?>(.*?)</option>", app.html) == ["As the table saw it", *bots]


def test_the_picture_to_share_has_the_stars_and_what_was_delivered():
    app = votes(at(1), "ynyy")
    app.wait(2000)
    contact = app.match.state.contact
    delivered = [contact.deal.field[cell] for cell in contact.markers]
    picture = result_picture(app.page.result)
    emblem, *cards = (each.name for each in picture.pictures)
    assert ("share", "") in app.controls()
    assert (emblem, sorted(cards)) == ("tent", sorted(delivered))
    assert [each.text for each in picture.texts[:2]] == [
        "The Landing",
        "First Contact · Mission 1 · Delivered: 3 of 3",
    ]
    assert re.findall('<path [^>]*fill="(.*?)"', picture.drawing) == ["#ffc857", "#ffc857", "#ffffff1f"]


def test_the_traits_that_are_left_to_find_are_listed_only_while_asking():
    app = at(1)
    assert "yet to find" in app.html
    contact = until(app, "vote").match.state.contact
    assert "yet to find" not in app.html
    app.tap("cell", contact.meant[-1])
    app.tap("confirm")
    assert ("Delivered!" in app.html, "yet to find" in app.html) == (True, False)


def test_the_menu_ends_a_mission_and_offers_nothing_about_seats():
    app = go(until(at(1), "vote"), "menu")
    assert [arg for action, arg in app.controls() if action == "ask"] == ["end:"]
    app.tap("back")
    assert "ended from the menu" in host(app, "end:").html


@pytest.mark.parametrize(("mission", "retuned_as"), [(1, 5), (5, 1), (1, 9), (9, 1), (9, 5), (5, 9)])
def test_retuning_a_mission_to_other_sides_changes_no_save(mission, retuned_as, monkeypatch):
    app = HeadlessApp()
    app.stores.past.add(Result("won-1", "missions", "2026-12-24", record=("11", 3)))
    app.send("missions", str(mission))
    app.tap("start")
    text, state = app.stores.running.text("missions"), app.match.state
    ended = simulate.play_out(app.match, Random(1))
    monkeypatch.setattr(
        game, "MISSIONS", (*MISSIONS[: mission - 1], MISSIONS[retuned_as - 1], *MISSIONS[mission:])
    )
    assert saves.read(text).match.state == state
    assert Match.must_begin(ended.game, ended.players, ended.options).replay(ended.log).state == ended.state
    app.reload()
    app.play().tap("rematch")
    assert app.match.state.terms == MISSIONS[retuned_as - 1]


def test_a_symbol_of_the_message_takes_the_stage_and_lights_its_cards():
    app = ask(at(2), lambda reply: reply.said)
    app.tap("continue")
    (sign,) = app.model().view.new
    assert "Notes: 1 to do" in text(app)
    app.tap("sign", sign)
    assert ("What does this symbol mean?" in text(app), app.html.count("highlighted")) == (True, 2)
    app.tap("pin", f"{sign}:{app.match.state.contact.signs[sign].trait}")
    assert "Notes: 1 to do" not in text(app)


def test_under_a_not_the_symbols_own_cards_are_crossed_out():
    view = GAME.view(dealt_by_version_3(4).state, None)
    with rendering(language="en"):
        notes = notes_of(view, Draft())
        plain, negated = (html(notes.symbol(Mark(2, negated), 8)) for negated in (False, True))
    assert ("not these" in plain, "not these" in negated) == (False, True)


@pytest.mark.parametrize(("mission", "shown"), [(9, True), (10, False)])
def test_under_old_terms_lights_out_hides_the_evidence_in_a_vote_only(mission, shown):
    match = dealt_by_version_3(mission)
    assert any(each.fits for each in GAME.view(match.state, None).evidence)
    assert any(each.fits for each in GAME.view(playing.until(match, "vote").state, None).evidence) == shown


def test_losing_a_mission_twice_opens_the_next():
    app = votes(at(2), "nnn")
    assert on_map(app)[1] == 2
    app.tap("start")
    assert on_map(votes(app, "nnn"))[1:] == (3, 3)


def test_the_result_names_the_party_who_played():
    app = go(HeadlessApp(), "setup", "first_contact")
    app.tap("rename", 1, "Vera")
    app.tap("person", 3)
    app.tap("rest", 3)
    votes(go(app, "home").start("missions"), "yyy")
    assert [name for _, name in app.stores.past.results[-1].seats[0].people] == ["Fox", "Vera", "Panda"]
    assert "Fox, Vera, Panda" in text(app)
    app.tap("rematch")
    assert app.match.players[0].names == ("Fox", "Vera", "Panda")
    assert "Vera" in text(go(app, "archive"))


def test_the_childrens_deck_can_be_chosen_from_the_map_and_its_save_opens():
    app = go(HeadlessApp(), "missions")
    app.tap("setup")
    assert [arg for action, arg in app.controls() if action == "word-list"] == ["", "theme:children"]
    for tap in (("word-list", "theme:children"), ("start",), ("start",)):
        app.tap(*tap)
    app.reload()
    assert set(app.match.state.contact.deal.field) <= set(deck.theme_cards("theme:children"))
    assert saves.read(app.stores.running.text("missions")).header.word_list == "theme:children"


def test_the_second_mission_teaches_by_playing():
    app = at(2)
    (sign,) = app.model().view.new
    assert deck.card_name(app.model().view.evidence[sign].picture, "en") in text(app)
    for _ in range(8):
        if not (suggested := re.search("“(.*?)”.* Ask about two cards", text(app))):
            break
        view = app.model().view
        trait = next(each for each in view.contact.traits if deck.trait_name(each, "en") == suggested[1])
        fitting = [cell for cell in view.in_play if deck.labels(view.contact.field[cell]).get(trait) == 2]
        for cell in app.rng.sample(fitting, 2):
            app.tap("cell", cell)
        app.tap("confirm")
        app.tap("continue")
    assert app.match.state.spent
    assert re.search("Now you can tell|What do all its cards share", text(app))


def test_one_card_is_brought_and_several_are_asked_about():
    app, labels = at(10), []
    for cell in range(3):
        app.tap("cell", cell)
        labels.append(re.search('data-action="confirm".*?<span>([^<]*)</span></button>', app.html)[1])
        labels.append(("confirm", "") in app.controls())
    assert labels == ["Bring it", True, "Ask", False, "Ask", True]


def test_the_screen_says_not_all_of_these_and_strikes_out_a_wrong_card():
    app = ask(at(3), lambda reply: reply.not_said and not reply.said)
    assert "shakes its head" in text(app)
    app.tap("continue")
    assert "not all of these" in text(app)
    bring(app, right=False).tap("continue")
    assert (app.html.count(" struck"), "Wrong cards: 1 of 3" in app.html) == (1, True)


def test_each_mission_has_a_backdrop_of_its_own():
    found = {
        re.search('--zenith:.*?class="scenery".*?</span></span>', at(n).html, re.DOTALL)[0][:60]
        for n in NUMBERS
    }
    assert len(found) == 12


def test_a_first_answer_is_not_called_one_that_was_had_before():
    match = dealt_by_version_3(2)
    example = match.log[0].examples[0]
    match = playing.play(playing.play(match, Ask, example.cells), Answer, example.trait)
    view = GAME.view(match.state, None)
    with rendering(language="en"):
        assert "before" not in questions.answered(view, view.latest).prompt


def test_the_last_opened_vote_still_shows_the_peoples_notes():
    app = until(votes(at(3), "yy"), "question")
    view, signs = app.model().view, app.match.state.contact.signs
    sign = view.new[0]
    false = next(each for each in view.contact.traits if each not in [sign.trait for sign in signs])
    app.tap("sign", sign)
    app.tap("pin", f"{sign}:{false}")
    bring(app, right=True)
    assert app.screen == "table"
    assert (f"pic-trait-{false}" in app.html, f"pic-trait-{signs[sign].trait}" in app.html) == (True, False)


def test_the_last_missions_briefing_says_two_from_each_and_its_header_keeps_the_field_of_the_vote():
    app = until(votes(at(12), "y"), "question")
    assert "Field 1 of 3" in text(bring(app, right=True))
    app.tap("continue")
    app.wait(1000)
    assert "Field 2 of 3" in text(app)
    assert "2 items from each" in text(go(app, "missions", 12))


def test_the_letter_is_read_with_the_notes_before_it_is_translated():
    app = until(votes(at(12), "yyyyy"), "question")
    bring(app, right=True).tap("continue")
    signs, letter = app.match.state.contact.signs, app.model().view.letter
    words = [f"“{deck.trait_name(signs[sign].trait, 'en')}”" for sign in letter]
    assert not any(word in text(app) for word in words)
    for sign in letter:
        app.tap("sign", sign)
        app.tap("pin", f"{sign}:{signs[sign].trait}")
    app.tap("done")
    assert all(word in text(app) for word in words)
    assert "You understood every word" in text(app)


@pytest.mark.parametrize(("right", "title"), [(True, "Delivered!"), (False, "Not that one")])
def test_a_card_that_is_brought_after_a_question_is_staged_in_place_of_the_answer(right, title):
    app = ask(at(3), lambda reply: reply.said)
    app.tap("continue")
    assert (title in text(bring(app, right=right)), "nods" in text(app)) == (True, False)


def test_the_question_that_costs_a_star_says_so_before_it_is_asked():
    app = at(9)
    terms, warned = app.match.state.terms, []
    free = next(n for n in range(terms.allowance) if terms.stars(0, n + 1) < terms.stars(0, n))
    assert f"{free} more questions cost no star" in text(app)
    for _ in range(free + 2):
        for cell in question(app.match, lambda reply: not reply.is_shrug):
            app.tap("cell", cell)
        warned.append("This question costs a star" in text(app))
        app.tap("confirm")
        app.tap("continue")
    assert warned == [*[False] * free, True, False]


def outlined(app):
    return re.findall(r'class="[^"]*highlighted[^>]*data-place="(..)"', app.html)


def test_the_screen_names_the_card_that_the_cousin_will_hold_and_then_asks_for_it():
    app = at(9)
    last, first = question(app.match, lambda reply: not reply.is_shrug)
    name = deck.card_name(app.match.state.cards[last], "en")
    for cell in (first, last):
        app.tap("cell", cell)
    assert f"will hold “{name}”" in text(app)
    app.tap("confirm")
    app.tap("continue")
    assert f"or ask with “{name}”" in text(app)
    assert outlined(app) == [f"{'ABCDE'[last % 5]}{last // 5 + 1}"]
    for cell in [cell for cell in range(25) if cell != last][:2]:
        app.tap("cell", cell)
    app.send("confirm")
    assert (f"holds “{name}”" in text(app), len(app.match.state.replies)) == (True, 1)


def test_before_a_lesson_the_alien_sees_what_it_could_be_taken_for():
    app = at(5)
    app.wait(2000)
    contact, deal = app.match.state.contact, app.match.state.contact.deal
    fitting = {
        trait: [deck.labels(deal.field[cell]).get(trait) == deck.CLEARLY for cell in contact.question]
        for trait in deal.language
    }
    assert {arg for action, arg in app.controls() if action == "trait"} == {
        t for t in fitting if any(fitting[t])
    }
    new = {trait: fits for trait, fits in fitting.items() if any(fits) and trait not in deal.given}
    warned = {}
    for trait in new:
        app.tap("trait", trait)
        warned[trait] = "may take it for" in text(app)
    assert warned == {trait: list(new.values()).count(fits) > 1 for trait, fits in new.items()}
    assert set(warned.values()) == {True, False}


def test_the_alien_is_told_when_another_need_came_and_a_guessed_symbol_gets_no_eye():
    app = until(at(5), "message")
    contact, eyes = app.match.state.contact, app.html.count("trait-choice seen")
    meant, other, *_ = contact.wanted(contact.mover)
    untaught = next(each for each in contact.deal.language if each not in [s.trait for s in contact.signs])
    app.tablet.play(Send(contact.key, (Word(untaught),), meant))
    app.tablet.play(Vote(app.match.turn.key, other))
    assert f"You asked for “{deck.card_name(contact.deal.field[meant], 'en')}”" in last_vote(app).prompt
    assert app.html.count("trait-choice seen") == eyes > 0


@pytest.mark.parametrize(("mission", "misses"), [(1, 3), (3, 3), (5, 2)])
def test_each_wrong_card_gets_another_remark(mission, misses):
    app = at(mission)
    remarks = {
        re.search('class="tried-out">(.*?)<', last_vote(votes(app, "n")).main)[1] for _ in range(misses)
    }
    assert len(remarks) == misses


def test_the_end_lists_the_messages_in_their_order():
    app = votes(at(1), "ynyny")
    app.wait(2000)
    listed = re.search('class="meant-list">(.*?)</section>', app.html, re.DOTALL)[1]
    rows = re.findall('<li( class="missed")?><(?:svg|span)[^>]*class="icon', listed)
    assert [bool(missed) for missed in rows] == [False, True, False, True, False]


def test_a_days_signal_opens_with_both_its_twists():
    app = HeadlessApp().start("daily")
    twists = new_twists(app.match.state.terms, is_daily=True)
    assert [each.text in text(app) for each in twists] == [True, True]


def test_the_end_counts_only_the_notes_that_were_made():
    app = at(2)
    sign = app.model().view.new[0]
    app.tap("sign", sign)
    app.tap("pin", f"{sign}:{app.match.state.contact.signs[sign].trait}")
    assert "Right notes: 1 of 1" in text(votes(app, "yy"))
    assert "Right notes" not in text(votes(at(2), "yy"))


def test_a_loss_says_what_else_opens_the_next_mission():
    assert "Two losses also open" in text(votes(at(2), "nnn"))
    assert "Two losses also open" not in text(votes(at(12), "nnn"))


def test_the_guest_does_not_nod_when_one_of_two_symbols_fails():
    app = ask(at(3), lambda reply: reply.said and reply.not_said)
    assert ("Yes and no" in text(app), "nods" in text(app)) == (True, False)


def test_a_mission_ended_before_its_first_move_says_that_it_is_no_loss():
    for pattern, is_loss in (("", False), ("n", True)):
        app = votes(at(3), pattern)
        for tap in (("menu",), ("ask", "end:"), ("agree",)):
            app.tap(*tap)
        assert ("not counted as a loss" in text(app), len(app.stores.past.results)) == (
            not is_loss,
            1 + is_loss,
        )


def test_tears_are_told_and_their_cards_stay_by_the_mystery_symbol():
    app = ask(at(6), lambda reply: reply.tears)
    assert ("bursts into tears" in text(app), "shrugs" in text(app)) == (True, False)
    app.tap("continue")
    assert "some of these" in text(app)


def test_in_the_warehouse_the_answer_about_each_pair_is_shown():
    app = at(7)
    for cell in (0, 1, 2):
        app.tap("cell", cell)
    assert "three pairs" in text(app)
    app.tap("confirm")
    (shown,) = re.findall('class="several-answers".*?</ul>', app.html)
    assert (shown.count("<li"), len(app.match.state.replies)) == (3, 3)


def test_the_phrase_book_stands_by_both_symbols_and_the_prompt_says_how_far_to_trust_it():
    app = at(8)
    said = [deck.trait_name(entry, "en") for entry in app.match.state.requests[0].entries]
    assert re.search(".*".join(f"The phrase book says: ?{each}" for each in said), text(app))
    assert "only one of the two rightly" in text(app)


def test_a_question_in_the_dark_hides_the_fields_cards_until_a_match_is_struck():
    app = at(10)
    assert text(app).count(", in the dark") == 0
    ask(app, lambda reply: reply.said).tap("continue")
    contact = app.match.state.contact
    unasked = set(contact.cells) - set(app.match.state.unseen[0].cells)
    field = app.html.split("contact-field")[1].split("contact-side")[0]
    assert text(app).count(", in the dark") == 25
    assert not any(f"pic-{contact.deal.field[cell]}" in field for cell in unasked)
    app.tap("confirm")
    assert all(f"pic-{contact.deal.field[cell]}" in app.html for cell in unasked)


def test_in_the_dark_the_last_match_says_that_no_question_can_follow_it():
    app, warned = at(10), []
    for _ in range(MISSIONS[9].matches):
        ask(app, lambda reply: reply.not_said).tap("continue")
        warned.append("the last match" in text(app))
        app.tap("confirm")
        app.tap("continue")
    assert warned == [*[False] * (MISSIONS[9].matches - 1), True]


@pytest.mark.parametrize(("mission", "losing"), [(1, 6), (3, 3), (5, 2)])
def test_wrong_cards_are_counted_against_the_number_that_loses(mission, losing):
    assert f"Wrong cards: 1 of {losing}" in votes(at(mission), "n").html


def test_in_the_dark_a_second_tap_on_ask_strikes_no_match():
    app = ask(at(10), lambda reply: reply.said)
    assert ("too dark" in text(app), ("confirm", "") in app.controls()) == (True, False)
    app.tap("continue")
    assert ("Strike a match" in text(app), "fits them all" in text(app)) == (True, False)
    app.tap("confirm")
    assert ("4 matches" in text(app), "fits them all" in text(app)) == (True, True)


def test_a_symbol_that_was_sent_in_the_telegram_cannot_be_tapped_again():
    app = until(votes(at(11), "y"), "message")
    used_up = app.model().view.used_up
    assert used_up
    assert not {("trait", trait) for trait in used_up} & set(app.controls())
    app.send("trait", used_up[0])
    assert not app.model().draft.words


def test_the_second_loss_says_that_the_next_mission_is_open_and_leads_to_it():
    app = votes(at(2), "nnn")
    app.wait(2000)
    assert ("missions", "3") not in app.controls()
    app.tap("rematch")
    votes(app, "nnn").wait(2000)
    assert ("the next mission is open" in text(app), ("missions", "3") in app.controls()) == (True, True)


def test_a_party_of_more_than_seven_is_named_whole():
    app = go(HeadlessApp(), "setup", "pulse_trail")
    while len(app.party.people) < 12:
        app.tap("add")
    votes(go(app, "home").start("missions"), "yyy").reload()
    assert len(app.stores.past.results[-1].seats[0].people) == 12


def test_the_lesson_drops_a_guess_that_an_answer_has_ruled_out():
    app = at(2)
    view, meant = app.model().view, app.match.state.requests[0].words[-1].trait
    named = re.findall("“(.*?)”", re.search("the new symbol: (.*?) Ask about", text(app))[1])
    wrong = next(
        each for each in view.contact.traits if each != meant and deck.trait_name(each, "en") in named
    )
    fitting = {cell for cell in view.in_play if deck.labels(view.contact.field[cell]).get(wrong) == 2}
    ask(app, lambda reply: reply.not_said and fitting >= set(reply.cells)).tap("continue")
    assert f"“{deck.trait_name(wrong, 'en')}”" not in text(app)


def test_a_symbol_that_comes_again_with_no_note_is_said_to_get_no_answer():
    app, told = at(12), []
    given = app.match.state.contact.deal.given
    for request in app.match.state.requests[1:]:
        until(votes(app, "y"), "question")
        is_again = any(word.trait not in (*given, *request.new) for word in request.words)
        assert ("answers only about new ones" in text(app)) == is_again
        assert ("may come back on a later field" in text(app)) == (request.cell < 25)
        told.append(is_again)
    assert any(told)
