"""Picture cards. An own word shows a stand-in, its letter or its place, with a picture if it has one."""

import re

from markupsafe import Markup

from signaltable import deck
from signaltable.deck.cards import card_named, own_word
from signaltable.ui import tags as h
from signaltable.ui.context import cached, current
from signaltable.ui.icons import backdrop, picture
from signaltable.ui.tags import Node

HUES = 6
_LONG, _LONGER = 9, 16  # names longer than these get a smaller font
_WIDE = "mwжмфшщыю"  # each counts as 1.5 letters
_VOWELS = "aeiouyäöüàáâèéêíîóôúûаеёиоуыэюяіїє"
# Before a consonant and its vowel, three letters from either end of the word, and not inside "ch" or "th".
_SYLLABLE = re.compile(
    rf"(?<=[^\W\d]{{3}})(?!(?<=[cpst])h)(?=(?:[cpst]h|[^\W\dьъй{_VOWELS}])[{_VOWELS}]\w)", re.IGNORECASE
)


def card_name(card: str) -> str:
    return own_word(card)[1] if deck.is_own_word(card) else deck.card_name(card, current().language)


def own_picture(card: str) -> Node:
    """An own word's emoji, or else the picture of the deck's card that it names, or else None."""
    if not deck.is_own_word(card):
        return None
    emoji, word = own_word(card)
    if emoji:  # in an SVG, so that it fills its box as a picture does
        return Markup(
            '<svg class="picture emoji" viewBox="0 0 32 32" aria-hidden="true"><text x="16" y="17">{}</text></svg>'
        ).format(emoji)
    named = card_named(word)
    return picture(named) if named else None


def width(name: str) -> float:
    """Estimate the width of `name`, in average letters."""
    return len(name) + sum(letter in _WIDE for letter in name.lower()) / 2


def card_art(card: str, stand_in: str = "") -> Node:
    if deck.has_picture(card):
        return picture(card)
    css = f".stand-in.hue-{sum(map(ord, stand_in)) % HUES}"
    # A place, such as "B3", is too wide to share a small tile with a picture.
    if len(stand_in) < 2 and (art := own_picture(card)):
        return h.span(f"{css}.pictured", aria_hidden="true")[art, h.b[stand_in]] if stand_in else art
    return h.span(css, aria_hidden="true")[stand_in]


def tile(card: str, stand_in: str, css: str, **attributes: str) -> Node:
    """A small card as one element, since a screen can have a hundred."""
    if deck.has_picture(card):
        return h.span(class_=[css, backdrop(card)], **attributes)
    return h.span(class_=css, **attributes)[card_art(card, stand_in)]


@cached
def face(card: str, stand_in: str = "") -> Node:
    """The picture and name that go inside an element of class `card`."""
    name = card_name(card)
    return [
        h.span(class_=["art", {"own-word": not deck.has_picture(card), "pictured": bool(own_picture(card))}])[
            card_art(card, stand_in)
        ],
        h.span(class_=["name", _size(name)], dir="auto")[_hyphenated(card, name)],
    ]


def static_card(card: str, stand_in: str = "") -> Node:
    return h.div(".card")[face(card, stand_in)]


def chip(card: str, stand_in: str = "") -> Node:
    """A card inside a sentence."""
    name = card_name(card)
    art = own_picture(card) or card_art(card, stand_in)
    return h.span(class_=["chip", _size(name)])[art, h.bdi[_hyphenated(card, name)]]


@cached
def mini(card: str, stand_in: str = "") -> Node:
    """A card's picture alone, where there is no room for its name."""
    name = card_name(card)
    return tile(card, stand_in, "mini", role="img", aria_label=name, title=name)


def _hyphenated(card: str, name: str) -> Node:
    """Let a long custom word break between syllables. Its language is unknown, so `hyphens: auto` cannot.

    The soft hyphens come from the styles, so that the text stays as it was typed.
    """
    if not deck.is_own_word(card):
        return name
    pieces: list[Node] = []
    for word in re.split(r"(\W+)", name):
        first, *syllables = _SYLLABLE.split(word) if width(word) > _LONG - 1 else [word]
        pieces += [first, [[h.span(".soft-hyphen", aria_hidden="true"), each] for each in syllables]]
    return h.span[pieces]


def _size(name: str) -> str | None:
    return "longer" if len(name) > _LONGER else "long" if width(name) > _LONG else None
