"""The practice: a round on each side against a tutor.

A lesson ends with the pupil's first move of round two, since by then they have seen how the vote went.
"""

from signaltable.core.game import Lesson
from signaltable.core.players import Player
from signaltable.games.first_contact.options import Options, fit
from signaltable.games.first_contact.state import State


def lessons(pupil: Player, tutor: Player) -> tuple[Lesson, ...]:
    players = (pupil, tutor)
    return (
        Lesson(players, fit(Options("easy", aliens=(tutor.key,)), players), _has_asked_again),
        Lesson(players, fit(Options("easy", aliens=(pupil.key,)), players), _has_answered_again),
    )


def _has_asked_again(state: State) -> bool:
    return not state.in_play or (state.round > 1 and state.phase != "question")


def _has_answered_again(state: State) -> bool:
    return not state.in_play or (state.round > 1 and state.phase not in ("question", "answer"))
