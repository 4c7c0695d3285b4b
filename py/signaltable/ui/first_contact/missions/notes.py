"""What a mission adds to the notes: the guest's reactions as evidence, and the mystery symbol's mark."""

from functools import partial

from signaltable import deck
from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.missions.view import View
from signaltable.ui import tags as h
from signaltable.ui.first_contact.evidence import Evidence
from signaltable.ui.first_contact.notes import Notes
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node


def notes_of(view: View, draft: Draft) -> Notes:
    return Notes(view.contact, draft, partial(_evidence, view), partial(_badge, view))


def _evidence(view: View, index: int) -> Evidence:
    sign, lights_out = view.contact.signs[index], not view.terms.evidence and view.contact.message
    if sign.given or lights_out or view.is_alien:
        return Evidence()
    reactions = [each for each in view.reactions if each.sign == index]
    fitting = (*sign.cells, *(each.cell for each in reactions if each.grade == deck.CLEARLY))
    unfitting = (each.cell for each in reactions if not each.grade)
    return Evidence(tuple(dict.fromkeys(fitting)), tuple(dict.fromkeys(unfitting)))


def _badge(view: View, index: int) -> Node:
    if index != view.mystery:
        return None
    label = _("A mystery symbol")
    return h.span(".corner-mark.mystery-mark", role="img", aria_label=label, title=label)[icon("sparkles")]
