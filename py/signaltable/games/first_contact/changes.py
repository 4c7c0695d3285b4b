"""What the host is told before an action of the menu: the differences between two states."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, TypeAlias

from signaltable.games.first_contact.actions import Note
from signaltable.games.first_contact.result import earthling_winners
from signaltable.games.first_contact.state import State

Change: TypeAlias = Literal[
    "dealt_again", "vote_called_off", "ballot_dropped", "race_over", "only_an_earthling_wins", "looks_skipped"
]


def guesses(state: State) -> tuple[State, ...]:
    """Each earthling in turn has decoded every sign, and the others none."""
    right = tuple(Note(sign, record.trait) for sign, record in enumerate(state.signs))[
        len(state.deal.given) :
    ]
    seats = range(len(state.players))
    return tuple(
        replace(state, notes=tuple(right if seat == best else () for seat in seats))
        for best in state.earthlings
    )


def changes(before: State, after: State) -> Iterator[Change]:
    if not after.deal.field:
        yield "dealt_again"
    elif before.phase in ("vote", "open") and after.phase not in ("vote", "open"):
        yield "vote_called_off"
    elif any(after.players[each.seat].away and not before.players[each.seat].away for each in after.ballots):
        yield "ballot_dropped"
    if before.in_play and after.ended_early and (after.tied or earthling_winners(after)):
        yield "only_an_earthling_wins"
    elif before.in_play and after.phase == "last_look":
        yield "race_over"
    if after.phase == "over" and set(after.tied) - set(after.last_looks):
        yield "looks_skipped"
