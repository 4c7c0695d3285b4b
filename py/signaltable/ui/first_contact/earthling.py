"""An earthling's screen: the field, the message to vote on, and their notes."""

from signaltable.games.first_contact.draft import Draft, can_undo
from signaltable.games.first_contact.history import Message
from signaltable.games.first_contact.state import LONGEST_QUESTION
from signaltable.games.first_contact.taps import ready
from signaltable.games.first_contact.view import View
from signaltable.session.model import MatchModel
from signaltable.ui import tags as h
from signaltable.ui.context import cached, current
from signaltable.ui.controls import button, icon_button, tappable
from signaltable.ui.first_contact import check, history, long_lists, notes, parts, signs
from signaltable.ui.first_contact.field import field
from signaltable.ui.first_contact.latest import latest, waiting_for
from signaltable.ui.first_contact.parts import ScreenName
from signaltable.ui.first_contact.signs import ShownSign
from signaltable.ui.language import _
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node

_CARDS_IN_A_MESSAGE = 40  # divided among its signs; tapping a sign shows all its cards


def earthling(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    view, draft = model.view, model.draft
    voting, asking = view.task == "vote", view.task == "question"
    idle = view.holder is not None and view.task is None
    free = [cell for cell in view.cells if view.markers[cell] is None]
    highlighted = (
        view.signs[draft.sign].cells if draft.sign is not None and notes.shows_evidence(view) else ()
    )
    if asking:
        free = list(draft.cells if len(draft.cells) == LONGEST_QUESTION else view.cells)
    task, (side, tabs) = _task(view), _side(model)
    briefing = h.div(".briefing")[h.h2[task], idle and latest(view).panel]
    body = parts.layout(
        "on-earth",
        _message(view, draft, view.message) if view.message else briefing,
        check.panel(view, draft)
        if view.task == "check"
        else field(
            view,
            turned=draft.cells if asking else view.question,
            chosen=draft.cells if voting else (),
            highlighted=highlighted,
            free=free if voting or asking else None,
        ),
        side,
        [
            _draft_bar(view, draft),
            h.div(".actions")[
                can_undo(view, draft) and draft.sign is None and icon_button("undo", "undo-2", _("Undo")),
                draft.sign is None and tabs,
                not idle and _confirm(view, draft),
            ],
        ],
    )
    words = signs.sentence(view, view.message.marks) if view.message else ()
    return Screen(
        "earthling",
        _("Earthlings"),
        body,
        parts.progress(view) if view.last_round else parts.stage(view),
        hint=_hint(view, draft),
        spoken=f"{task} {', '.join(map(signs.sign_name, words))}".strip(),
    )


def _side(model: MatchModel[View, Draft]) -> tuple[Node, Node]:
    """What is beside the field, and the buttons that change it. A vote starts with its evidence."""
    view, draft = model.view, model.draft
    message = view.message if view.task == "vote" and notes.shows_evidence(view) else None
    if history.is_open(model.tab) and draft.sign is None:
        return history.history(view, model.tab), history.switch(True, _("Close"), "x")
    to_history = button("tab", _("History"), arg=history.TAB, icon="history", look="collapsible")
    if message is None:
        return notes.notes(view, draft, model.tab), to_history
    if long_lists.name(model.tab) == notes.TAB or draft.sign is not None:
        return notes.notes(view, draft, model.tab), button("tab", _("Close"), icon="x", look="collapsible")
    to_notes = button("tab", _("Notes"), arg=notes.TAB, icon="notebook-pen", look="collapsible")
    return notes.message_evidence(view, message), [
        icon_button("tab", "history", _("History"), arg=history.TAB),
        to_notes,
    ]


def _confirm(view: View, draft: Draft) -> Node:
    if view.task == "question":
        return button(
            "confirm", _("Ask"), icon="message-circle", look="primary big", disabled=not draft.cells
        )
    if view.task == "vote":
        return button("confirm", _("Vote"), icon="check", look="primary big", disabled=not draft.cells)
    if view.task == "check" and not view.check:
        return [
            button("done", _("Skip")),
            button("confirm", _("Test"), icon="check", look="primary big", disabled=not ready(view, draft)),
        ]
    return button("done", _("Done"), icon="check", look="primary big")


def _task(view: View) -> str:
    if view.holder is not None and view.task is None:
        return waiting_for(view)
    if view.task == "question":
        return _("Ask the aliens: pick 1–5 cards that share a trait.")
    if view.message:
        return _("Which card is this message about?")
    if view.task == "check":
        return check.task(view)
    if view.task == "last_look":
        return _("A last look: after this your notes are final.")
    return _("Your notes. Nobody else sees them.")


def _message(view: View, draft: Draft, message: Message) -> Node:
    most = _CARDS_IN_A_MESSAGE // max(4, len(message.marks))
    words = (
        _word(
            mark.sign,
            signs.shown_sign(view, mark.sign, mark.negated),
            notes.shows_evidence(view) and parts.minis(view.field, view.signs[mark.sign].cells, most),
            mark.sign == draft.sign,
            view.signs[mark.sign].locked,
        )
        for mark in message.marks
    )
    return h.div(".briefing")[
        h.h2[_task(view)],
        parts.person(view.players[message.seat], parts.colour_of(view, message.seat)),
        h.div(".message-signs.many-signs" if len(message.marks) > 4 else ".message-signs")[words],
    ]


@cached
def _word(index: int, word: ShownSign, cards: Node, selected: bool, locked: bool) -> Node:
    note: Node = signs.trait_label(word.trait, word.negated) if word.trait else h.span(".note")[_("no note")]
    content: Node = [
        signs.glyph(word, labelled=False),
        h.span(".sign-name")[signs.sign_name(word)],
        note,
        cards,
    ]
    if locked:
        return h.div(".message-sign")[content]
    return tappable("sign", index, "message-sign", content, pressed=selected)


def _draft_bar(view: View, draft: Draft) -> Node:
    if draft.sign is None:
        how = (
            _("Now tap the symbol for “{trait}”.", trait=signs.trait_name(draft.trait))
            if draft.trait
            else _("To make a note, tap a symbol and then a trait.")
        )
        return h.div(".draft-bar")[current().mode != "watching" and h.p(".note")[how], parts.last_vote(view)]
    word = signs.shown_sign(view, draft.sign)
    return h.div(".draft-bar.selected-sign")[
        signs.line((word._replace(trait=None),)),
        h.div(".scrolls", tabindex=0, role="group", aria_label=_("Evidence"))[
            notes.evidence(view, draft.sign)
            if notes.shows_evidence(view)
            else h.p(".note")[_("On Hard, the evidence is only in the history.")]
        ],
        word.trait and button("unpin", _("Unpin"), arg=draft.sign, icon="pin-off", look="collapsible"),
    ]


def _hint(view: View, draft: Draft) -> str:
    if not notes.shows_evidence(view):
        return _("Read the message by your notes and the history. Guess the item, tap it and vote.")
    if draft.sign is not None and view.signs[draft.sign].note:
        return _("The cards that this symbol answered are outlined. To change the note, unpin it first.")
    if draft.sign is not None:
        return _(
            "The cards that this symbol answered are outlined. What do you think it means? Tap that trait."
        )
    if view.task == "question":
        return _("The aliens will show the symbol for what the turned cards share.")
    if view.task == "last_look":
        return _("Each symbol pinned on its true meaning is a point in the tie-break.")
    if view.task == "vote":
        return _("Next to each symbol are the cards that it was shown for. Guess the item, tap it and vote.")
    return _("Pin symbols on their traits: notes help you vote, and they break a tie.")
