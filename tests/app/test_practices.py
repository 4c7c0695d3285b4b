"""The practices, played with right moves and with wrong ones."""

import html
import re
from random import Random

import pytest

from signaltable import games
from signaltable.games.first_contact.lessons import FIELD
from tools.headless import HeadlessApp

PULSE, CONTACT = "pulse_trail", "first_contact"
KEY, ROCKET, LEMON, GUITAR, BALLOON, MERMAID = range(6)
ROUTE = (MERMAID, GUITAR, KEY, ROCKET)
WAITING = ("continue", "pass", "reveal", "open", "lift", "resume", "practise")


class Pupil(HeadlessApp):
    """With `reloading`, the page is reloaded after every choice."""

    def __init__(self, game, reloading=False):
        super().__init__()
        self.reloading, self.heard, self.taps = reloading, [], 0
        self.tap("practise", game)

    @property
    def said(self):
        found = re.search(r'class="[^"]*coach.*?</(?:p|div|aside)>', self.html)
        return html.unescape(re.sub("^[^>]*>|<[^>]*>", "", found[0])) if found else ""

    def tap(self, action, arg=None):
        super().tap(action, arg)
        self.taps += 1
        if self.reloading and self.in_match and action not in ("resume", "continue", "lift"):
            self.reload()
            self.settle()
            if ("lift", "") in self.controls() and action != "confirm":
                super().tap("lift")

    def until(self, *actions):
        """Go on, with no choice made, until one of these is offered."""
        for _ in range(200):
            self.settle()
            offered = {action for action, _ in self.controls()}
            if self.said and self.heard[-1:] != [self.said]:
                self.heard.append(self.said)
            if self.screen == "practised" or (offered & set(actions) and "continue" not in offered):
                return self
            tap = next((action for action in WAITING if action in offered), None)
            self.tap(tap) if tap else self.wait(500)
        raise AssertionError(f"stuck on {self.screen}")

    def arrange(self, *route):
        for card in (*self.until("card").model().draft.cards, *route):
            self.tap("card", card)
        return self

    def pick(self, *cards):
        for card in cards:
            self.until("cell").tap("cell", FIELD.index(card))
        return self

    def say(self, *traits):
        for trait in traits:
            self.until("trait").tap("trait", trait)
        return self

    def note(self, trait):
        self.until("sign").tap("sign", 3)
        self.tap("pin", f"3:{trait}")
        return self

    def confirm(self):
        self.until("confirm").tap("confirm")
        return self

    def hears(self, text):
        return any(text in each for each in self.heard)


def pulse_trail(pupil):
    pupil.arrange(MERMAID, KEY, LEMON, ROCKET).confirm().arrange(*ROUTE).confirm()
    while pupil.until("packet", "card").screen != "practised":
        if pupil.screen == "operator":
            pupil.tap("packet", 1)
        else:
            pupil.arrange(KEY, ROCKET, LEMON, GUITAR)
        pupil.confirm()
    return pupil


def as_alien(pupil):
    return pupil.pick("dog", "horse", "pig").confirm().note("animal").pick("eagle").confirm().until("trait")


def first_contact(pupil):
    return as_alien(pupil).say("food").confirm().say("food", "cold").confirm().until()


@pytest.mark.parametrize(("game", "script"), [(PULSE, pulse_trail), (CONTACT, first_contact)])
def test_a_practice_counts_its_steps_takes_under_three_minutes_and_touches_no_real_game(game, script):
    pupil = Pupil(game)
    assert ("Step 1 of 5" in pupil.html, "Round 1" in pupil.html) == (True, False)
    script(pupil)
    words = sum(len(each.split()) for each in pupil.heard)
    assert pupil.time / 1000 + 1.5 * pupil.taps + words / 3 < 180  # reading 180 words a minute
    assert (pupil.screen, pupil.stores.running.waiting(), tuple(pupil.stores.past.results)) == (
        "practised",
        {},
        (),
    )


@pytest.mark.parametrize(("game", "script"), [(PULSE, pulse_trail), (CONTACT, first_contact)])
def test_a_practice_survives_a_reload_after_every_choice(game, script):
    assert script(Pupil(game, reloading=True)).screen == "practised"


