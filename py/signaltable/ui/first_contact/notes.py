"""An earthling's notes: the signs seen so far, the traits to pin them on, and the evidence."""

from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.history import Message
from signaltable.games.first_contact.view import View
from signaltable.ui import tags as h
from signaltable.ui.context import cached
from signaltable.ui.controls import tappable
from signaltable.ui.first_contact import parts, signs
from signaltable.ui.first_contact.signs import Written
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node

_CARDS_BY_A_SIGN = 4


def notes(view: View, draft: Draft) -> Node:
    loose = [
        _loose(
            index,
            signs.written(view, index),
            parts.minis(view.field, sign.cells, _CARDS_BY_A_SIGN),
            index == draft.sign,
        )
        for index, sign in enumerate(view.signs)
        if sign.note is None
    ]
    empty = _("Every symbol is pinned.") if view.signs else _("The symbols that you see will gather here.")
    pins = {sign.note: index for index, sign in enumerate(view.signs) if sign.note}
    traits = sorted(view.traits, key=signs.trait_name)
    return [
        h.section(".tray.scrolls", tabindex=0, aria_label=_("Symbols to pin"))[
            loose[::-1] or h.p(".note")[empty]
        ],
        h.section(class_=["pinboard", {"expectant": draft.sign is not None}], aria_label=_("Notes"))[
            (_peg(view, draft, trait, pins.get(trait)) for trait in traits)
        ],
    ]


@cached
def _loose(index: int, word: Written, cards: Node, held: bool) -> Node:
    return tappable("sign", index, "loose-sign", [signs.glyph(word), cards], pressed=held)


def _peg(view: View, draft: Draft, trait: str, sign: int | None) -> Node:
    if sign is None:
        return _bare_peg(trait, trait == draft.trait)
    # With nothing in hand a pinned sign is picked up, so that moving it takes two taps as well.
    tap = ("sign", sign) if draft.sign is None else ("trait", trait)
    return _full_peg(trait, signs.written(view, sign), tap, sign == draft.sign, view.signs[sign].given)


@cached
def _bare_peg(trait: str, held: bool) -> Node:
    return tappable("trait", trait, "peg", _peg_face(trait), pressed=held)


@cached
def _full_peg(trait: str, word: Written, tap: tuple[str, object], held: bool, given: bool) -> Node:
    content = [_peg_face(trait), signs.glyph(word)]
    if given:
        lock = h.span(".seen-mark", role="img", aria_label=_("Known from the start"))[icon("lock")]
        return h.div(".peg.pinned")[content, lock]
    return tappable(*tap, "peg pinned", content, pressed=held)


def _peg_face(trait: str) -> Node:
    return [signs.trait_picture(trait), h.span(".lexeme-name")[signs.trait_name(trait)]]


def evidence(view: View, index: int) -> Node:
    """The cards of each question that a sign answered, and each message with it and what that delivered."""
    sign = view.signs[index]
    facts = [_answered(parts.cards(view.field, cells)) for cells in sign.answered]
    for event in dict.fromkeys(use.event for use in sign.uses):
        message = view.history[event]
        assert isinstance(message, Message)
        delivered = parts.cards(view.field, message.delivered) if message.delivered else None
        facts.append(_used(signs.sentence(view, message.marks), delivered, bool(message.votes)))
    return h.ul(".evidence")[facts]


@cached
def _answered(cards: Node) -> Node:
    return h.li[h.small[_("answer to")], cards]


@cached
def _used(words: tuple[Written, ...], delivered: Node, opened: bool) -> Node:
    outcome = delivered or h.small[_("not delivered") if opened else "?"]
    return h.li[h.small[_("message")], map(signs.glyph, words), icon("arrow-right"), outcome]
