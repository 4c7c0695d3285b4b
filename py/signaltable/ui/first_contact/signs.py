"""Symbols and drawings, and the traits that they stand for."""

from typing import NamedTuple

from markupsafe import Markup, escape

from signaltable import deck
from signaltable.games.first_contact.history import Mark
from signaltable.games.first_contact.script import Glyph, spoken
from signaltable.games.first_contact.view import View
from signaltable.ui import tags as h
from signaltable.ui.context import cached, current
from signaltable.ui.icons import picture
from signaltable.ui.language import _
from signaltable.ui.tags import Node

_BAR = "M12 -4H88"
_LONGEST_WRITING = 2.4  # seconds for a whole message
_STROKE = 0.4


class Written(NamedTuple):
    """A sign as one reader sees it."""

    strokes: tuple[str, ...]
    name: str
    trait: str | None = None  # what it means or, failing that, what the reader takes it for
    negated: bool = False


def glyph_name(symbol: Glyph) -> str:
    return spoken(symbol.name, current().language)


def written(view: View, index: int, negated: bool = False) -> Written:
    sign = view.signs[index]
    name = glyph_name(sign.glyph) if sign.glyph else _("No. {n}", n=index + 1)
    return Written(sign.strokes, name, sign.meaning or sign.note, negated)


def sentence(view: View, marks: tuple[Mark, ...]) -> tuple[Written, ...]:
    return tuple(written(view, mark.sign, mark.negated) for mark in marks)


def trait_name(trait: str, negated: bool = False) -> str:
    return _negated(deck.trait_name(trait, current().language), negated)


def said(word: Written) -> str:
    return _negated(word.name, word.negated)


def _negated(text: str, negated: bool) -> str:
    return _("not {word}", word=text) if negated else text


def trait_picture(trait: str) -> Markup:
    return picture(f"trait-{trait}")


@cached
def trait_label(trait: str, negated: bool = False) -> Node:
    return h.span(".trait-label")[trait_picture(trait), h.span[trait_name(trait, negated)]]


def glyph(word: Written, *, labelled: bool = True, first: int | None = None) -> Markup:
    """With `first`, the number of strokes before it in its line, it is drawn stroke by stroke."""
    paths = "".join(
        f'<path d="{escape(stroke)}"/>'
        if first is None
        else f'<path d="{escape(stroke)}" pathLength="1" style="--nth:{first + nth}"/>'
        for nth, stroke in enumerate(word.strokes)
    )
    bar = f'<path class="negation" d="{_BAR}"/>' * word.negated
    role = f'role="img" aria-label="{escape(said(word))}"' if labelled else 'aria-hidden="true"'
    return Markup(f'<svg class="glyph" viewBox="0 0 100 100" {role}>{paths}{bar}</svg>')


@cached
def line(words: tuple[Written, ...], *, large: bool = False) -> Node:
    """Signs in a row, each over its name and what the reader knows of it."""
    strokes = [len(word.strokes) for word in words]
    pace = min(_STROKE, _LONGEST_WRITING / (sum(strokes) or 1))
    style = f"--words:{len(words)};--pace:{pace:.2f}s" if large else None
    return h.ol(class_=["sign-line", {"inked": large}], style=style)[
        [
            h.li[
                glyph(word, labelled=False, first=sum(strokes[:nth]) if large else None),
                h.span(".sign-name")[said(word)],
                word.trait and trait_label(word.trait, word.negated),
            ]
            for nth, word in enumerate(words)
        ]
    ]
