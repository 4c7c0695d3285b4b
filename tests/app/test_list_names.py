"""A word list's name, when the list moves between tablets."""

import pytest

from app.tablets import export, go, keep, take
from tools.headless import HeadlessApp

WORDS = tuple(f"word {letter}" for letter in "abcdefghijklmn")


def lists(app):
    return [(each.name, each.words) for each in app.stores.word_lists.lists]


def change(app, name, words=WORDS):
    go(app, "words").tap("edit-list")
    keep(app, name, words)


@pytest.fixture
def tablets():
    ours, theirs = HeadlessApp(), go(HeadlessApp(seed=2), "words")
    keep(theirs, "Old", WORDS)
    take(ours, export(theirs))
    return ours, theirs


def test_a_new_name_reaches_the_other_tablet_even_if_it_is_an_old_one_again(tablets):
    ours, theirs = tablets
    for before, name in (("Old", "New"), ("New", "Old")):
        change(theirs, name)
        take(ours, export(theirs))
        assert lists(ours) == [(name, WORDS)]
        assert f"Word lists renamed: \u2068{before}\u00a0→ {name}" in ours.html
    take(ours, export(theirs))
    assert "here already" in ours.html


def test_new_words_from_the_file_do_not_undo_a_rename_made_here(tablets):
    ours, theirs = tablets
    change(ours, "Mine")
    change(theirs, "Old", WORDS[1:])
    take(ours, export(theirs))
    take(theirs, export(ours))
    assert lists(ours) == lists(theirs) == [("Mine", WORDS[1:])]


@pytest.mark.parametrize("their_name", ["Old", "Theirs"])
def test_a_name_that_is_not_taken_over_is_reported(tablets, their_name):
    ours, theirs = tablets
    change(ours, "Mine")
    change(theirs, their_name)
    take(ours, export(theirs))
    assert lists(ours) == [("Mine", WORDS)]
    assert f"another name here: \u2068{their_name}\u00a0→ Mine" in ours.html
    assert "here already" not in ours.html
