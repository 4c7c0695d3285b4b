"""The 25 traits as a board: an earthling pins a symbol on one, and an alien picks one to say."""

from collections.abc import Container

from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.view import Symbol, View
from signaltable.ui import tags as h
from signaltable.ui.context import cached
from signaltable.ui.controls import scroller, tappable
from signaltable.ui.first_contact import parts, signs
from signaltable.ui.first_contact.signs import ShownSign
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node

_CARDS_BY_A_TRAIT = 4


def pinboard(view: View, index: int) -> Node:
    """For pinning that sign."""
    pins = {sign.note: n for n, sign in enumerate(view.signs) if sign.note}

    def slot(trait: str) -> Node:
        pinned = pins.get(trait)
        word = None if pinned is None else signs.shown_sign(view, pinned)
        return _slot(index, trait, word, pinned == index, pinned is not None and view.signs[pinned].locked)

    return scroller(_("Traits"), h.div(".trait-board")[map(slot, sorted(view.traits, key=signs.trait_name))])


@cached
def _slot(index: int, trait: str, pinned: ShownSign | None, is_own: bool, locked: bool) -> Node:
    css = "trait-choice taken" if pinned else "trait-choice"
    return tappable("pin", f"{index}:{trait}", css, _label(trait, pinned), pressed=is_own, disabled=locked)


def language(
    view: View, draft: Draft, *, disabled: Container[str] = (), used_up: Container[str] = ()
) -> Node:
    """The aliens' symbols, each with the cards that it has answered."""
    live = view.task in ("answer", "message")
    used = {draft.trait, *(word.trait for word in draft.words)}

    def cell(symbol: Symbol) -> Node:
        cards = parts.minis(view.field, symbol.cells, _CARDS_BY_A_TRAIT)
        if symbol.trait in used_up and view.task != "answer":
            return h.div(".trait-choice.used-up")[
                _label(symbol.trait, None), h.span(".sr-only")[_("already sent")]
            ]
        return _symbol(symbol, cards, symbol.trait in used, live, symbol.trait in disabled)

    return scroller(_("Your language"), h.div(".trait-board")[map(cell, view.language)])


@cached
def _symbol(symbol: Symbol, cards: Node, used: bool, live: bool, disabled: bool) -> Node:
    seen = bool(symbol.signs)
    css = "trait-choice seen" if seen else "trait-choice"
    content = [
        _label(symbol.trait, signs.original(symbol), cards if symbol.cells else None),
        seen and h.span(".corner-mark", role="img", aria_label=_("shown"))[icon("eye")],
    ]
    if not live:
        return h.div(class_=css)[content]
    return tappable("trait", symbol.trait, css, content, pressed=used, disabled=disabled)


def _label(trait: str, word: ShownSign | None, cards: Node = None) -> Node:
    return [
        h.span[signs.trait_picture(trait), word and signs.glyph(word), cards],
        h.span(".trait-name")[signs.trait_name(trait)],
    ]
