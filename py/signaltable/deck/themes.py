"""Themed decks: named subsets of the picture cards. Which cards belong is model-labelled."""

from signaltable.deck.cards import card_ids
from signaltable.deck.sheets import name_in, sheet

# A theme is chosen, and saved, in the place of a word list. No list's id has this prefix.
_THEME = "theme:"


def theme_ids() -> tuple[str, ...]:
    return tuple(_THEME + theme for theme in sheet("themes"))


def theme_name(theme: str, language: str) -> str:
    return name_in(sheet("themes"), theme.removeprefix(_THEME), language)


def theme_cards(theme: str) -> tuple[str, ...]:
    """The whole deck for any other id, such as that of a theme that no longer exists."""
    if theme not in theme_ids():
        return card_ids()
    return tuple(sheet("themes")[theme.removeprefix(_THEME)]["cards"].split())
