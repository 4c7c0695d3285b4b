"""What each tap does to a seat's draft, and which action it makes.

`View.task` says which taps apply.

On the table:
    cell CELL       task "question": pick a card or put it back, up to five
    confirm         ask
    withdraw        take the question back, while `View.may_withdraw`; its cards stay picked
    open            task "open": open the votes
    look SEAT       open that seat's screen, for a seat in `View.may_look`

On the aliens' screen, tasks "answer" and "message":
    trait TRAIT     choose the answer, or add a word to the message; with Drawn by hand, choose what to draw
    cell CELL       task "message": say which need it means, or take that back
    remove INDEX    take a word out of the message
    negate INDEX    put the bar over a word or take it off, with Negation
    stroke POINTS   Drawn by hand, once a trait is chosen: "x,y x,y …", from 0 to 1000
    clear           remove every stroke
    undo            take back the last stroke or, on an empty pad, the last `clear`
    put_down        leave the pad; a drawing goes into the message, or waits in case its trait is the answer
    add             put the drawing into the message; choosing the next trait or confirming does so too
    confirm         answer, or send

On an earthling's screen, tasks "vote", "look", "check" and "last_look":
    sign INDEX      open or close the traits for a sign
    pin INDEX:TRAIT pin a sign on a trait, which any other sign loses, and close the traits
    unpin INDEX     take a sign off its trait
    undo            take back the last pin or unpin
    cell CELL       task "vote": choose a card that has not been delivered
    check INDEX     task "check": pick a pinned sign for the test or put it back, up to three
    confirm         vote, or put the three to the test

On an earthling's phone, and in a mission, the taps on notes apply in any turn, and task "question" has
`cell` and `confirm`.

On either, tasks "look", "check" and "last_look":
    done            end the look

A tap that does not apply returns the same draft and no action. `ready` says whether `confirm` applies.
"""

from dataclasses import replace
from typing import TypeAlias

from signaltable.core.actions import Action
from signaltable.core.turns import Tap, as_index
from signaltable.games.first_contact import drawing
from signaltable.games.first_contact.actions import (
    Answer,
    Ask,
    CheckNotes,
    EndLook,
    Look,
    OpenVotes,
    Pin,
    Send,
    Unpin,
    Vote,
    Withdraw,
    Word,
)
from signaltable.games.first_contact.draft import Draft, can_pin_sign, can_pin_trait, can_undo, checkable
from signaltable.games.first_contact.state import ALIENS, CHECKED, LONGEST_MESSAGE, LONGEST_QUESTION
from signaltable.games.first_contact.view import View

_Tapped: TypeAlias = tuple[Draft, Action | None]
_CLEARS_KEPT = 10  # a draft is saved at every tap, so it must stay small


def ready(view: View, draft: Draft) -> Action | None:
    """The move that `confirm` would make, or None if the draft is incomplete."""
    match view.task:
        case "question" if draft.cells:
            return Ask(view.key, draft.cells)
        case "answer" if draft.trait is not None and (draft.drawing or not view.options.drawn):
            return Answer(view.key, draft.trait, draft.drawing)
        case "message" if words := _with_drawing_added(draft).words:
            return Send(view.key, words, next(iter(draft.cells), None))
        case "vote" if draft.cells:
            return Vote(view.key, draft.cells[0])
        case "check" if len(draft.checked) == CHECKED:
            return CheckNotes(view.key, draft.checked)
    return None


def tap(view: View, draft: Draft, tap: Tap) -> _Tapped:
    task = view.task
    if tap.action == "confirm" and (move := ready(view, draft)):
        # A question is kept in case it is withdrawn. A confirmed vote must be shown nowhere.
        return (draft if task == "question" else Draft(draft.stamp)), move
    if tap.action == "done" and task in ("look", "check", "last_look"):
        return replace(draft, sign=None), EndLook(view.key)
    if view.seat is None or (task == "question" and tap.action == "cell"):
        return _on_table(view, draft, tap)
    if view.seat == ALIENS:
        if task not in ("answer", "message"):
            return draft, None
        return replace(_compose(view, draft, tap), cells=_meant(view, draft, tap)), None
    return _take_notes(view, draft, tap) if task or view.notes_key else (draft, None)


def _on_table(view: View, draft: Draft, tap: Tap) -> _Tapped:
    match tap.action:
        case "cell" if view.task == "question" and (cell := _cell(view, tap)) is not None:
            others = tuple(picked for picked in draft.cells if picked != cell)
            cells = others if cell in draft.cells else (*others, cell)[:LONGEST_QUESTION]
            return replace(draft, cells=cells), None
        case "withdraw" if view.may_withdraw:
            return draft, Withdraw(view.key)
        case "open" if view.task == "open":
            return draft, OpenVotes(view.key)
        case "look" if (seat := tap.index(len(view.players))) is not None and seat in view.may_look:
            return draft, Look(view.key, seat)
    return draft, None


