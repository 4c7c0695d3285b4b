"""What a seat has selected but not confirmed, and what each tap does to it.

An Analyst's taps:
    card CARD       put it in the selected place, or else in the first free one; take it out if it is placed;
                    select it if the route is full
    slot PLACE      select the place; with another selected, swap the two; with a card selected, put it there
    drop CARD:PLACE the end of a drag; with no PLACE, outside the route, which takes the card out
    mark CARD       "not in the route" or, with a place selected, "not in this place"
"""

from dataclasses import dataclass, replace
from typing import TypeVar

from signaltable.core.actions import Action
from signaltable.core.turns import Tap, as_index
from signaltable.games.pulse_trail.actions import Continue, Enter, HandOn, Pass, Publish, Ready, Reveal
from signaltable.games.pulse_trail.facts import CARDS, PLACES, Route, is_route
from signaltable.games.pulse_trail.view import View

_EMPTY: tuple[int | None, ...] = (None,) * PLACES


@dataclass(frozen=True)
class Draft:
    packet: int | None = None
    places: tuple[int | None, ...] = _EMPTY
    marks: tuple[int, ...] = ()  # the cards crossed out
    turn: str = ""  # the key of the turn that `packet`, `place` and `card` belong to
    deal: int = 0  # the deal that the rest belongs to
    not_here: tuple[tuple[int, int], ...] = ()  # cards, each with a place that it is crossed out of
    last: Route = ()  # the last route confirmed, even as a bluff
    place: int | None = None  # selected
    card: int | None = None  # selected

    @property
    def cards(self) -> tuple[int, ...]:
        return tuple(card for card in self.places if card is not None)

    @property
    def complete(self) -> bool:
        """Whether there is something to confirm. The last attempt is not, so a slip cannot repeat it."""
        return self.packet is not None or (None not in self.places and self.places != self.last)


AnyDraft = TypeVar("AnyDraft", bound=Draft)


def clean_draft(view: View, draft: Draft) -> Draft:
    current = view.my_turn and draft.turn == view.key
    blank = Draft(turn=view.key, deal=view.deal)
    if view.seat in (None, view.operator):
        return replace(
            blank, packet=draft.packet if current and draft.packet in range(len(view.offered)) else None
        )
    # The seat may have made its attempts on another device.
    last = next((attempt.route for attempt in reversed(view.attempts) if attempt.route), ())
    if draft.deal != view.deal:
        return replace(blank, places=last or _EMPTY, last=last)
    return replace(
        possible(draft),
        packet=None,
        turn=view.key,
        last=draft.last if view.solved and is_route(draft.last) else last,
        place=draft.place if current and draft.place in range(PLACES) else None,
        card=draft.card if current and draft.card in range(CARDS) else None,
    )


def possible(draft: AnyDraft) -> AnyDraft:
    """The draft without cards, places and marks that a damaged save may have put in it."""
    valid = len(draft.places) == PLACES and len(draft.cards) == len(set(draft.cards) & set(range(CARDS)))
    return replace(
        draft,
        places=draft.places if valid else _EMPTY,
        marks=tuple(card for card in range(CARDS) if card in draft.marks),
        not_here=tuple(
            (card, place)
            for card in range(CARDS)
            for place in range(PLACES)
            if (card, place) in draft.not_here
        ),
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
        case "choose", "packet" if view.my_turn and (packet := tap.index(len(view.offered))) is not None:
            return replace(draft, packet=packet), None
        case "choose", "confirm" if view.my_turn and draft.packet is not None:
            return draft, Publish(view.key, draft.packet)
        case "attempt", "confirm" if view.my_turn and view.seat is not None and draft.complete:
            return replace(draft, last=draft.cards), (Pass if view.solved else Enter)(
                view.key, view.seat, draft.cards
            )
        case _, "mark" if view.seat not in (None, view.operator) and (card := tap.index(CARDS)) is not None:
            return mark(draft, card), None
        case "attempt", _ if view.my_turn:
            return arrange(draft, tap), None
    return draft, None


def mark(draft: AnyDraft, card: int) -> AnyDraft:
    if draft.place is None:
        return replace(draft, marks=tuple(sorted(set(draft.marks) ^ {card})))
    return replace(draft, not_here=tuple(sorted(set(draft.not_here) ^ {(card, draft.place)})))


def arrange(draft: AnyDraft, tap: Tap) -> AnyDraft:
    card, place = tap.index(CARDS), tap.index(PLACES)
    match tap.action:
        case "card" if card is not None:
            if draft.place is not None:
                return _put(draft, None if draft.places[draft.place] == card else card, draft.place)
            if card in draft.cards:
                return _put(draft, None, draft.places.index(card))
            if None in draft.places:
                return _put(draft, card, draft.places.index(None))
            return replace(draft, card=None if card == draft.card else card)
        case "slot" if place is not None:
            if draft.card is not None:
                return _put(draft, draft.card, place)
            if draft.place is None or draft.place == place:
                return replace(draft, place=None if place == draft.place else place)
            if draft.places[place] is None and draft.places[draft.place] is None:
                return replace(draft, place=place)
            return _swap(draft, draft.place, place)
        case "drop":
            dragged, _, target = tap.arg.partition(":")
            card, place = as_index(dragged, CARDS), as_index(target, PLACES)
            if card is not None and place is not None:
                return _put(draft, card, place)
            if card in draft.cards and not target:
                return _put(draft, None, draft.places.index(card))
    return draft


def _put(draft: AnyDraft, card: int | None, place: int) -> AnyDraft:
    if card in draft.cards:
        return _swap(draft, draft.places.index(card), place)
    return replace(
        draft, places=(*draft.places[:place], card, *draft.places[place + 1 :]), place=None, card=None
    )


def _swap(draft: AnyDraft, one: int, other: int) -> AnyDraft:
    places = list(draft.places)
    places[one], places[other] = places[other], places[one]
    return replace(draft, places=tuple(places), place=None, card=None)
