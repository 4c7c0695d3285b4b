"""What an earthling votes by: the message, and the evidence that the vote opens on."""

from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.history import Message
from signaltable.games.first_contact.signs import Sign
from signaltable.games.first_contact.state import LONGEST_QUESTION
from signaltable.games.first_contact.view import View
from signaltable.ui import tags as h
from signaltable.ui.context import cached
from signaltable.ui.controls import tappable
from signaltable.ui.first_contact import long_lists, notes, parts, signs
from signaltable.ui.first_contact.signs import ShownSign
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node

_DRAWINGS_TAB = "drawings"
_CARDS_IN_A_MESSAGE = 40  # divided among its signs; tapping a sign shows all its cards


def message_signs(view: View, draft: Draft, message: Message, *, with_cards: bool) -> Node:
    """`with_cards` is False while the screen shows the evidence elsewhere."""
    with_cards = with_cards and notes.shows_evidence(view)
    most = _CARDS_IN_A_MESSAGE // max(4, len(message.marks))
    words = (
        _sign(
            mark.sign,
            signs.shown_sign(view, mark.sign, mark.negated),
            with_cards and parts.minis(view.field, view.signs[mark.sign].cells, most),
            mark.sign == draft.sign,
            view.signs[mark.sign].locked,
        )
        for mark in message.marks
    )
    return h.div(".message-signs.many-signs" if len(message.marks) > 4 else ".message-signs")[words]


@cached
def _sign(index: int, word: ShownSign, cards: Node, selected: bool, locked: bool) -> Node:
    content: Node = [
        signs.glyph(word, labelled=False),
        h.span(".sign-name")[signs.sign_name(word)],
        word.trait and signs.trait_label(word.trait, word.negated),
        cards,
    ]
    if locked:
        return h.div(".message-sign")[content]
    return tappable("sign", index, "message-sign", content, pressed=selected)


def evidence_panel(view: View, message: Message, tab: str) -> Node:
    in_message = dict.fromkeys(mark.sign for mark in message.marks)
    if view.options.drawn:  # every drawing is new, so it has no evidence of its own
        content = _earlier_drawings(view, [n for n in range(len(view.signs)) if n not in in_message], tab)
    else:
        known = [row for index in in_message if (row := _known_of(view, index))]
        content = h.ul[known] if known else h.p(".note")[_("No evidence yet")]
    return h.section(".panel.list-panel.scrolls.message-evidence", tabindex=0, aria_label=_("Evidence"))[
        content
    ]


def _known_of(view: View, index: int) -> Node:
    word = signs.shown_sign(view, index)
    large = [signs.glyph(word, labelled=False), h.span(".sign-name")[word.name]]
    evidence = notes.evidence(view, index, opened_only=True)
    locked = view.signs[index].locked
    sign = h.div(".evidence-sign")[large] if locked else tappable("sign", index, "evidence-sign", large)
    return evidence and h.li[sign, evidence]


def _earlier_drawings(view: View, earlier: list[int], tab: str) -> Node:
    """Those with a note or cards come first, and the newest first among equals."""

    def drawing(index: int) -> Node:
        sign = view.signs[index]
        delivered = _delivered(sign)
        cards = parts.minis(view.field, sign.cells or delivered, LONGEST_QUESTION)
        shown = h.span(".drawing-cards")[bool(delivered) and icon("arrow-right"), cards]
        return _sign(index, signs.shown_sign(view, index), shown, False, sign.locked)

    def order(index: int) -> tuple[bool, int]:
        sign = view.signs[index]
        return not (sign.note or sign.cells or _delivered(sign)), -index

    count, more = long_lists.shown(_DRAWINGS_TAB, tab, len(earlier))
    return [
        h.h2(".eyebrow")[_("Earlier drawings")],
        h.div(".earlier-drawings")[map(drawing, sorted(earlier, key=order)[:count])],
        more,
    ]


def _delivered(sign: Sign) -> tuple[int, ...]:
    return tuple(cell for use in sign.uses if not use.negated for cell in use.delivered)