def _cell(view: View, tap: Tap) -> int | None:
    cell = tap.index(len(view.field))
    return cell if cell in view.cells else None


def _meant(view: View, draft: Draft, tap: Tap) -> tuple[int, ...]:
    cell = _cell(view, tap) if tap.action == "cell" and view.task == "message" else None
    if cell is None or cell not in view.wanted(view.mover):
        return draft.cells
    return () if cell in draft.cells else (cell,)


def _compose(view: View, draft: Draft, tap: Tap) -> Draft:
    words, index = draft.words, tap.index(len(draft.words))
    match tap.action:
        case "trait" if tap.arg in view.traits and tap.arg != draft.trait:
            return _choose_trait(view, draft, tap.arg)
        case "remove" if index is not None:
            return replace(draft, words=words[:index] + words[index + 1 :])
        case "negate" if index is not None and view.options.negation:
            barred = replace(words[index], negated=not words[index].negated)
            return replace(draft, words=(*words[:index], barred, *words[index + 1 :]))
        case "stroke" if view.options.drawn and draft.trait is not None:
            return replace(draft, drawing=drawing.with_stroke(draft.drawing, tap.arg))
        case "undo" if draft.drawing:
            return replace(draft, drawing=drawing.undone(draft.drawing))
        case "undo" if draft.cleared:
            return replace(draft, drawing=draft.cleared[-1], cleared=draft.cleared[:-1])
        case "clear" if draft.drawing:
            return replace(draft, drawing="", cleared=(*draft.cleared, draft.drawing)[-_CLEARS_KEPT:])
        case "put_down":
            return Draft(draft.stamp, words=_with_drawing_added(draft).words)
        case "add" if view.task == "message":
            return _with_drawing_added(draft)
    return draft


def _choose_trait(view: View, draft: Draft, trait: str) -> Draft:
    if view.task == "answer":
        words = _with_drawing_added(draft).words
        waiting = next((word.drawing for word in words if word.trait == trait), "")
        others = tuple(word for word in words if word.trait != trait)[2 - LONGEST_MESSAGE :]
        return Draft(draft.stamp, trait=trait, drawing=waiting, words=others)
    draft = _with_drawing_added(draft)
    if len(draft.words) == LONGEST_MESSAGE:
        return draft
    if view.options.drawn:
        return replace(draft, trait=trait, cleared=())
    return Draft(draft.stamp, words=(*draft.words, Word(trait)))


def _with_drawing_added(draft: Draft) -> Draft:
    """The draft with its drawing, if it has one, moved into the message."""
    if draft.trait is None or not draft.drawing:
        return draft
    return Draft(draft.stamp, words=(*draft.words, Word(draft.trait, drawing=draft.drawing)))


def _take_notes(view: View, draft: Draft, tap: Tap) -> _Tapped:
    number, _, trait = tap.arg.partition(":")
    sign, cell = as_index(number, len(view.signs)), _cell(view, tap)
    match tap.action:
        case "cell" if view.task == "vote" and cell is not None and view.markers[cell] is None:
            return replace(draft, cells=(cell,)), None
        case "check" if sign is not None and sign in checkable(view):
            others = tuple(each for each in draft.checked if each != sign)
            checked = others if sign in draft.checked else (*others, sign)[:CHECKED]
            return replace(draft, checked=checked), None
        case "sign" if sign is not None and can_pin_sign(view, sign):
            return replace(draft, sign=None if sign == draft.sign else sign), None
        case "pin" if sign is not None and can_pin_sign(view, sign) and can_pin_trait(view, trait):
            return _note(view, draft, sign, trait)
        case "unpin" if sign is not None and can_pin_sign(view, sign):
            return _note(view, draft, sign, None)
        case "undo" if can_undo(view, draft):
            return replace(draft, sign=None, changed=None, former=None, displaced=None), _undoing(view, draft)
    return draft, None


def _note(view: View, draft: Draft, sign: int, trait: str | None) -> _Tapped:
    """The same tap again changes nothing, and leaves the first to be undone."""
    key, former = view.notes_key or view.key, view.signs[sign].note
    if trait == former:
        return replace(draft, sign=None), None
    displaced = view.pinned(trait) if trait else None
    noted = replace(draft, sign=None, changed=sign, former=former, displaced=displaced)
    return noted, Pin(key, sign, trait) if trait else Unpin(key, sign)


def _undoing(view: View, draft: Draft) -> Action:
    assert draft.changed is not None
    key, taken = view.notes_key or view.key, view.signs[draft.changed].note
    if draft.displaced is not None and taken:
        return Pin(key, draft.displaced, taken, displaced_to=draft.former)
    return Pin(key, draft.changed, draft.former) if draft.former else Unpin(key, draft.changed)