@pytest.mark.parametrize("game", games.main_games())
def test_whatever_is_tapped_the_coach_has_something_to_say(game):
    pupil, rng = Pupil(game), Random(1)
    leaving = {"home", "menu", "rules", "language", "hints", "theme", "tab", "hold", "sound"}
    for _ in range(400):
        if pupil.screen in ("lesson", "practised"):
            pupil.send("practise", game)
        pupil.wait(1000)
        assert pupil.said or not pupil.in_match
        if offered := [each for each in pupil.controls() if each[0] not in leaving and pupil.in_match]:
            action = rng.choice(sorted({action for action, _ in offered}))
            pupil.send(*rng.choice([each for each in offered if each[0] == action]))


def test_the_coach_names_the_clue_that_an_attempt_breaks_before_and_after_it_is_made():
    pupil = Pupil(PULSE).arrange(KEY, MERMAID, LEMON, ROCKET)
    assert "breaks the clue “Mermaid must be first”" in pupil.said
    assert "broke the clue “Mermaid must be first”" in pupil.confirm().said


def test_the_second_pulse_leaves_one_route_and_the_coach_says_so():
    pupil = Pupil(PULSE).arrange(MERMAID, KEY, LEMON, ROCKET)
    assert "so do other routes" in pupil.said
    assert "No other route fits" in pupil.confirm().arrange(*ROUTE).said
    assert "Solved by logic" in pupil.confirm().said


def test_the_operator_hears_whether_a_stronger_set_is_on_offer():
    pupil = Pupil(PULSE).arrange(MERMAID, KEY, LEMON, ROCKET).confirm().arrange(*ROUTE).confirm()
    while pupil.until("packet", "card").screen != "operator":
        pupil.arrange(KEY, ROCKET, LEMON, GUITAR).confirm()
    pupil.tap("packet", 0)
    assert "Another set leaves fewer" in pupil.said
    pupil.tap("packet", 1)
    assert "No set is stronger" in pupil.said


def test_a_blurred_question_is_explained_and_asked_again():
    pupil = Pupil(CONTACT).pick("dog", "hammer")
    assert "“hammer” is the odd one out" in pupil.said
    pupil.confirm().wait(2000)
    assert "With “hammer” in the question" in pupil.said
    assert ("Try again" in pupil.html, "Up next" in pupil.html) == (True, False)
    assert pupil.until("cell").match.state.history == ()


def test_a_wrong_note_and_a_wrong_vote_are_explained_and_can_be_tried_again():
    pupil = Pupil(CONTACT).pick("dog", "horse", "pig").confirm()
    assert "“dog”, which is hardly “metal”" in pupil.note("metal").said
    pupil.tap("undo")
    assert "Decoded!" in pupil.note("animal").said
    assert "“helicopter” is not like the cards" in pupil.pick("helicopter").confirm().said
    assert "the second symbol means “flying”" in pupil.pick("dog").confirm().said
    assert "You learnt a word and used it" in pupil.pick("eagle").confirm().said


def test_the_alien_hears_why_an_answer_or_a_message_fails():
    pupil = as_alien(Pupil(CONTACT))
    assert "really “round”" in pupil.say("round").said
    assert "really “round”" in pupil.confirm().said
    pupil.say("food").confirm()
    assert "has not learnt the symbol for “sweet”" in pupil.say("sweet").said
    pupil.tap("remove", 0)
    assert "Add a symbol" in pupil.say("cold").said
    assert pupil.confirm().until("trait").hears("Try again")
    assert pupil.say("food", "cold").confirm().until().hears("thanks to the word that you taught")


def test_a_sound_question_about_another_trait_is_not_called_blurred():
    pupil = Pupil(CONTACT).pick("carrot", "pizza", "cheese")
    assert pupil.said.startswith("That asks for another word")
    pupil.confirm().wait(2000)
    assert pupil.said.startswith("That asks for another word")
    assert pupil.until("cell").match.state.history == ()


def test_the_coach_asks_for_a_bluff_only_until_it_is_in():
    pupil = Pupil(PULSE).arrange(*ROUTE).confirm().until("card")
    assert "Enter any other route" in pupil.said
    assert pupil.arrange(*ROUTE[::-1]).confirm().said.startswith("That was your bluff")
