from random import Random

import pytest

from signaltable import deck, games, simulate
from signaltable.core.card_pool import CardPool
from signaltable.games.first_contact.dealing import describable
from signaltable.ui.language import LANGUAGES


@pytest.mark.parametrize("theme", deck.theme_ids())
def test_a_theme_is_a_part_of_the_deck_with_a_name_in_every_language(theme):
    cards = deck.theme_cards(theme)
    assert set(cards) < set(deck.card_ids())
    assert len(set(cards)) == len(cards) >= 100
    assert len({deck.theme_name(theme, language) for language in LANGUAGES}) == len(LANGUAGES)


def test_any_other_id_gives_the_whole_deck():
    assert deck.theme_cards("") == deck.theme_cards("theme:gone") == deck.card_ids()


def test_the_childrens_deck_has_no_weapons_and_nothing_grim():
    cards = set(deck.theme_cards("theme:children"))
    assert {"cat", "ball", "ice-cream"} <= cards
    assert not cards & {"axe", "knife", "bomb", "swords", "skull", "syringe", "pill", "coffee"}


@pytest.mark.parametrize("level", ["standard", "hard"])
@pytest.mark.parametrize("theme", deck.theme_ids())
def test_a_theme_deals_fair_fields_for_three_aliens_as_it_runs_out_again_and_again(theme, level):
    rng, pool = Random(1), CardPool(deck.theme_cards(theme))
    match = simulate.new_match(games.load("first_contact"), 7, level=level)
    for _ in range(60):
        deal = match.deal(pool, rng).state.deal
        pool = pool.after(deal.field)
        assert len(deal.needs) == 3
        assert set(deal.field) <= set(pool.cards)
        assert set(deal.language) <= {trait for card in deal.field for trait in deck.labels(card)}
        assert {cell for needs in deal.needs for cell in needs} <= set(describable(deal.field, deal.language))
