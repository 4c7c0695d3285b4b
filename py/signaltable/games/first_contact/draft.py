"""What a seat has selected but not confirmed. `taps` changes it."""

from dataclasses import dataclass, replace

from signaltable.games.first_contact import drawing
from signaltable.games.first_contact.actions import Word
from signaltable.games.first_contact.rules import is_word
from signaltable.games.first_contact.state import ALIENS, CHECKED, LONGEST_MESSAGE, LONGEST_QUESTION
from signaltable.games.first_contact.view import View


@dataclass(frozen=True)
class Draft:
    stamp: str = ""
    cells: tuple[int, ...] = ()  # a question, the one card of a vote, or the need that a message means
    trait: str | None = None  # the answer, or the trait being drawn
    sign: int | None = None  # the sign whose traits are open
    drawing: str = ""  # of `trait`; see `drawing.paths`
    cleared: tuple[str, ...] = ()  # the drawings of `trait` that Clear removed, the latest last
    words: tuple[Word, ...] = ()  # the message so far; in an answer, the drawings that were put down
    changed: int | None = None  # the sign last pinned or unpinned
    former: str | None = None  # its note before that
    displaced: int | None = None  # the sign whose trait it took
    checked: tuple[int, ...] = ()  # the signs picked for the test between fields


def clean_draft(view: View, draft: Draft) -> Draft:
    if draft.checked:  # a sign may have been unpinned since
        allowed = checkable(view)
        draft = replace(draft, checked=tuple(sign for sign in allowed if sign in draft.checked)[:CHECKED])
    return draft if draft.stamp == view.stamp and _is_possible(view, draft) else Draft(view.stamp)


def checkable(view: View) -> tuple[int, ...]:
    """The signs whose notes this seat can put to the test now."""
    if view.task != "check" or view.check:
        return ()
    return tuple(index for index, sign in enumerate(view.signs) if sign.note and not sign.locked)


def _is_possible(view: View, draft: Draft) -> bool:
    cells = set(draft.cells).intersection(view.cells)
    if len(cells) < len(draft.cells):
        return False
    if view.seat is None:
        return len(cells) <= LONGEST_QUESTION and draft == Draft(draft.stamp, draft.cells)
    if view.seat == ALIENS:
        drawings = (*draft.cleared, draft.drawing) if draft.drawing else draft.cleared
        drawn = view.options.drawn and draft.trait is not None and all(map(drawing.is_valid, drawings))
        return (
            (_is_need(view, cells) and draft.sign is None and draft.trait in (None, *view.traits))
            and (draft.changed is None and draft.former is None and draft.displaced is None)
            and (drawn or not drawings)
            and len(draft.words) + (draft.trait is not None) <= LONGEST_MESSAGE
            and all(is_word(word, view.traits, view.options) for word in draft.words)
        )
    signs = draft.sign, draft.changed, draft.displaced
    return (
        (len(cells) <= LONGEST_QUESTION if view.phase == "question" else _is_vote(view, cells))
        and all(can_pin_sign(view, sign) for sign in signs if sign is not None)
        and (draft.former is None or can_pin_trait(view, draft.former))
        and not (draft.trait or draft.words or draft.drawing or draft.cleared)
    )


def _is_need(view: View, cells: set[int]) -> bool:
    return not cells or (
        len(cells) == 1 and view.phase == "message" and min(cells) in view.wanted(view.mover)
    )


def _is_vote(view: View, cells: set[int]) -> bool:
    return not cells or (len(cells) == 1 and view.task == "vote" and view.markers[min(cells)] is None)


def can_undo(view: View, draft: Draft) -> bool:
    """Whether the last change of a note still stands."""
    return draft.changed is not None and view.signs[draft.changed].note != draft.former


def can_pin_sign(view: View, sign: int) -> bool:
    return 0 <= sign < len(view.signs) and not view.signs[sign].locked


def can_pin_trait(view: View, trait: str) -> bool:
    return trait in view.traits and not any(sign.note == trait and sign.locked for sign in view.signs)
