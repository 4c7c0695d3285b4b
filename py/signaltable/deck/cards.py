"""Cards: the deck's pictures, and a host's own words."""

from signaltable.deck.sheets import name_in, sheet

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
