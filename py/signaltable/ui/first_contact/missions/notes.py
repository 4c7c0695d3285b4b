"""The people's one set of notes: each symbol with its evidence, and the traits to pin it on."""

from signaltable import deck
from signaltable.games.first_contact.history import Mark
from signaltable.games.first_contact.missions.view import View
from signaltable.ui import tags as h
from signaltable.ui.context import cached, current
from signaltable.ui.controls import tappable
from signaltable.ui.first_contact import parts, signs
from signaltable.ui.first_contact.signs import ShownSign
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node, html

_MOST_CARDS = 8
_CARDS_IN_A_PUZZLE = 6


def shows_evidence(view: View) -> bool:
    return view.terms.evidence or view.contact.message is None


def known_cells(view: View, index: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The cards that the symbol is known to fit, and those that it is known not to."""
    sign = view.contact.signs[index]
    if sign.given or not shows_evidence(view):
        return (), ()
    reactions = [each for each in view.reactions if each.sign == index]
    fitting = tuple(
        dict.fromkeys((*sign.cells, *(each.cell for each in reactions if each.grade == deck.CLEARLY)))
    )
    return fitting, tuple(dict.fromkeys(each.cell for each in reactions if not each.grade))


def evidence(view: View, mark: Mark, most: int = _MOST_CARDS) -> Node:
    """Under a "not", it is the symbol's own cards that are crossed out."""
    fitting, unfitting = known_cells(view, mark.sign)
    if mark.negated:
        fitting, unfitting = unfitting, fitting
    return _evidence(view.contact.field, fitting, unfitting, most) if fitting or unfitting else None


def unsolved(view: View) -> int:
    """How many symbols have cards to go by, and no note."""
    return sum(bool(sign.cells) and not sign.note for sign in view.contact.signs)


def puzzle(view: View, index: int) -> Node:
    """A symbol and its cards, large enough for the whole table to think about."""
    word = signs.shown_sign(view.contact, index)
    return [signs.line((word,), large=True), evidence(view, Mark(index), _CARDS_IN_A_PUZZLE)]


def _evidence(field: parts.Field, fitting: tuple[int, ...], unfitting: tuple[int, ...], most: int) -> Node:
    crossed = h.span(".unfitting")[
        h.span(role="img", aria_label=_("not these"))[icon("x")],
        parts.minis(field, unfitting, max(3, most // 2)),
    ]
    return h.span(".sign-cards")[parts.minis(field, fitting, most), bool(unfitting) and crossed]


def chip(view: View, mark: Mark, css: str, *, selected: bool, cards: Node, more: Node = None) -> Node:
    """A symbol with its note. A tap selects it for pinning."""
    contact = view.contact
    word = signs.shown_sign(contact, mark.sign, mark.negated)
    fixed = contact.signs[mark.sign].locked or not contact.notes_key
    mystery = mark.sign == view.mystery and _mystery()
    return _chip(mark.sign, word, css, cards, html([more, mystery]), selected, fixed)


def _mystery() -> Node:
    label = _("A mystery symbol")
    return h.span(".mystery-mark", role="img", aria_label=label, title=label)[icon("sparkles")]


@cached
def _chip(
    index: int, word: ShownSign, css: str, cards: Node, more: Node, selected: bool, fixed: bool
) -> Node:
    unknown = (
        _("not {word}", word="…")
        if word.negated
        else _("What is it?")
        if current().mode != "watching"
        else "?"
    )
    note = signs.trait_label(word.trait, word.negated) if word.trait else h.span(".no-note")[unknown]
    content = [signs.glyph(word, first=0), note, cards, more]
    if fixed:
        return h.div(class_=css)[content]
    return tappable("sign", index, css, content, pressed=selected)


def dictionary(view: View, *, with_traits: bool) -> Node:
    """Those that are still to be worked out come first, and the newest first among equals.

    `with_traits` adds the traits that are left to ask about.
    """
    known = view.contact.signs
    order = sorted(range(len(known)), key=lambda n: (known[n].locked, bool(known[n].note), -n))
    entries = (
        h.li[chip(view, Mark(n), "dictionary-entry", selected=False, cards=evidence(view, Mark(n), 5))]
        for n in order
    )
    noted = {sign.note for sign in known}
    free = sorted((trait for trait in view.contact.traits if trait not in noted), key=signs.trait_name)
    return h.section(".dictionary.scrolls", tabindex=0, aria_label=_("Notes"))[
        h.ul[entries],
        with_traits
        and bool(free)
        and [
            h.h2(".eyebrow")[_("Traits that you have yet to find")],
            h.p(".unnoted-traits")[map(signs.trait_label, free)],
        ],
    ]


def pinboard(view: View, index: int, *, with_sign: bool) -> Node:
    contact = view.contact
    pins = {sign.note: n for n, sign in enumerate(contact.signs) if sign.note}
    slots = (
        _slot(
            index,
            trait,
            None if n is None else signs.shown_sign(contact, n),
            n == index,
            n is not None and contact.signs[n].locked,
        )
        for trait in sorted(contact.traits, key=signs.trait_name)
        for n in [pins.get(trait)]
    )
    sign = (
        with_sign
        and h.div(".pinned-sign")[
            signs.glyph(signs.shown_sign(contact, index)),
            h.b[_("What does it mean?")],
            evidence(view, Mark(index)),
        ]
    )
    return [sign, h.section(".trait-board", aria_label=_("Traits"))[slots]]


@cached
def _slot(index: int, trait: str, pinned: ShownSign | None, is_own: bool, locked: bool) -> Node:
    content = [
        h.span[signs.trait_picture(trait), pinned and signs.glyph(pinned)],
        h.span(".trait-name")[signs.trait_name(trait)],
    ]
    css = "trait-choice taken" if pinned else "trait-choice"
    return tappable("pin", f"{index}:{trait}", css, content, pressed=is_own, disabled=locked)
