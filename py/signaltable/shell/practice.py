"""The guided practice: short real matches against bots, which are not saved."""

from dataclasses import replace

from signaltable import games
from signaltable.core.match import Match
from signaltable.session.match_session import MatchSession
from signaltable.session.recorders import PracticeRecorder
from signaltable.session.tablet import PassAndPlay
from signaltable.shell.context import Context
from signaltable.shell.navigation import Jump
from signaltable.shell.notices import LessonDone, PracticeDone
from signaltable.shell.places import Notice, Place, Practising
from signaltable.storage.party import first_party
from signaltable.storage.progress import TurnProgress


def next_lesson(place: Place, name: str, context: Context) -> Jump:
    game = games.load(name)
    match place:
        case Notice(LessonDone(game=taught, remaining=lessons)) if taught == name:
            pass
        case _:
            pupil, *tutors = first_party(context.default_name).playing
            lessons = game.lessons(pupil, tuple(replace(tutor, bot="expert") for tutor in tutors))
    match = Match.must_begin(game, lessons[0].players, lessons[0].options).replay(lessons[0].opening)
    session = MatchSession(match, TurnProgress(), PracticeRecorder(context.device))
    return Jump((Practising(PassAndPlay(session, context.device, resumed=False), lessons),))


def end_if_done(place: Practising) -> Jump | None:
    session, (lesson, *remaining) = place.tablet.session, place.lessons
    if not lesson.done(session.match.state):
        return None
    game = session.game.name
    return Jump((Notice(LessonDone(game, tuple(remaining)) if remaining else PracticeDone(game)),))
