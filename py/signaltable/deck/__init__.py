"""The picture cards that both games deal: their names, their pictures and their traits."""

from signaltable.deck.art import pictures
from signaltable.deck.cards import card_ids, card_name, has_picture, is_own_word, word_card
from signaltable.deck.themes import theme_cards, theme_ids, theme_name
from signaltable.deck.traits import CLEARLY, SOMEWHAT, labels, trait_ids, trait_name

__all__ = [
    "CLEARLY",
    "SOMEWHAT",
    "card_ids",
    "card_name",
    "has_picture",
    "is_own_word",
    "labels",
    "pictures",
    "theme_cards",
    "theme_ids",
    "theme_name",
    "trait_ids",
    "trait_name",
    "word_card",
]
