"""What the tablet waits for."""

from signaltable.core.turns import Turn
from signaltable.games.first_contact.actions import EndLook, SeeQuestion
from signaltable.games.first_contact.state import State

NEWS_LINGERS = 3000


def turn(state: State) -> Turn | None:
    if state.stage == "over":
        return None
    if state.looker is not None:
        return Turn(state.key, state.open_screen, state.looker, opens=True, on_cover=EndLook(state.key))
    after_news = bool(state.history) and state.stage in ("question", "message", "last_look")
    return Turn(state.key, state.open_screen, state.actor, linger=NEWS_LINGERS * after_news)


def lifted(state: State, paused: int | None) -> SeeQuestion | None:
    return SeeQuestion(state.key) if state.question_unseen else None
