"""Cards: the deck's pictures, and a host's own words."""

from functools import cache

from signaltable.deck import emoji
from signaltable.deck.sheets import name_in, names, sheet

_WORD = "word:"


def card_ids() -> tuple[str, ...]:
    return tuple(sheet("cards"))


def word_card(text: str) -> str:
    """The card id of an own word. It contains the text, so a save still loads after its list is deleted."""
    return _WORD + text


def is_own_word(card: str) -> bool:
    return card.startswith(_WORD)


def card_name(card: str, language: str) -> str:
    if is_own_word(card):
        return card.removeprefix(_WORD)
    return name_in(sheet("cards"), card, language)


def has_picture(card: str) -> bool:
    return card in sheet("cards")


def folded(word: str) -> str:
    """Equal for two spellings of one word, which differ in case, the dots of ё, or the apostrophe."""
    return word.casefold().replace("ё", "е").replace("\u2019", "'")


def card_named(word: str) -> str:
    """The id of the deck's card that has this name in any language, or ""."""
    return _by_name().get(folded(word), "")


def own_word(card: str) -> tuple[str, str]:
    """An own word's emoji, which may be "", and the word without it."""
    return emoji.split(card.removeprefix(_WORD))


@cache
def _by_name() -> dict[str, str]:
    return {folded(name): card for card, row in sheet("cards").items() for name in names(row)}
