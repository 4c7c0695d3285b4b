"""Cards: the deck's pictures, and a host's own words."""

from signaltable.deck.sheets import name_in, sheet

_WORD = "word:"


def card_ids() -> tuple[str, ...]:
    return tuple(sheet("cards"))


def word_card(text: str) -> str:
    """An own word carries its text in its id, so a save outlives the list it was dealt from."""
    return _WORD + text


def is_own_word(card: str) -> bool:
    return card.startswith(_WORD)


def card_name(card: str, language: str) -> str:
    if is_own_word(card):
        return card.removeprefix(_WORD)
    return name_in(sheet("cards"), card, language)


def has_picture(card: str) -> bool:
    return card in sheet("cards")
