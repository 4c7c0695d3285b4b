"""A match on screen. A tap that is not listed here goes to the game."""

from dataclasses import replace

from signaltable.core.lesson import PUPIL
from signaltable.core.turns import Tap
from signaltable.session.match_session import MatchSession
from signaltable.session.model import AnyMatchModel
from signaltable.session.recorders import StorageRecorder
from signaltable.session.tablet import PassAndPlay
from signaltable.shell.context import Context
from signaltable.shell.models import PlayingModel
from signaltable.shell.navigation import Navigation, Play
from signaltable.shell.places import InMatch, Playing, Practising


def start(play: Play, context: Context) -> Playing:
    recorder = StorageRecorder(play.save, context.stores, context.device)
    phones = context.rooms.room.seats(play.save.header) if context.rooms.room else frozenset()
    session = MatchSession(play.save.match, recorder.progress, recorder, phones)
    return Playing(PassAndPlay(session, context.device, resumed=play.resumed), recorder)


def handle(place: InMatch, tap: Tap, context: Context) -> Navigation | None:
    tablet = place.tablet
    match tap.action:
        case "lift":
            tablet.lift()
        case "cover":
            tablet.cover_by_button()
        case "hold":
            tablet.hold()
        case "resume":
            tablet.resume()
        case "tab":
            tablet.open_tab(tap.arg)
        case "rematch" if isinstance(place, Playing) and tablet.session.over:
            from signaltable.shell import new_match

            return new_match.rematch(place.recorder.save, context, rotate=tap.arg == "rotate")
        case _:
            tablet.tap(tap)
    return None


def model(place: InMatch, context: Context) -> PlayingModel:
    return PlayingModel(
        match_model(place, context),
        place.tablet.ignoring_taps,
        hints=context.stores.settings.hints_in(place.tablet.session.game.name),
        pupil=place.tablet.session.view(PUPIL) if isinstance(place, Practising) else None,
    )


def match_model(place: InMatch, context: Context, *, public: bool = False) -> AnyMatchModel:
    """The tablet's model, with what only storage knows."""
    shown, session = place.tablet.model(public=public), place.tablet.session
    if isinstance(place, Practising):
        lesson, state = place.recorder.lesson, session.match.state
        if shown.status.result_waits and (lesson.missed(state) or lesson.done(state)):
            shown = replace(
                shown, status=replace(shown.status, verdict="missed" if lesson.missed(state) else "done")
            )
        return shown
    record = session.game.outcome(session.match.state).record if session.over else None
    best = dict(context.stores.evening.profile(shown.game).records).get(record[0]) if record else None
    return replace(shown, exported=place.recorder.progress.exported, best=best)
