"""The preview of a word list: the host sees every cell, and decides."""

import html
import re

import pytest

from app.tablets import export, go, take
from signaltable.deck.opinions import opinion_ids
from signaltable.ui.cards import tile
from tools.headless import HeadlessApp, with_setup

ANIMALS = ("otter", "heron", "mole", "newt", "stoat", "wren", "hare", "vole", "toad", "lynx", "elk", "yak")
FOOD = ("toast", "plum", "rice")
SHEET = "Animals,Food\n" + "\n".join(map(",".join, zip(ANIMALS, FOOD + ("",) * 9, strict=True)))


def text_of(markup):
    return html.unescape(re.sub("<[^>]*>", "", markup))


def cells(app):
    """By its text, each tappable cell's argument and whether it is lit."""
    found = re.findall(r'"list-cell" data-arg="(\d+)" aria-pressed="(\w+)".*?<bdi>(.*?)</bdi>', app.html)
    return {html.unescape(text): (arg, lit == "true") for arg, lit, text in found}


def lit(app):
    return tuple(text for text, (_, is_lit) in cells(app).items() if is_lit)


def switch(app, text):
    app.tap("list-cell", cells(app)[text][0])


def pasted(text):
    app = go(HeadlessApp(), "words")
    app.tap("list-text", content=text)
    return app


def saved(app):
    app.tap("keep-list")
    return app.stores.word_lists.lists[-1].words


def test_a_tap_switches_a_column_the_heading_row_or_a_cell():
    app = pasted(SHEET)
    assert (lit(app), set(cells(app))) == ((), {"Animals", "Food", *ANIMALS, *FOOD})
    assert "keep-list" not in dict(app.controls())
    app.tap("list-part", 0)
    assert lit(app) == ANIMALS
    assert "12 words; 5 cells left out" in text_of(app.html)
    app.tap("list-heading")
    assert lit(app) == ("Animals", *ANIMALS)
    app.tap("list-heading")
    switch(app, "plum")
    switch(app, "otter")
    assert saved(app) == ("heron", "plum", *ANIMALS[2:])


def test_a_tap_switches_a_group_or_brings_a_title_back():
    app = pasted("[Animals]\n" + "\n".join(ANIMALS) + "\n[Food]\n" + "\n".join(FOOD))
    assert lit(app) == ANIMALS + FOOD
    app.tap("list-part", 1)
    switch(app, "[Animals]")
    assert saved(app) == ("Animals", *ANIMALS)


def split_at(app):
    return re.findall(r'"list-split" data-arg="(\w+)" aria-pressed="true"', app.html)


def test_the_host_chooses_where_to_split_and_the_choice_outlasts_a_change_to_the_text():
    text = "\n".join((*ANIMALS, "Ready, steady, go"))
    app = pasted(text)
    assert (split_at(app), lit(app)[12:]) == (["lines"], ("Ready, steady, go",))
    assert ("list-split", "semicolons") not in app.controls()
    app.tap("list-split", "commas")
    app.tap("list-text", content=text + "\nowl")
    assert split_at(app) == ["commas"]
    assert saved(app) == (*ANIMALS, "Ready", "steady", "go", "owl")


def test_sorted_titles_keep_their_numbers_when_split_at_lines():
    titles = tuple(f"{word} {n}" for n, word in enumerate(ANIMALS))
    app = pasted("\n".join(titles))
    assert (split_at(app), lit(app)) == (["columns"], ANIMALS)
    app.tap("list-split", "lines")
    assert saved(app) == titles


@pytest.mark.parametrize("typed", ["", "cat, dog"])
def test_a_split_that_is_refused_can_be_taken_back(typed):
    app = pasted(typed)
    app.tap("list-file", content=",".join(f"слово{n}" for n in range(101)).encode("cp1251"))
    app.tap("list-split", "columns")
    assert app.html.count("100 columns") == 1
    app.tap("list-split", "commas")
    assert len(lit(app)) == 101
    assert "Windows-1251" in app.html


def test_json_has_nothing_to_split():
    assert "Split at" not in pasted('["otter", "heron"]').html


def test_a_column_of_pictures_does_not_count_as_left_out():
    app = pasted("\n".join(f"{word};{chr(0x1F400 + n)}" for n, word in enumerate(ANIMALS)))
    assert "left out" not in text_of(app.html)
    assert saved(app)[0] == "🐀 otter"


def test_the_switches_outlast_a_change_to_the_text():
    app = pasted(SHEET)
    app.tap("column", 0)
    switch(app, "otter")
    app.tap("list-text", content=SHEET + "\nowl,")
    assert lit(app) == (*ANIMALS[1:], "owl")


def test_a_word_that_is_left_out_does_not_come_back_as_its_own_repeat():
    app = pasted("\n".join((*ANIMALS, "owl", "otter")))
    assert "otterrepeat" in text_of(app.html)
    switch(app, "otter")
    assert saved(app) == (*ANIMALS[1:], "owl")


