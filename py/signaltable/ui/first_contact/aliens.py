"""The aliens' screen: the field with their needs, their language, and the answer or message."""

from signaltable.games.first_contact import drawing
from signaltable.games.first_contact.actions import Word
from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.script import Glyph
from signaltable.games.first_contact.state import LONGEST_MESSAGE, LONGEST_QUESTION
from signaltable.games.first_contact.taps import ready
from signaltable.games.first_contact.view import Symbol, View
from signaltable.session.model import MatchModel
from signaltable.ui import tags as h
from signaltable.ui.context import cached, current
from signaltable.ui.controls import button, tappable
from signaltable.ui.first_contact import history, parts, signs
from signaltable.ui.first_contact.field import field
from signaltable.ui.first_contact.latest import latest, waiting_for
from signaltable.ui.first_contact.pad import pad
from signaltable.ui.first_contact.parts import ScreenName
from signaltable.ui.first_contact.signs import ShownSign
from signaltable.ui.icons import backdrop, icon
from signaltable.ui.language import _
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node

_CARDS_IN_A_CELL = 5


def aliens(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    view, draft = model.view, model.draft
    symbols = {symbol.trait: symbol for symbol in view.language}
    selected = symbols.get(draft.trait or (draft.words[-1].trait if draft.words else ""))
    in_history, on_field = history.is_open(model.tab), model.tab == parts.FIELD_TAB
    side: Node
    if in_history:
        side = history.history(view, model.tab)
    elif view.options.drawn and selected and draft.trait and view.task != "look":
        side = pad(selected, draft.drawing, was_cleared=bool(draft.cleared), adds=view.task == "message")
    else:
        side = symbol_grid(view, draft, full=len(draft.words) == LONGEST_MESSAGE)
    task = _task(view)
    dock = [
        _composed(view, draft, symbols),
        h.div(".actions")[
            history.switch(in_history, _("Symbols"), "languages"),
            parts.switch_to("", _("Symbols"), "languages")
            if on_field
            else parts.switch_to(parts.FIELD_TAB, _("The field"), "layout-grid"),
            _confirm(view, draft),
        ],
    ]
    is_watching = view.holder is not None and view.task is None
    body = parts.layout(
        "on-ship.field-first" if on_field else "on-ship.side-first",
        h.div(".briefing")[
            h.h2[task], parts.standings(view), _in_place_of_field(view), is_watching and latest(view).panel
        ],
        field(
            view,
            turned=view.question,
            chosen=draft.cells,
            highlighted=selected.cells if selected else (),
            free=view.wanted(view.mover) if view.task == "message" else None,
        ),
        side,
        dock,
    )
    return Screen(
        "aliens",
        _("Aliens"),
        body,
        parts.progress(view),
        hint=_hint(view),
        spoken=f"{task} {parts.card_names(view.field, view.question)}".strip(),
        owner=h.span(class_=["avatar aliens-avatar", backdrop("alien")]),
    )


def _task(view: View) -> str:
    if view.task == "message":
        return _("{name}, describe an item that you need.", name=view.players[view.mover].title)
    if view.task == "answer":
        return _("What do the turned cards share?")
    return waiting_for(view) if view.holder is not None else _("The items you need, and your language.")


def _in_place_of_field(view: View) -> Node:
    """A phone shows the symbols, so the cards that the turn is about are repeated above them."""
    if view.task == "answer":
        return h.div(".narrow-only")[parts.chips(view.field, view.question)]
    alien = view.mover if view.task == "message" else view.holder
    return (
        alien is not None
        and h.div(".own-needs.narrow-only")[
            h.h3(".eyebrow")[_("You need")], parts.chips(view.field, view.wanted(alien))
        ]
    )


def symbol_grid(view: View, draft: Draft, *, full: bool = False) -> Node:
    live = view.task in ("answer", "message")
    used = {draft.trait, *(word.trait for word in draft.words)}
    cells = (
        _symbol_cell(
            symbol, parts.minis(view.field, symbol.cells, _CARDS_IN_A_CELL), symbol.trait in used, live, full
        )
        for symbol in view.language
    )
    # It scrolls on a phone, and with no button to focus a keyboard could not scroll it.
    tabindex = None if live and not full else 0
    return h.section(".symbol-grid", tabindex=tabindex, aria_label=_("Your language"))[cells]


@cached
def _symbol_cell(symbol: Symbol, cards: Node, used: bool, live: bool, full: bool) -> Node:
    seen = bool(symbol.signs)
    css = "symbol-cell seen" if seen else "symbol-cell"
    content = [
        _entry(symbol.trait, symbol.glyph),
        seen and [h.span(".seen-mark", role="img", aria_label=_("shown"))[icon("eye")], cards],
    ]
    if not live:
        return h.div(class_=css)[content]
    return tappable("trait", symbol.trait, css, content, pressed=used, disabled=full)


def _entry(trait: str, glyph: Glyph) -> Node:
    return [
        signs.trait_picture(trait),
        h.span(".trait-name")[signs.trait_name(trait)],
        signs.glyph(ShownSign(glyph.strokes, signs.glyph_name(glyph))),
    ]


def _composed(view: View, draft: Draft, symbols: dict[str, Symbol]) -> Node:
    if view.task == "message" and draft.words:
        words = (
            _word(index, word, symbols[word.trait].glyph, view.options.negation)
            for index, word in enumerate(draft.words)
        )
        return h.ol(
            class_=["draft-bar composed", {"many-signs": len(draft.words) > 5}], aria_label=_("Message")
        )[words]
    if view.task == "answer":
        answer = draft.trait and _shown_sign(
            Word(draft.trait, drawing=draft.drawing), symbols[draft.trait].glyph
        )
        lead = len(view.aliens) > 1 and _("{name} has the last word.", name=view.players[view.lead].title)
        return h.div(".draft-bar")[
            h.div(".asked")[
                parts.minis(view.field, view.question, LONGEST_QUESTION), lead and h.p(".note")[lead]
            ],
            icon("arrow-right"),
            signs.line((answer,)) if answer else [h.span(".unanswered")["?"], parts.last_vote(view)],
        ]
    if view.task == "message" and current().mode != "watching":
        note = _("Tap up to {n} traits. Tap a symbol here to remove it.", n=LONGEST_MESSAGE)
        note += " " + _("You can also tap the card that you mean: it is revealed at the end.")
    else:
        shown = sum(bool(symbol.signs) for symbol in view.language)
        note = _("Symbols shown so far: {n} of {all}", n=shown, all=len(view.language))
    return h.div(".draft-bar")[h.p(".note")[note], parts.last_vote(view)]


def _shown_sign(word: Word, glyph: Glyph) -> ShownSign:
    strokes = drawing.paths(word.drawing) or glyph.strokes
    return ShownSign(strokes, signs.glyph_name(glyph), word.trait, word.negated)


def _word(index: int, word: Word, glyph: Glyph, negation: bool) -> Node:
    content: Node = [
        signs.glyph(_shown_sign(word, glyph), labelled=False),
        signs.trait_picture(word.trait),
        h.span(".trait-name")[signs.trait_name(word.trait)],
        icon("x"),
    ]
    label = _("Remove: {trait}", trait=signs.trait_name(word.trait, word.negated))
    opposite = signs.trait_name(word.trait, negated=True)
    return h.li[
        tappable("remove", index, "composed-word", content, label=label, title=label),
        negation and tappable("negate", index, "segment", _("not"), label=opposite, pressed=word.negated),
    ]


def _confirm(view: View, draft: Draft) -> Node:
    if view.task == "look":
        return button("done", _("Done"), icon="check", look="primary big half")
    if view.holder is not None and view.task is None:
        return None
    text = _("Answer") if view.task == "answer" else _("Send")
    return button("confirm", text, icon="send", look="primary big", disabled=ready(view, draft) is None)


def _hint(view: View) -> str:
    if view.task in ("look", None):
        return _("A shape marks each card that an alien needs. An eye marks the symbols already shown.")
    if view.options.drawn:
        return _("Tap a trait, then copy its symbol. Pictures and letters are against the rules.")
    if view.task == "answer":
        return _("Tap the trait that fits the turned cards best. The earthlings see only its symbol.")
    return _("Describe a card with your shape on it. An eye marks the symbols that earthlings have seen.")
