"""Between an expedition's fields: picking three notes for the test, and its result."""

from signaltable.games.first_contact.draft import Draft, checkable
from signaltable.games.first_contact.state import CHECKED, Check
from signaltable.games.first_contact.view import View
from signaltable.ui import tags as h
from signaltable.ui.controls import scroller, tappable
from signaltable.ui.first_contact import signs
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node


def task(view: View) -> str:
    if view.check is None:
        return _("Pick three notes. You will learn only whether all three are right.")
    return _("All three are right!") if view.check.right else _("At least one of the three is wrong.")


def panel(view: View, draft: Draft) -> Node:
    content = _result(view, view.check) if view.check else _choices(view, draft)
    return scroller(_("Test your notes"), h.div(".note-check")[content], css="list-panel")


def _choices(view: View, draft: Draft) -> Node:
    allowed, full = checkable(view), len(draft.checked) == CHECKED
    choices = (
        tappable(
            "check",
            index,
            "symbol",
            _note(view, index, view.signs[index].note or ""),
            pressed=index in draft.checked,
            disabled=full and index not in draft.checked,
        )
        for index in allowed
    )
    return [
        h.h2(".eyebrow")[_("Picked: {n} of {all}", n=len(draft.checked), all=CHECKED)],
        h.div[choices],
        h.p(".note")[
            _("A test takes three notes. Pin more symbols, or skip it.")
            if len(allowed) < CHECKED
            else _("A test earns no tokens, but it can confirm three words.")
        ],
    ]


def _result(view: View, check: Check) -> Node:
    text = (
        _("These notes are confirmed, and stay where they are.")
        if check.right
        else _("You can change any of them before the next field.")
    )
    return [
        h.p(class_=["check-result", {"right": check.right}])[icon("check" if check.right else "x"), text],
        h.div[[h.div(".symbol")[_note(view, note.sign, note.trait)] for note in check.notes]],
    ]


def _note(view: View, index: int, trait: str) -> Node:
    return [signs.glyph(signs.shown_sign(view, index)), signs.trait_label(trait)]
