"""Kept lists of own words: changing them, and playing with them."""

import pytest

from app.tablets import keep, list_id
from tools.headless import HeadlessApp

GAME = "pulse_trail"
WORDS = tuple(f"word {letter}" for letter in "abcdefghijklmnopqrstuvwxyz")


def kept(app):
    return {each.name: each.words for each in app.stores.word_lists.lists}


@pytest.fixture
def app():
    """Two lists, of which "Ours" is chosen for the game, and the own-words screen."""
    app = HeadlessApp()
    app.tap("words")
    keep(app, "Ours", WORDS)
    keep(app, "Theirs", WORDS[:12])
    for tap in (("back",), ("setup", GAME), ("word-list", list_id(app, "Ours")), ("back",), ("words",)):
        app.tap(*tap)
    return app


@pytest.mark.parametrize("name", ["Ours", "OURS", "Renamed"])
def test_a_changed_list_takes_the_old_ones_place_and_stays_chosen(app, name):
    app.tap("edit-list", list_id(app, "Ours"))
    assert "\n".join(WORDS) in app.html
    keep(app, name, WORDS[1:])
    app.reload()
    assert kept(app) == {"Theirs": WORDS[:12], name: WORDS[1:]}
    assert app.setup(GAME).words == WORDS[1:]


@pytest.mark.parametrize(("field", "text"), [("list-name", "theirs"), ("list-text", "too, few")])
def test_a_change_that_will_not_do_is_not_kept_and_can_be_given_up(app, field, text):
    before = kept(app)
    app.tap("edit-list", list_id(app, "Ours"))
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
    for tap in (("back",), ("setup", "first_contact"), ("word-list", list_id(app, "Ours"))):
        app.tap(*tap)
    assert ("add", "bot") not in app.controls()
    assert "they do not play with custom words" in app.html


def test_a_list_whose_edit_was_left_is_not_overwritten_by_the_next_new_one(app):
    app.tap("edit-list", list_id(app, "Ours"))
    for tap in (
        ("back",),
        ("setup", GAME),
        ("words",),
        ("list-file", "", "\n".join(WORDS[3:]).encode()),
        ("keep-list",),
    ):
        app.tap(*tap)
    assert kept(app) == {"Ours": WORDS, "Theirs": WORDS[:12], "My words": WORDS[3:]}


@pytest.mark.parametrize(("answer", "words"), [("", WORDS[:12]), ("replace", WORDS[12:]), ("add", WORDS)])
def test_loading_a_file_over_pasted_words_asks_what_to_keep(app, answer, words):
    app.tap("list-text", content=", ".join(WORDS[:12]))
    app.tap("list-file", content="\n".join(WORDS[12:]).encode())
    assert "14 words" in app.html
    assert "keep-list" not in dict(app.controls())
    app.tap("use-file", answer)
    app.tap("keep-list")
    assert kept(app)["My words"] == words


def test_a_refused_file_leaves_the_pasted_words(app):
    app.tap("list-text", content=", ".join(WORDS))
    app.tap("list-file", content=b"%PDF-1.4")
    assert "not a text file" in app.html
    app.tap("keep-list")
    assert kept(app)["My words"] == WORDS


def test_of_several_columns_the_host_picks_one(app):
    app.tap("list-file", content="\n".join(f"{word};{word}s" for word in WORDS).encode())
    assert "keep-list" not in dict(app.controls())
    app.tap("column", 1)
    app.tap("keep-list")
    assert kept(app)["My words"] == tuple(f"{word}s" for word in WORDS)


def test_twenty_thousand_words_are_kept_and_dealt(app):
    keep(app, "Long", [f"word{n}" for n in range(20_000)])
    app.tap("back")
    app.start(GAME, ("word-list", list_id(app, "Long")))
    assert all(card.startswith("word:word") for card in app.match.state.round.panel)


@pytest.mark.parametrize("change", ["cut short", "deleted", "renamed"])
def test_a_rematch_deals_from_its_own_list_whatever_became_of_it(app, change):
    ours = list_id(app, "Ours")
    app.tap("back")
    app.start("first_contact", ("word-list", ours)).play(3).tap("home")
    app.tap("words")
    if change == "deleted":
        app.tap("forget", ours)
        app.tap("agree")
    else:
        app.tap("edit-list", ours)
        keep(app, "Old", WORDS[:12] if change == "cut short" else WORDS)
    keep(app, "Ours", [f"other {n}x" for n in range(30)])
    app.send("resume-game", "first_contact")
    app.play().tap("rematch", "")
    assert {card.removeprefix("word:") for card in app.match.state.deal.field} < set(WORDS)
