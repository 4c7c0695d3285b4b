"""Drawn by hand: the pad, with the symbol to copy beside it."""

from signaltable.games.first_contact.drawing import MOST_STROKES, is_full, paths
from signaltable.games.first_contact.view import Symbol
from signaltable.ui import tags as h
from signaltable.ui.controls import button
from signaltable.ui.first_contact import signs
from signaltable.ui.language import _
from signaltable.ui.tags import Node


def pad(symbol: Symbol, drawing: str, *, was_cleared: bool, adds: bool) -> Node:
    full = is_full(drawing)
    limit = _("A symbol has at most {n} strokes. Undo one to draw more.", n=MOST_STROKES)
    sheet = h.svg(
        ".glyph.pad",
        data_pen=None if full else "stroke",
        viewBox="0 0 100 100",
        role="img",
        aria_label=_("Copy the symbol here"),
    )[[h.path(d=stroke) for stroke in paths(drawing)], h.polyline(".wet")]
    return h.section(".panel.drawing-panel")[
        h.div(".symbol-to-copy")[
            signs.glyph(signs.original(symbol)),
            signs.trait_label(symbol.trait),
            button("put_down", _("Another trait"), icon="arrow-left", look="collapsible"),
        ],
        h.div(".drawing-area")[sheet, full and h.p(".pad-full", role="status")[limit]],
        h.div(".actions")[
            button(
                "undo", _("Undo"), icon="undo-2", look="collapsible", disabled=not (drawing or was_cleared)
            ),
            button("clear", _("Clear"), icon="eraser", look="collapsible", disabled=not drawing),
            adds and button("add", _("Add"), icon="plus", look="primary collapsible", disabled=not drawing),
        ],
    ]
