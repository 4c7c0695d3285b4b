"""What a mission adds to the notes: its own evidence, the mystery symbol's mark and the phrase book."""

from functools import partial

from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.missions.view import View
from signaltable.ui import tags as h
from signaltable.ui.first_contact.evidence import Evidence
from signaltable.ui.first_contact.notes import Notes
from signaltable.ui.first_contact.signs import trait_name
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node


def notes_of(view: View, draft: Draft) -> Notes:
    return Notes(view.contact, draft, partial(_evidence, view), partial(_badge, view))


def _evidence(view: View, index: int) -> Evidence:
    if view.is_alien:
        return Evidence()
    known = view.evidence[index]
    return Evidence(
        fitting=known.fits,
        unfitting=tuple(cells[0] for cells in known.not_all if len(cells) == 1),
        not_all=tuple(cells for cells in known.not_all if len(cells) > 1),
        some=tuple(cells for cells in known.some if set(cells).isdisjoint(known.fits)),
        examples=(known.picture,) if known.picture else (),
    )


def _badge(view: View, index: int) -> Node:
    if entry := view.evidence[index].entry:
        said = h.span(".sr-only")[_("The phrase book says:")]
        return h.span(".book-entry")[icon("book-open"), said, h.span[f"{trait_name(entry)}?"]]
    if index != view.mystery:
        return None
    label = _("A mystery symbol")
    return h.span(".corner-mark.mystery-mark", role="img", aria_label=label, title=label)[icon("sparkles")]
