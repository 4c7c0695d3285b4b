"""Symbols and drawings, and the traits that they stand for."""

from typing import NamedTuple

from markupsafe import Markup, escape

from signaltable import deck
from signaltable.games.first_contact.history import Mark
from signaltable.games.first_contact.script import Glyph
from signaltable.games.first_contact.view import Symbol, View
from signaltable.ui import tags as h
from signaltable.ui.context import cached, current
from signaltable.ui.icons import picture
from signaltable.ui.language import _, spelled
from signaltable.ui.tags import Node

_NEGATION_BAR = "M8 -9H92"
_BOX_WITH_BAR = "-8 -16 116 116"
_MAX_MESSAGE_SECONDS = 2.4  # the longest that a message's animation may take
_STROKE_SECONDS = 0.4


class ShownSign(NamedTuple):
    """A sign as one reader sees it."""

    strokes: tuple[str, ...]
    name: str
    trait: str | None = None  # what it means or, failing that, what the reader takes it for
    negated: bool = False


def glyph_name(symbol: Glyph) -> str:
    return spelled(symbol.name)


def shown_sign(view: View, index: int, negated: bool = False) -> ShownSign:
    sign = view.signs[index]
    name = glyph_name(sign.glyph) if sign.glyph else _("No. {n}", n=index + 1)
    return ShownSign(sign.strokes, name, sign.meaning or sign.note, negated)


def original(symbol: Symbol) -> ShownSign:
    """As the aliens' board has it."""
    return ShownSign(symbol.glyph.strokes, glyph_name(symbol.glyph), symbol.trait)


def sentence(view: View, marks: tuple[Mark, ...]) -> tuple[ShownSign, ...]:
    return tuple(shown_sign(view, mark.sign, mark.negated) for mark in marks)


def trait_name(trait: str, negated: bool = False) -> str:
    return _negated(deck.trait_name(trait, current().language), negated)


def sign_name(word: ShownSign) -> str:
    return _negated(word.name, word.negated)


def _negated(text: str, negated: bool) -> str:
    return _("not {word}", word=text) if negated else text


def trait_picture(trait: str) -> Markup:
    return picture(f"trait-{trait}")


def trait_label(trait: str, negated: bool = False) -> Node:
    return h.span(".trait-label")[trait_picture(trait), h.span[trait_name(trait, negated)]]


def glyph(word: ShownSign, *, labelled: bool = True, first: int | None = None) -> Markup:
    """Draw a sign. To animate it stroke by stroke, pass `first`: how many strokes precede it in its line."""
    if first is None:
        paths = f'<path d="{escape("".join(word.strokes))}"/>'
    else:
        paths = "".join(
            f'<path d="{escape(stroke)}" pathLength="1" style="--nth:{first + nth}"/>'
            for nth, stroke in enumerate(word.strokes)
        )
    bar = f'<path class="negation" d="{_NEGATION_BAR}"/>' if word.negated else ""
    box = _BOX_WITH_BAR if word.negated else "0 0 100 100"
    role = f'role="img" aria-label="{escape(sign_name(word))}"' if labelled else 'aria-hidden="true"'
    return Markup(f'<svg class="glyph" viewBox="{box}" {role}>{paths}{bar}</svg>')


@cached
def line(words: tuple[ShownSign, ...], *, large: bool = False) -> Node:
    """Signs in a row, each over its name and what the reader knows of it."""
    strokes = [len(word.strokes) for word in words]
    pace = min(_STROKE_SECONDS, _MAX_MESSAGE_SECONDS / (sum(strokes) or 1))
    style = f"--words:{len(words)};--pace:{pace:.2f}s" if large else None
    return h.ol(class_=["sign-line", {"animated-signs": large}], style=style)[
        [
            h.li[
                glyph(word, labelled=False, first=sum(strokes[:nth]) if large else None),
                h.span(".sign-name")[sign_name(word)],
                word.trait and trait_label(word.trait, word.negated),
            ]
            for nth, word in enumerate(words)
        ]
    ]
