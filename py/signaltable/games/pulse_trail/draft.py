"""What a seat has selected but not confirmed, and what each tap does to it."""

from dataclasses import dataclass, replace

from signaltable.core.actions import Action
from signaltable.core.turns import Tap
from signaltable.games.pulse_trail.actions import Continue, Enter, HandOn, Pass, Publish, Ready, Reveal
from signaltable.games.pulse_trail.facts import CARDS, PLACES
from signaltable.games.pulse_trail.view import View

_EMPTY: tuple[int | None, ...] = (None,) * PLACES


@dataclass(frozen=True)
class Draft:
    packet: int | None = None
    places: tuple[int | None, ...] = _EMPTY
    marks: tuple[int, ...] = ()  # the cards crossed out
    turn: str = ""  # the key of the turn that `packet` and `places` belong to
    deal: int = 0  # the deal that `marks` belong to

    @property
    def cards(self) -> tuple[int, ...]:
        return tuple(card for card in self.places if card is not None)

    @property
    def complete(self) -> bool:
        """Whether there is something to confirm."""
        return self.packet is not None or None not in self.places


def clean_draft(view: View, draft: Draft) -> Draft:
    current = view.my_turn and draft.turn == view.key
    cards = draft.cards
    valid = len(draft.places) == PLACES and len(cards) == len(set(cards) & set(range(CARDS)))
    marked = draft.marks if draft.deal == view.deal and view.seat not in (None, view.operator) else ()
    return Draft(
        packet=draft.packet if current and draft.packet in range(len(view.offered)) else None,
        places=draft.places if current and valid and view.phase == "attempt" else _EMPTY,
        marks=tuple(card for card in range(CARDS) if card in marked),
        turn=view.key,
        deal=view.deal,
    )


def tap(view: View, draft: Draft, tap: Tap) -> tuple[Draft, Action | None]:
    """The draft after a tap, and the action confirmed, if any. `draft` must come from `clean_draft`."""
    match view.phase, tap.action:
        case "think", "ready":
            return draft, Ready(view.key)
        case "gather", "reveal":
            return draft, Reveal(view.key)
        case "reveal", "continue":
            return draft, Continue(view.key)
        case "read", "pass" if view.my_turn:
            return draft, HandOn(view.key)
        case "choose", "confirm" if view.my_turn and draft.packet is not None:
            return draft, Publish(view.key, draft.packet)
        case "attempt", "confirm" if view.my_turn and view.seat is not None and draft.complete:
            return draft, (Pass if view.solved else Enter)(view.key, view.seat, draft.cards)
    return _edit(view, draft, tap) if view.my_turn or tap.action == "mark" else draft, None


def _edit(view: View, draft: Draft, tap: Tap) -> Draft:
    card = tap.index(CARDS)
    match view.phase, tap.action:
        case "choose", "packet" if (packet := tap.index(len(view.offered))) is not None:
            return replace(draft, packet=packet)
        case "attempt", "card" if card in draft.cards:
            return _put(draft, draft.places.index(card), None)
        case "attempt", "card" if card is not None and None in draft.places:
            return _put(draft, draft.places.index(None), card)
        case "attempt", "slot" if (place := tap.index(PLACES)) is not None:
            return _put(draft, place, None)
        case _, "mark" if card is not None and view.seat not in (None, view.operator):
            return replace(draft, marks=tuple(sorted(set(draft.marks) ^ {card})))
    return draft


def _put(draft: Draft, place: int, card: int | None) -> Draft:
    return replace(draft, places=(*draft.places[:place], card, *draft.places[place + 1 :]))
