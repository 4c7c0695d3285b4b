"""An earthling's screen: the field, the message to vote on, and their notes."""

from typing import Literal

from signaltable.games.first_contact.draft import Draft, can_undo
from signaltable.games.first_contact.state import LONGEST_QUESTION
from signaltable.games.first_contact.taps import ready
from signaltable.games.first_contact.view import View
from signaltable.session.model import MatchModel
from signaltable.ui import tags as h
from signaltable.ui.context import current
from signaltable.ui.controls import button, icon_button
from signaltable.ui.first_contact import check, history, long_lists, notes, parts, signs, voting
from signaltable.ui.first_contact.field import field
from signaltable.ui.first_contact.latest import latest, waiting_for
from signaltable.ui.first_contact.parts import ScreenName
from signaltable.ui.language import _
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node


def earthling(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    view, draft = model.view, model.draft
    is_voting, asking = view.task == "vote", view.task == "question"
    idle = view.holder is not None and view.task is None
    free = [cell for cell in view.cells if view.markers[cell] is None]
    highlighted = (
        view.signs[draft.sign].cells if draft.sign is not None and notes.shows_evidence(view) else ()
    )
    if asking:
        free = list(draft.cells if len(draft.cells) == LONGEST_QUESTION else view.cells)
    task, (side, tabs, first) = _task(view), _side(model)
    on_phone, message = view.holder is not None, view.message
    briefing = [
        h.h2[task],
        message is not None and parts.person(view.players[message.seat], parts.colour_of(view, message.seat)),
        on_phone and parts.standings(view),
        voting.message_signs(view, draft, message, with_cards=first != "both" and draft.sign is None)
        if message
        else on_phone and view.task != "check" and latest(view).panel,
    ]
    body = parts.layout(
        f"on-earth.{first}-first",
        h.div(".briefing")[briefing],
        check.panel(view, draft)
        if view.task == "check"
        else field(
            view,
            turned=draft.cells if asking else view.question,
            chosen=draft.cells if is_voting else (),
            highlighted=highlighted,
            free=free if is_voting or asking else None,
        ),
        side,
        [
            _draft_bar(view, draft, model.tab),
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
        _("The last round") if view.last_round else parts.stage(view),
        hint=_hint(view, draft),
        spoken=f"{task} {', '.join(map(signs.sign_name, words))}".strip(),
    )


def _side(model: MatchModel[View, Draft]) -> tuple[Node, Node, Literal["field", "side", "both"]]:
    """What is beside the field, the buttons that change it, and which of the two a phone shows.

    A vote starts with its evidence.
    """
    view, draft = model.view, model.draft
    message = view.message if view.task == "vote" and notes.shows_evidence(view) else None
    if history.is_open(model.tab) and draft.sign is None:
        return history.history(view, model.tab), history.switch(True, _("Close"), "x"), "side"
    in_notes = long_lists.name(model.tab) == notes.TAB or draft.sign is not None
    if message is None:
        board, to_history = notes.notes(view, draft, model.tab), history.switch(False, "", "x")
        if not in_notes and (view.task in ("question", "vote", "check") or model.tab == parts.FIELD_TAB):
            return board, [to_history, parts.switch_to(notes.TAB, _("Notes"), "notebook-pen")], "field"
        back = _("Test your notes") if view.task == "check" else _("The field")
        return board, [to_history, parts.switch_to(parts.FIELD_TAB, back, "layout-grid")], "side"
    if in_notes:
        return notes.notes(view, draft, model.tab), history.switch(True, _("Close"), "x"), "side"
    to_notes = button("tab", _("Notes"), arg=notes.TAB, icon="notebook-pen", look="collapsible")
    return (
        voting.evidence_panel(view, message, model.tab),
        [
            icon_button("tab", "history", _("History"), arg=history.TAB),
            to_notes,
        ],
        "both",
    )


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
    return button("done", _("Done"), icon="check", look="primary big half")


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
    return _("Your notes. Nobody else sees them until the end.")


def _how_to_note(view: View, draft: Draft, tab: str) -> str:
    if draft.trait:
        return _("Now tap the symbol for “{trait}”.", trait=signs.trait_name(draft.trait))
    if history.is_open(tab):
        return _("Close the history to make a note.")
    if all(sign.locked for sign in view.signs):
        return _("There is no symbol to pin yet.")
    return _("To make a note, tap a symbol and then a trait.")


def _draft_bar(view: View, draft: Draft, tab: str) -> Node:
    if draft.sign is None:
        how = _how_to_note(view, draft, tab)
        return h.div(".draft-bar")[
            current().mode != "watching" and h.p(".note")[how], view.task != "vote" and parts.last_vote(view)
        ]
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
    if draft.sign is not None:
        sign = view.signs[draft.sign]
        outlined = any(cell in view.cells for cell in sign.cells) and view.task != "check"
        step = (
            _("To change the note, unpin it first.")
            if sign.note
            else _("What do you think it means? Tap that trait.")
        )
        return _("The cards that this symbol answered are outlined.") + " " + step if outlined else step
    if view.task == "question":
        return _("The aliens will show the symbol for what the turned cards share.")
    if view.task == "last_look":
        return _("Each symbol that you have noted correctly scores a point in the tie-break.")
    if view.task == "vote":
        if view.options.drawn:
            return _("Look for these symbols among the earlier drawings. Guess the item, tap it and vote.")
        return _("Each symbol that you have seen before is listed with its cards. Tap your guess and vote.")
    return _("Pin symbols on their traits: notes help you vote, and they break a tie.")
