"""The guided practice: lessons on fixed deals, which never take a real game's slot."""

from contextlib import suppress
from dataclasses import replace

from signaltable import games
from signaltable.core import codec
from signaltable.core.actions import Action
from signaltable.core.lesson import Lesson
from signaltable.core.match import Match
from signaltable.core.players import Strength
from signaltable.session.open_match import OpenMatch
from signaltable.session.recorders import PracticeRecorder
from signaltable.shell.context import Context
from signaltable.shell.navigation import Jump
from signaltable.shell.notices import LessonDone, PracticeDone
from signaltable.shell.places import Notice, Place, Practising
from signaltable.storage.party import first_party
from signaltable.storage.practice import SavedPractice
from signaltable.storage.stores import PRACTICE


def next_lesson(place: Place, game: str, context: Context) -> Jump | None:
    match place:
        case Notice(LessonDone(game=taught, following=number)) if taught == game:
            return _open(SavedPractice(game, number), context, resumed=False)
    return _open(SavedPractice(game), context, resumed=False)


def resume(context: Context) -> Jump | None:
    return _open(context.stores.storage.load(PRACTICE, SavedPractice), context, resumed=True)


def go_on(place: Practising, context: Context) -> Jump | None:
    """End the lesson, or take back a move that missed its point, once the pupil has seen the result."""
    match, recorder = place.open_match.match, place.open_match.recorder
    saved = recorder.saved
    if place.open_match.tablet.result_waits:
        return None
    if missed := recorder.lesson.missed(match.state):
        move = max(index for index, action in enumerate(match.log) if isinstance(action, missed))
        return _open(SavedPractice(saved.game, saved.lesson, saved.log[:move]), context, resumed=False)
    if not recorder.lesson.done(match.state):
        return None
    following = saved.lesson + 1
    if following == len(_lessons(saved.game, context)):
        return Jump((Notice(PracticeDone(saved.game)),))
    context.stores.storage.store(PRACTICE, SavedPractice(saved.game, following))
    return Jump((Notice(LessonDone(saved.game, following)),))


def _lessons(game: str, context: Context) -> tuple[Lesson, ...]:
    pupil, *tutors = first_party(context.default_name).playing
    tutors = [replace(tutor, bot=Strength.EXPERT) for tutor in tutors]
    practice = games.load(game).practice if game in games.playable() else None
    return practice.lessons(pupil, tuple(tutors)) if practice else ()


def _open(saved: SavedPractice, context: Context, *, resumed: bool) -> Jump | None:
    lessons = _lessons(saved.game, context)
    if saved.lesson not in range(len(lessons)):
        return None
    lesson, game = lessons[saved.lesson], games.load(saved.game)
    recorder = PracticeRecorder(lesson, saved, context.stores)
    match = recorder.deal(Match.must_begin(game, lesson.players, lesson.options))
    log: list[Action] = []
    with suppress(codec.Malformed):
        log.extend(map(codec.read_tagged(game.actions), saved.log))
    if tuple(log[: len(match.log)]) == match.log:  # another version's deal starts over
        match = match.replay(log[len(match.log) :])
    return Jump((Practising(OpenMatch(match, recorder, context.device.now(), resumed=resumed)),))
