"""What is selected but not confirmed, and what each tap does.

The table has one draft, which every hand changes with an Analyst's taps. Its marks last the round.
The Operator lays opinions with the same taps, and `places` and `card` are then indexes into the hand.
"""

from dataclasses import dataclass, replace

from signaltable.core.actions import Action
from signaltable.core.turns import Tap
from signaltable.games.pulse_trail.actions import Continue, Publish, Ready
from signaltable.games.pulse_trail.draft import Draft, arrange, mark, possible
from signaltable.games.pulse_trail.facts import CARDS, PLACES
from signaltable.games.pulse_trail.open_table.actions import Call, LockIn, Opine
from signaltable.games.pulse_trail.open_table.rounds import FEWEST_OPINIONS, HAND
from signaltable.games.pulse_trail.open_table.view import View


@dataclass(frozen=True)
class TableDraft(Draft):
    """Its `turn` names a pulse, so that a card can be placed by the tap that starts the clock."""

    call: int | None = None


def clean_draft(view: View, draft: TableDraft) -> TableDraft:
    blank, draft = TableDraft(turn=f"{view.deal}.{view.pulse}", deal=view.deal), possible(draft)
    is_current = draft.turn == blank.turn
    if view.seat is not None and not view.hand:
        return replace(blank, packet=_among(draft.packet, len(view.offered)) if is_current else None)
    blank = replace(blank, last=next((each.route for each in reversed(view.attempts) if each.route), ()))
    if draft.deal == view.deal:
        blank = replace(blank, marks=draft.marks, not_here=draft.not_here)
    if not is_current:
        return blank
    return replace(
        blank,
        places=draft.places,
        place=_among(draft.place, PLACES),
        card=_among(draft.card, CARDS),
        call=_among(draft.call, PLACES + 1),
    )


def _among(index: int | None, count: int) -> int | None:
    return index if index in range(count) else None


def tap(view: View, draft: TableDraft, tap: Tap) -> tuple[TableDraft, Action | None]:
    """The draft after a tap, and the action confirmed, if any. `draft` must come from `clean_draft`."""
    if view.hand:
        return _lay(view, draft, tap)
    if view.seat is not None:
        if tap.action == "packet" and (packet := tap.index(len(view.offered))) is not None:
            return replace(draft, packet=packet), None
        is_sent = tap.action == "confirm"
        return draft, Publish(view.key, draft.packet) if is_sent and draft.packet is not None else None
    match view.phase, tap.action:
        case "clues", "ready" | "card":
            return arrange(draft, tap), Ready(view.key)
        case "clues" | "attempt", "mark" if (card := tap.index(CARDS)) is not None:
            return mark(draft, card), None
        case "attempt", "confirm" if draft.complete:
            return draft, LockIn(view.key, draft.cards)
        case "attempt", _:
            return arrange(draft, tap), None
        case "call", "call":
            return replace(draft, call=tap.index(PLACES + 1)), None
        case "call", "confirm" if draft.call is not None:
            return draft, Call(view.key, draft.call)
        case "count" | "reveal", "continue":
            return draft, Continue(view.key)
    return draft, None


def _lay(view: View, draft: TableDraft, tap: Tap) -> tuple[TableDraft, Action | None]:
    if tap.action == "confirm":
        return draft, Opine(view.key, draft.places) if len(draft.cards) >= FEWEST_OPINIONS else None
    # An opinion is meant for one card, so it waits for its place instead of taking the first free one.
    if tap.action == "card" and draft.place is None and (opinion := tap.index(HAND)) not in draft.cards:
        return replace(draft, card=None if opinion == draft.card else opinion), None
    return arrange(draft, tap), None


def on_timeout(view: View, draft: TableDraft) -> Action | None:
    return Opine(view.key, draft.places, timed_out=True) if view.hand else None
