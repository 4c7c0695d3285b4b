"""Picture cards. A card without a picture shows a stand-in: its letter or its place."""

import re

from signaltable import deck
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
    return deck.card_name(card, current().language)


def width(name: str) -> float:
    """Estimate the width of `name`, in average letters."""
    return len(name) + sum(letter in _WIDE for letter in name.lower()) / 2


@cached
def card_art(card: str, stand_in: str = "") -> Node:
    if deck.has_picture(card):
        return picture(card)
    return h.span(f".stand-in.hue-{sum(map(ord, stand_in)) % HUES}", aria_hidden="true")[stand_in]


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
        h.span(".art" if deck.has_picture(card) else ".art.own-word")[card_art(card, stand_in)],
        h.span(class_=["name", _size(name)], dir="auto")[_hyphenated(card, name)],
    ]


@cached
def static_card(card: str, stand_in: str = "") -> Node:
    return h.div(".card")[face(card, stand_in)]


@cached
def chip(card: str, stand_in: str = "") -> Node:
    """A card inside a sentence."""
    name = card_name(card)
    return h.span(class_=["chip", _size(name)])[card_art(card, stand_in), h.bdi[_hyphenated(card, name)]]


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
