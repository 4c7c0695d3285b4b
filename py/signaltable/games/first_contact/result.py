"""Who won, and the score that a game with one alien enters in the records."""

from dataclasses import dataclass
from math import ceil

from signaltable.core.outcome import Outcome, Record
from signaltable.games.first_contact.history import Question
from signaltable.games.first_contact.notes import decoded
from signaltable.games.first_contact.state import State

RANKS = ("ambassador", "interpreter", "student", "tourist")  # best first


@dataclass(frozen=True)
class Result:
    earthling_winners: tuple[int, ...]
    decoded: tuple[int, ...]  # by seat; it counts only for the tied
    race: tuple[tuple[int, ...], ...]  # scores by seat: at the start, and after each opened vote
    joint: bool  # at 1+1 the two win together, or not at all
    rank: str | None  # one of RANKS, when a sole alien got its items


def rank(rounds: int, goal: int, earthlings: int) -> str:
    """One of RANKS, a step lower for every two rounds over par. More voters deliver faster, so par falls."""
    par = ceil(4 * goal / (3 + earthlings))
    return RANKS[min(max(0, ceil((rounds - par) / 2)), len(RANKS) - 1)]


def alien_winners(state: State) -> tuple[int, ...]:
    return () if state.in_play or state.ended_early else state.leaders(state.aliens)


def earthling_winners(state: State) -> tuple[int, ...]:
    if state.phase != "over" or state.called_off or (_is_joint(state) and state.ended_early):
        return ()
    points = {seat: decoded(state, seat) for seat in state.leaders(state.earthlings)}
    return tuple(seat for seat in points if points[seat] == max(points.values()))


def outcome(state: State) -> Outcome:
    winners = alien_winners(state) + earthling_winners(state) if state.phase == "over" else ()
    was_played = any(isinstance(event, Question) for event in state.history)
    return Outcome(state.scores, winners, was_played, record(state))


def record(state: State) -> Record | None:
    if state.phase != "over" or state.ended_early or len(state.aliens) > 1:
        return None
    options = state.options
    kind = (options.level, f"1+{len(state.earthlings)}", str(options.items_to_win), *options.house_rules)
    return "/".join(kind) + ("/expedition" if options.expedition else ""), state.round


def result(state: State) -> Result | None:
    if state.phase != "over":
        return None
    goal = state.options.items_to_win * state.options.fields
    return Result(
        earthling_winners(state),
        tuple(decoded(state, seat) for seat in range(len(state.players))),
        state.race,
        _is_joint(state),
        rank(state.round, goal, len(state.earthlings)) if record(state) else None,
    )


def _is_joint(state: State) -> bool:
    return len(state.players) == 2
