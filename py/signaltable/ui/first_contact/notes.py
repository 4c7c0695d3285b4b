"""The earthlings' notes, in a game and in a mission: each symbol with its note and its evidence."""

from collections.abc import Callable, Container
from dataclasses import dataclass

from signaltable.games.first_contact.draft import Draft, can_undo
from signaltable.games.first_contact.history import Mark
from signaltable.games.first_contact.view import View
from signaltable.ui import tags as h
from signaltable.ui.context import cached, current
from signaltable.ui.controls import button, icon_button, scroller, tappable
from signaltable.ui.first_contact import evidence, layout, long_lists, signs
from signaltable.ui.first_contact.evidence import Evidence
from signaltable.ui.first_contact.signs import ShownSign
from signaltable.ui.language import _
from signaltable.ui.tags import Node, html

_CARDS_IN_A_MESSAGE = 24  # divided among its symbols
_CARDS_IN_THE_LIST = 8
_CARDS_IN_A_PUZZLE = 20
_MANY = 4  # symbols in a message; more get smaller tiles


@dataclass(frozen=True)
class Notes:
    view: View
    draft: Draft
    evidence: Callable[[int], Evidence]  # of a sign, as far as it may be shown now
    badge: Callable[[int], Node] = lambda _sign: None

    def symbol(self, mark: Mark, most: int, more: Node = None) -> Node:
        """A symbol with its note and about `most` of its cards. A tap opens its traits."""
        view, known = self.view, self.evidence(mark.sign) if most else Evidence()
        cards = evidence.cards(view.field, known.negated() if mark.negated else known, most)
        word = signs.shown_sign(view, mark.sign, mark.negated)
        fixed = view.signs[mark.sign].locked or not (view.task or view.notes_key)
        below = html([cards, more, self.badge(mark.sign)])
        return _symbol(mark.sign, word, below, mark.sign == self.draft.sign, fixed)

    def message(self, marks: tuple[Mark, ...], verdict: Callable[[Mark], Node] | None = None) -> Node:
        """Each symbol has its cards under it, unless it has a `verdict` or one symbol's traits are open."""
        most = 0 if verdict or self.draft.sign is not None else _CARDS_IN_A_MESSAGE // max(3, len(marks))
        return h.div(class_=["message", {"many-signs": len(marks) > _MANY}])[
            [self.symbol(mark, most, verdict and verdict(mark)) for mark in marks]
        ]

    def puzzle(self, sign: int) -> Node:
        """The symbol that is being worked out, with all its cards."""
        return h.div(".puzzle")[
            signs.line((signs.shown_sign(self.view, sign),), large=True),
            evidence.cards(self.view.field, self.evidence(sign), _CARDS_IN_A_PUZZLE),
        ]

    def highlighted(self) -> tuple[int, ...]:
        """The cells to outline on the field."""
        return () if self.draft.sign is None else self.evidence(self.draft.sign).fitting

    def dictionary(self, tab: str, *, with_traits: bool, without: Container[int] = ()) -> Node:
        """Those that can be worked out come first, and the newest first among equals.

        `with_traits` adds the traits that are left to ask about. `without` are the signs that are in sight anyway.
        """
        known = self.view.signs

        def order(index: int) -> tuple[bool, bool, bool, int]:
            sign = known[index]
            return sign.locked, not (sign.note or any(self.evidence(index))), bool(sign.note), -index

        count, earlier = long_lists.shown(layout.SIDE_TAB, tab, len(known))
        listed = sorted(range(len(known)), key=order)[:count]
        entries = [self.symbol(Mark(index), _CARDS_IN_THE_LIST) for index in listed if index not in without]
        free = sorted(set(self.view.traits) - {sign.note for sign in known}, key=signs.trait_name)
        content = h.div(".dictionary")[
            h.div[entries] if entries else h.p(".note")[_("The symbols that you see will gather here.")],
            earlier,
            with_traits
            and bool(free)
            and [
                h.h2(".eyebrow")[_("Traits that you have yet to find")],
                h.p(".trait-list")[map(signs.trait_label, free)],
            ],
        ]
        return scroller(_("Notes"), content)

    def switch(self, tab: str, *, side_first: bool = False) -> Node:
        """The buttons that close the open traits or, on a phone, swap the field and the notes."""
        sign, known = self.draft.sign, self.view.signs
        if sign is not None:
            unpin = known[sign].note and button(
                "unpin", _("Unpin"), arg=sign, icon="pin-off", look="collapsible"
            )
            return [button("sign", _("Close"), arg=sign, icon="x"), unpin]
        unsolved = self.unsolved()
        text = _("Notes: {n} to do", n=unsolved) if unsolved else _("Notes")
        return layout.switch(tab, text, "notebook-pen", side_first=side_first)

    def unsolved(self) -> int:
        """How many symbols have cards to go by, and no note."""
        return sum(not sign.note and any(self.evidence(n)) for n, sign in enumerate(self.view.signs))

    def undo(self) -> Node:
        return can_undo(self.view, self.draft) and icon_button("undo", "undo-2", _("Undo"))

    def lost_note(self) -> str:
        """Says which symbol has just lost its trait to another, if one has."""
        view, draft = self.view, self.draft
        taken = draft.changed is not None and can_undo(view, draft) and view.signs[draft.changed].note
        if draft.displaced is None or not taken:
            return ""
        return _(
            "{symbol} was pinned on “{trait}”, and now has no note.",
            symbol=signs.shown_sign(view, draft.displaced).name,
            trait=signs.trait_name(taken),
        )

    def notice(self) -> Node:
        text, lost = self.lost_note(), self.draft.displaced
        if not text or lost is None:
            return None
        return [signs.glyph(signs.shown_sign(self.view, lost), labelled=False), h.h2(".lost-note")[text]]


def pinning_prompt() -> str:
    return _("What does this symbol mean? Tap a trait.")


@cached
def _symbol(index: int, word: ShownSign, below: Node, selected: bool, fixed: bool) -> Node:
    unknown = "?" if current().mode == "watching" else _("What is it?")
    note = (
        signs.trait_label(word.trait, word.negated)
        if word.trait
        else h.span(".no-note")[_("not {word}", word="…") if word.negated else unknown]
    )
    content = [signs.glyph(word, labelled=False, first=0), h.span(".sign-name")[word.name], note, below]
    return (
        h.div(".symbol")[content] if fixed else tappable("sign", index, "symbol", content, pressed=selected)
    )
