"""An earthling's notes: the signs seen so far, the traits to pin them on, and the evidence."""

from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.history import Message
from signaltable.games.first_contact.view import View
from signaltable.ui import tags as h
from signaltable.ui.context import cached
from signaltable.ui.controls import tappable
from signaltable.ui.first_contact import long_lists, parts, signs
from signaltable.ui.first_contact.signs import ShownSign
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node

TAB = "notes"
_CARDS_BY_A_SIGN = 4


def shows_evidence(view: View) -> bool:
    """A vote on Hard is made from one's own notes and the history."""
    return view.options.level != "hard" or view.message is None


def notes(view: View, draft: Draft, tab: str) -> Node:
    free = [index for index, sign in enumerate(view.signs) if sign.note is None]
    count, earlier = long_lists.shown(TAB, tab, len(free))
    unpinned = [
        _unpinned(
            index,
            signs.shown_sign(view, index),
            shows_evidence(view) and parts.minis(view.field, view.signs[index].cells, _CARDS_BY_A_SIGN),
            index == draft.sign,
        )
        for index in free[::-1][:count]
    ]
    empty = _("Every symbol is pinned.") if view.signs else _("The symbols that you see will gather here.")
    pins = {sign.note: index for index, sign in enumerate(view.signs) if sign.note}
    traits = sorted(view.traits, key=signs.trait_name)
    return [
        h.section(".unpinned-signs.scrolls", tabindex=0, aria_label=_("Symbols to pin"))[
            unpinned or h.p(".note")[empty], earlier
        ],
        h.section(class_=["pinboard", {"awaiting-trait": draft.sign is not None}], aria_label=_("Notes"))[
            (_trait_slot(view, draft, trait, pins.get(trait)) for trait in traits)
        ],
    ]


@cached
def _unpinned(index: int, word: ShownSign, cards: Node, selected: bool) -> Node:
    return tappable("sign", index, "unpinned-sign", [signs.glyph(word), cards], pressed=selected)


def _trait_slot(view: View, draft: Draft, trait: str, sign: int | None) -> Node:
    if sign is None:
        return _empty_slot(trait, trait == draft.trait)
    lock = view.signs[sign].locked and (
        _("Known from the start") if view.signs[sign].given else _("Confirmed")
    )
    return _pinned_slot(trait, signs.shown_sign(view, sign), sign, sign == draft.sign, lock or "")


@cached
def _empty_slot(trait: str, selected: bool) -> Node:
    return tappable("trait", trait, "trait-slot", _slot_label(trait), pressed=selected)


@cached
def _pinned_slot(trait: str, word: ShownSign, sign: int, selected: bool, lock: str) -> Node:
    """A tap selects the pinned sign and never replaces it, so that reading notes cannot change them."""
    content = [_slot_label(trait), signs.glyph(word)]
    if lock:
        return h.div(".trait-slot.pinned")[
            content, h.span(".seen-mark", role="img", aria_label=lock)[icon("lock")]
        ]
    return tappable("sign", sign, "trait-slot pinned", content, pressed=selected)


def _slot_label(trait: str) -> Node:
    return [signs.trait_picture(trait), h.span(".trait-name")[signs.trait_name(trait)]]


def evidence(view: View, index: int, *, opened_only: bool = False) -> Node:
    """List the questions that a sign answered, and the messages that used it with their outcomes."""
    sign = view.signs[index]
    facts = [_answered(parts.cards(view.field, cells)) for cells in sign.answered]
    for event in dict.fromkeys(use.event for use in sign.uses):
        message = view.history[event]
        assert isinstance(message, Message)
        cells = message.delivered or tuple(dict.fromkeys(vote.cell for vote in message.votes))
        if message.votes or not opened_only:
            cards = parts.cards(view.field, cells) if cells else None
            facts.append(_used(signs.sentence(view, message.marks), cards, bool(message.delivered)))
    return bool(facts) and h.ul(".evidence")[facts]


def _answered(cards: Node) -> Node:
    return h.li[h.small[_("answer to")], cards]


@cached
def _used(words: tuple[ShownSign, ...], cards: Node, delivered: bool) -> Node:
    """`cards` are those delivered or, after a miss, those voted for in vain."""
    outcome = [not delivered and h.small[_("not these") if cards else "?"], cards]
    return h.li[
        h.small[_("message")], map(signs.glyph, words), h.span(".use-outcome")[icon("arrow-right"), outcome]
    ]
