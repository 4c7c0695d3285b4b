"""The turn that a match waits for."""

from signaltable.core.actions import Action
from signaltable.core.players import Seat
from signaltable.core.turns import FollowUp, SimultaneousTurns, Turn
from signaltable.core.units import Milliseconds, Seconds
from signaltable.games.first_contact.actions import EndLook, OpenVotes, SeeQuestion
from signaltable.games.first_contact.history import just_opened
from signaltable.games.first_contact.state import State

RESULT_PAUSE = Milliseconds(3000)


def turns(state: State) -> tuple[Turn, ...]:
    if state.phase == "over":
        return ()
    key, screen = state.key, state.open_screen
    if state.looker is not None:
        look = Turn(key, screen, state.looker, follow_up=FollowUp(EndLook(key), ends_when_covered=True))
        moves_on = None if state.phase == "question" else state.screen(state.actor)
        return look, Turn(state.move_key, moves_on, state.actor)
    if state.phase == "vote":
        vote = SimultaneousTurns(tuple(state.earthlings), Turn(f"{state.stamp}.vote"))
        return tuple(Turn(state.vote_key(seat), seat, seat, simultaneous=vote) for seat in state.yet_to_vote)
    if state.phase == "open":
        return (Turn(key),)
    if (
        state.history
        and state.phase in ("question", "message", "check", "last_look")
        and not state.last_looks
    ):
        staged = just_opened(state.history) is not None
        return (Turn(key, screen, state.actor, result_pause=RESULT_PAUSE, staged=staged),)
    return (Turn(key, screen, state.actor),)


def skip_on_phone(state: State, player: int) -> Action | None:
    """A phone always shows its own screen, so it needs no look, and any alien's sees a question at once."""
    if player == state.looker:
        return EndLook(state.key)
    return on_lift(state, player, None) if player in state.aliens else None


def unattended(state: State) -> Action | None:
    return OpenVotes(state.key) if state.phase == "open" else None


def cue_key(state: State, _turn: Turn) -> str:
    return state.move_key


def on_lift(state: State, seat: Seat | None, paused: Seconds | None) -> SeeQuestion | None:
    return SeeQuestion(state.key) if state.question_unseen else None
