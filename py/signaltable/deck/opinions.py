"""Opinions, which rank any cards: "hardest to gift-wrap". They are model-written."""

from signaltable.deck.sheets import name_in, sheet


def opinion_ids() -> tuple[str, ...]:
    """None is also a card's id, since the tablet remembers in one list which of both it has dealt."""
    return tuple(sheet("opinions"))


def opinion_text(opinion: str, language: str) -> str:
    return name_in(sheet("opinions"), opinion, language)
