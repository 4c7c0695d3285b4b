"""What the host is told before an action of the menu: the differences between two states."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from signaltable.games.pulse_trail.open_table.state import State

Change: TypeAlias = Literal[
    "no_analyst",
    "dealt_again",
    "calls_dropped",
    "bot_picks_clues",
    "no_opinions",
    "odd_round_dropped",
    "no_record",
]


def changes(before: State, after: State) -> Iterator[Change]:
    if after.phase == "over":
        if len(after.past) < len(before.finished):
            yield "odd_round_dropped"
        if len(after.teams) == 1 and after.ended_early:
            yield "no_record"
    elif after.phase == "deal":
        yield "dealt_again"
        if not after.analysts:
            yield "no_analyst"
        if after.totals != before.totals:
            yield "calls_dropped"
    else:
        if before.operator is not None and after.operator is None and not after.is_round_finished:
            yield "bot_picks_clues"
        if before.round.hand and not after.round.hand:
            yield "no_opinions"
