"""Kept lists of own words: changing them, and playing with them."""

import pytest

from tools.headless import HeadlessApp

GAME = "pulse_trail"
WORDS = tuple(f"word {letter}" for letter in "abcdefghijklmnopqrstuvwxyz")


def keep(app, name, words):
    app.tap("list-name", content=name)
    app.tap("list-text", content=", ".join(words))
    app.tap("keep-list")


def kept(app):
    return {each.name: each.words for each in app.stores.word_lists.lists}


@pytest.fixture
def app():
    """Two lists, of which "Ours" is chosen for the game, and the own-words screen."""
    app = HeadlessApp()
    app.tap("words")
    keep(app, "Ours", WORDS)
    keep(app, "Theirs", WORDS[:12])
    for tap in (("back",), ("setup", GAME), ("word-list", "Ours"), ("back",), ("words",)):
        app.tap(*tap)
    return app


@pytest.mark.parametrize("name", ["Ours", "OURS", "Renamed"])
def test_a_changed_list_takes_the_old_ones_place_and_stays_chosen(app, name):
    app.tap("edit-list", "Ours")
    assert "\n".join(WORDS) in app.html
    keep(app, name, WORDS[1:])
    app.reload()
    assert kept(app) == {"Theirs": WORDS[:12], name: WORDS[1:]}
    assert app.setup(GAME).words == WORDS[1:]


@pytest.mark.parametrize(("field", "text"), [("list-name", "theirs"), ("list-text", "too, few")])
def test_a_change_that_will_not_do_is_not_kept_and_can_be_given_up(app, field, text):
    before = kept(app)
    app.tap("edit-list", "Ours")
    app.tap(field, content=text)
    assert 'role="alert"' in app.html
    app.send("keep-list")
    app.tap("edit-list", "")
    keep(app, "Third", WORDS[2:])
    assert kept(app) == before | {"Third": WORDS[2:]}


def test_opening_a_list_never_loses_words_that_are_being_typed(app):
    app.tap("list-text", content="half a list")
    assert [action for action, _ in app.controls() if action == "edit-list"] == []


def test_pulse_trails_bots_play_with_own_words(app):
    for tap in (("back",), ("setup", GAME), ("add", "bot"), ("start",)):
        app.tap(*tap)
    while app.screen != "reveal":
        if app.model().status.bot:
            app.wait(1000)
        else:
            app.play(1)
    (round_,) = app.match.state.past
    assert round_.operator == 4 or round_.attempts_of(4)[0].route
    assert "word " in app.html


def test_first_contact_says_why_its_bots_do_not(app):
    for tap in (("back",), ("setup", "first_contact"), ("word-list", "Ours")):
        app.tap(*tap)
    assert ("add", "bot") not in app.controls()
    assert "they do not play with own words" in app.html
