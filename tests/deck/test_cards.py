import re

import pytest

from signaltable import deck
from signaltable.deck.sheets import name_in, sheet

SPELLING = {"en": "[a-z]{1,12}( [a-z]{1,12})?", "ru": "[а-яё]{1,12}( [а-яё]{1,12})?"}


def test_the_deck_has_at_least_250_cards_each_with_a_picture():
    assert len(deck.card_ids()) >= 250
    assert all(deck.has_picture(card) for card in deck.card_ids())


@pytest.mark.parametrize("language", SPELLING)
def test_names_are_short_lower_case_and_unique(language):
    names = [deck.card_name(card, language) for card in deck.card_ids()]
    names += [deck.trait_name(trait, language) for trait in deck.trait_ids()]
    odd = [name for name in names if not re.fullmatch(SPELLING[language], name) or len(name) > 12]
    assert set(odd) == {deck.card_name(card, language) for card in ("ufo", "santa")}  # written with capitals
    assert len(set(names)) == len(names)


def test_every_card_and_trait_has_a_picture_of_its_own():
    pictures = deck.pictures()
    assert list(pictures) == [*deck.card_ids(), *(f"trait-{trait}" for trait in deck.trait_ids())]
    assert len(set(pictures.values())) == len(pictures)
    assert pictures["sheep"] == "ewe"


def test_an_unknown_language_falls_back_to_english():
    assert [deck.card_name("sheep", code) for code in ("ru", "xx", "picture")] == ["овца", "sheep", "sheep"]
    assert [deck.trait_name("costly", code) for code in ("ru", "xx")] == ["дорогое", "expensive"]


def test_a_new_column_is_a_new_language():
    rows = {"sheep": {**sheet("cards")["sheep"], "de": "schaf"}}
    assert name_in(rows, "sheep", "de") == "schaf"


@pytest.mark.parametrize("text", ["sheep", "Новый год", "word:play"])
def test_an_own_word_is_its_text_with_no_picture_or_labels(text):
    card = deck.word_card(text)
    assert (deck.card_name(card, "ru"), deck.has_picture(card), deck.labels(card)) == (text, False, {})


def test_an_id_from_an_old_save_is_its_own_name():
    assert (deck.card_name("dodo", "ru"), deck.has_picture("dodo"), deck.labels("dodo")) == (
        "dodo",
        False,
        {},
    )
    assert deck.trait_name("purple", "ru") == "purple"


def test_naming_cards_reads_only_the_file_of_cards():
    sheet.cache_clear()
    deck.card_name(deck.card_ids()[0], "ru")
    assert sheet.cache_info().currsize == 1