def test_a_word_that_is_too_long_is_marked_and_does_not_refuse_the_list():
    app = pasted("\n".join((*ANIMALS[:6], "x" * 31, *ANIMALS[6:])))
    assert "x" * 31 + "too long" in text_of(app.html)
    assert "12 words; 1 cell left out" in text_of(app.html)
    assert saved(app) == ANIMALS


def test_a_long_list_is_shown_by_pages_and_one_tap_finds_what_is_left_out():
    words = [f"word{n}" for n in range(20_000)]
    app = pasted("\n".join((*words[:15_000], "Extras:", *words[15_000:])))
    assert lit(app) == tuple(words[:120])
    app.tap("list-page", 125)
    assert cells(app)["Extras:"][1] is False
    switch(app, "Extras:")
    assert "Too many words" in app.html
    assert "keep-list" not in dict(app.controls())


def test_a_long_text_is_folded_away_except_while_it_is_typed_in():
    text = "\n".join(f"word{n}" for n in range(2000))
    app = pasted(text)
    assert "<textarea" not in app.html
    app.tap("show-text")
    app.tap("list-text", content=text + "\nowl")
    assert text + "\nowl</textarea>" in app.html
    switch(app, "word0")
    assert "<textarea" not in app.html
    assert saved(app) == (*text.split()[1:], "owl")


@pytest.mark.parametrize(("encoding", "is_guess"), [("cp1251", True), ("utf-8", False), ("utf-16", False)])
def test_the_preview_says_how_a_file_was_read_unless_it_is_unicode(encoding, is_guess):
    words = ("выдра", "цапля", "крот", "хорь", "заяц", "мышь", "жаба", "рысь", "лось", "сыч", "уж", "як")
    app = go(HeadlessApp(), "words")
    app.tap("list-file", content="\r\n".join(words).encode(encoding))
    assert lit(app) == words
    assert ("Windows-1251" in app.html, "save the file as UTF-8" in app.html) == (is_guess, is_guess)


def test_a_file_over_typed_words_is_chosen_from_before_the_two_are_joined():
    app = pasted("cat, dog")
    app.tap("list-file", content=SHEET.encode())
    assert ("use-file", "add") not in app.controls()
    app.tap("column", 0)
    app.tap("use-file", "add")
    assert saved(app) == ("cat", "dog", *ANIMALS)


def test_a_saved_list_opens_as_it_was_saved_whatever_its_words_look_like():
    odd = ("Words", "Well, well", "🎲 dice", "1. first", "Animals:", "[x]", "a;b", *ANIMALS[:5])
    app = pasted("\n".join(ANIMALS))
    saved(app)
    (kept,) = app.stores.word_lists.lists
    app.stores.save_word_lists(app.stores.word_lists.with_list(kept.edited(kept.name, odd)))
    app.tap("edit-list", kept.id)
    app.tap("list-text", content="\n".join((*odd, "- owl, fox")))
    assert saved(app) == (*odd, "owl", "fox")


@pytest.mark.parametrize("way", ["back", "escape"])
def test_back_and_escape_ask_before_they_throw_words_away(way):
    app = pasted(SHEET)
    for screen in ("leave-words", "words", "leave-words"):
        app.send(way)
        assert app.screen == screen
        assert screen != "words" or SHEET in app.html
    app.tap("agree")
    assert app.screen == "home"


def test_nothing_is_asked_when_nothing_would_be_lost():
    app = pasted("\n".join(ANIMALS))
    saved(app)
    app.tap("edit-list")
    switch(app, "otter")
    app.tap("back")
    assert app.screen == "leave-words"
    app.tap("back")
    switch(app, "otter")
    app.tap("back")
    assert app.screen == "home"


@pytest.mark.parametrize("game", with_setup())
def test_pictures_are_on_the_cards_after_a_reload_and_on_another_tablet(game):
    words = [f"{word}{letter} {chr(0x1F400 + n)}" for n, word in enumerate(ANIMALS) for letter in "ab"]
    app = pasted("\n".join((*words, "Кошка")))
    saved(app)
    go(app, "home").start(game, ("word-list", app.stores.word_lists.ids[0]))
    app.reload()
    other = go(take(HeadlessApp(seed=2), export(app)), "resume-game", game)
    assert other.stores.word_lists == app.stores.word_lists
    for tablet in (go(app, "resume-game", game), other):
        cards = [card for action in tablet.match.log for card in tablet.match.game.cards(action)]
        cards = [card for card in cards if card not in opinion_ids()]
        assert len(cards) >= 6
        for card in cards:
            picture, _, word = card.removeprefix("word:").rpartition(" ")
            assert (f">{picture}</text>" if picture else "pic-cat") in tablet.html
            assert f">{word}<" in tablet.html


def test_two_words_with_one_picture_have_different_tiles():
    assert text_of(tile("word:🐩 poodle", "A", "mini")) == "🐩A"
    assert text_of(tile("word:🐩 spaniel", "B", "mini")) == "🐩B"
