"""Kept lists of own words: changing them, and playing with them."""

import pytest

from table.bench import Bench

GAME = "pulse_trail"
WORDS = tuple(f"word {letter}" for letter in "abcdefghijklmnopqrstuvwxyz")


def keep(bench, name, words):
    bench.tap("list-name", content=name)
    bench.tap("list-text", content=", ".join(words))
    bench.tap("keep-list")


def kept(bench):
    return {each.name: each.words for each in bench.table.memory.word_lists.lists}


@pytest.fixture
def bench():
    """Two lists, of which "Ours" is chosen for the game, and the own-words screen."""
    bench = Bench()
    bench.tap("words")
    keep(bench, "Ours", WORDS)
    keep(bench, "Theirs", WORDS[:12])
    for tap in (("back",), ("setup", GAME), ("word-list", "Ours"), ("back",), ("words",)):
        bench.tap(*tap)
    return bench


@pytest.mark.parametrize("name", ["Ours", "OURS", "Renamed"])
def test_a_changed_list_takes_the_old_ones_place_and_stays_chosen(bench, name):
    bench.tap("edit-list", "Ours")
    assert "\n".join(WORDS) in bench.html
    keep(bench, name, WORDS[1:])
    bench.reload()
    assert kept(bench) == {"Theirs": WORDS[:12], name: WORDS[1:]}
    assert bench.table.lobby(GAME).words == WORDS[1:]


@pytest.mark.parametrize(("field", "text"), [("list-name", "theirs"), ("list-text", "too, few")])
def test_a_change_that_will_not_do_is_not_kept_and_can_be_given_up(bench, field, text):
    before = kept(bench)
    bench.tap("edit-list", "Ours")
    bench.tap(field, content=text)
    assert 'role="alert"' in bench.html
    bench.send("keep-list")
    bench.tap("edit-list", "")
    keep(bench, "Third", WORDS[2:])
    assert kept(bench) == before | {"Third": WORDS[2:]}


def test_opening_a_list_never_loses_words_that_are_being_typed(bench):
    bench.tap("list-text", content="half a list")
    assert [action for action, _ in bench.controls() if action == "edit-list"] == []


def test_pulse_trails_bots_play_with_own_words(bench):
    for tap in (("back",), ("setup", GAME), ("add", "bot"), ("start",)):
        bench.tap(*tap)
    while bench.screen != "reveal":
        if bench.table.stage().baton.bot:
            bench.wait(1000)
        else:
            bench.play(1)
    (round_,) = bench.match.state.past
    assert round_.operator == 4 or round_.attempts_of(4)[0].route
    assert "word " in bench.html


def test_first_contact_says_why_its_bots_do_not(bench):
    for tap in (("back",), ("setup", "first_contact"), ("word-list", "Ours")):
        bench.tap(*tap)
    assert ("add", "bot") not in bench.controls()
    assert "they do not play with own words" in bench.html
