"""Whose turn comes next, and when the game ends."""

from dataclasses import replace

from signaltable.core.turns import Turn
from signaltable.games.first_contact.actions import EndLook
from signaltable.games.first_contact.state import State

NEWS_LINGERS = 3000


def turn(state: State) -> Turn | None:
    if state.stage == "over":
        return None
    if state.looker is not None:
        return Turn(state.key, state.open_screen, state.looker, opens=True, on_cover=EndLook(state.key))
    after_news = bool(state.history) and state.stage in ("question", "message", "last_look")
    return Turn(state.key, state.open_screen, state.actor, linger=NEWS_LINGERS * after_news)


def stepped(state: State) -> State:
    """The next turn after something public happened, past whatever nobody is left to play."""
    state = replace(state, step=state.step + 1)
    while state.stage in ("question", "message", "vote", "open") and _is_skipped(state):
        state = next_move(state)
    if state.stage in ("vote", "open"):
        return replace(state, stage="open" if state.next_voter is None else "vote")
    if state.stage == "last_look" and state.actor is None:
        return replace(state, stage="over")
    return state


def _is_skipped(state: State) -> bool:
    # With Equal turns an alien can get all five items, leave before the phase ends, and come back.
    return state.players[state.mover].away or (state.stage == "message" and not state.wanted(state.mover))


def next_move(state: State) -> State:
    """Pass from a finished question or message to the next, unless the race is won."""
    place = (state.place + 1) % len(state.order)
    if state.goal_reached and (place == 0 or not state.options.equal_turns):
        return end_race(state)
    return replace(
        _cleared(state),
        stage="question" if place < len(state.earthlings) else "message",
        place=place,
        round=state.round + (place == 0),
    )


def end_race(state: State) -> State:
    return replace(_cleared(state), stage="last_look")


def _cleared(state: State) -> State:
    return replace(state, question=(), question_seen=False, ballots=())
