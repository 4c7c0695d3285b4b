"""The aliens' screen: the field with their needs, their language, and the answer or message."""

from signaltable.games.first_contact import drawing
from signaltable.games.first_contact.actions import Word
from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.options import COLOURS
from signaltable.games.first_contact.state import LONGEST_MESSAGE
from signaltable.games.first_contact.taps import ready
from signaltable.games.first_contact.view import Symbol, View
from signaltable.session.model import MatchModel
from signaltable.ui import tags as h
from signaltable.ui.context import cached, current
from signaltable.ui.controls import action_bar, tappable
from signaltable.ui.first_contact import history, layout, parts, signs, trait_board
from signaltable.ui.first_contact.field import field
from signaltable.ui.first_contact.latest import latest, waiting_for
from signaltable.ui.first_contact.pad import pad
from signaltable.ui.first_contact.parts import ScreenName
from signaltable.ui.first_contact.signs import ShownSign
from signaltable.ui.icons import backdrop, icon
from signaltable.ui.language import _
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node

_MANY = 4  # words in a message; more are shown by their pictures


def aliens(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    view, draft, tab = model.view, model.draft, model.tab
    selected = _symbols(view).get(draft.trait or (draft.words[-1].trait if draft.words else ""))
    side: Node
    buttons: Node = [layout.switch(tab, _("Symbols"), "languages", side_first=True), history.open_button()]
    if history.is_open(tab):
        side, buttons = history.history(view, tab), history.close()
    elif view.options.drawn and selected and draft.trait and view.task != "look":
        side = pad(selected, draft.drawing, was_cleared=bool(draft.cleared), adds=view.task == "message")
    else:
        side = trait_board.language(
            view, draft, disabled=view.traits if len(draft.words) == LONGEST_MESSAGE else ()
        )
    task = _task(view)
    body = layout.layout(
        parts.standings(view),
        layout.stage(view.task or latest(view).key, task, [_needs(view), _words(view, draft)]),
        field(
            view,
            turned=view.question,
            chosen=draft.cells,
            highlighted=selected.cells if selected else (),
            free=view.wanted(view.mover) if view.task == "message" else None,
        ),
        side,
        action_bar(buttons, _confirm(view, draft)),
        shows_side=layout.side_is_shown(tab, side_first=True),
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
        return _("What do these cards share?")
    return waiting_for(view) if view.holder is not None else _("The items you need, and your language.")


def _symbols(view: View) -> dict[str, Symbol]:
    return {symbol.trait: symbol for symbol in view.language}


def _needs(view: View) -> Node:
    """A phone shows the symbols in place of the field, so the alien's cards are repeated, in its colour."""
    alien = view.mover if view.task == "message" else view.holder
    colour = None if alien is None or view.task == "answer" else parts.colour_of(view, alien)
    if alien is None or colour is None:
        return None
    return h.div(class_=["own-needs", COLOURS[colour]], role="group", aria_label=_("You need"))[
        parts.marker(colour), parts.cards(view.field, view.wanted(alien))
    ]


def _words(view: View, draft: Draft) -> Node:
    if view.task == "answer":
        lead = len(view.aliens) > 1 and _("{name} has the last word.", name=view.players[view.lead].title)
        return [answer(view, draft), lead and h.p(".aside")[lead]]
    if view.task == "message" and draft.words:
        return composed(view, draft)
    if view.task == "message" and draft.trait:  # the pad is open
        return None
    if view.holder is not None and view.task is None:
        return latest(view).words
    if view.task == "message" and current().mode != "watching":
        note = _("Tap up to {n} traits. Tap a symbol here to remove it.", n=LONGEST_MESSAGE)
        note += " " + _("On the field, you can mark the card that you mean: it is shown at the end.")
    else:
        shown = sum(bool(symbol.signs) for symbol in view.language)
        note = _("Symbols shown so far: {n} of {all}", n=shown, all=len(view.language))
    return [h.p(".aside")[note], parts.last_vote(view)]


def answer(view: View, draft: Draft) -> Node:
    """The question, and the symbol that is about to answer it."""
    word = draft.trait and _shown_sign(Word(draft.trait, drawing=draft.drawing), _symbols(view)[draft.trait])
    return h.div(".exchange")[
        parts.cards(view.field, view.question),
        icon("arrow-right"),
        signs.line((word,)) if word else h.span(".unanswered")["?"],
    ]


def composed(view: View, draft: Draft, sent: int = 0) -> Node:
    """The message so far. A tap takes a word out, unless it is among the first `sent`."""
    symbols, negation = _symbols(view), view.options.negation
    words = (
        _word(n, _shown_sign(word, symbols[word.trait]), negation, n < sent)
        for n, word in enumerate(draft.words)
    )
    return h.ol(class_=["composed", {"many-signs": len(draft.words) > _MANY}], aria_label=_("Message"))[words]


def _shown_sign(word: Word, symbol: Symbol) -> ShownSign:
    original = signs.original(symbol)
    return original._replace(strokes=drawing.paths(word.drawing) or original.strokes, negated=word.negated)


@cached
def _word(index: int, word: ShownSign, negation: bool, is_sent: bool) -> Node:
    assert word.trait
    shown = [signs.glyph(word, labelled=False), signs.trait_label(word.trait)]
    if is_sent:
        return h.li[h.div(".symbol")[shown]]
    content = [shown, h.span(".corner-mark")[icon("x")]]
    label = _("Remove: {trait}", trait=signs.trait_name(word.trait, word.negated))
    opposite = signs.trait_name(word.trait, negated=True)
    return h.li[
        tappable("remove", index, "symbol", content, label=label, title=label),
        negation and tappable("negate", index, "segment", _("not"), label=opposite, pressed=word.negated),
    ]


def _confirm(view: View, draft: Draft) -> Node:
    if view.task == "look":
        return parts.done()
    if view.holder is not None and view.task is None:
        return None
    text = _("Answer") if view.task == "answer" else _("Send")
    return parts.confirm(text, "send", ready=ready(view, draft) is not None)


def _hint(view: View) -> str:
    if view.task in ("look", None):
        return _("A shape marks each card that an alien needs. An eye marks the symbols already shown.")
    if view.options.drawn:
        return _("Tap a trait, then copy its symbol. Pictures and letters are against the rules.")
    if view.task == "answer":
        return _("Tap the trait that fits the turned cards best. The earthlings see only its symbol.")
    return _("Describe a card with your shape on it. An eye marks the symbols that earthlings have seen.")
