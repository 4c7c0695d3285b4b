"""A match on screen."""

from signaltable.core.lesson import PUPIL
from signaltable.core.turns import Tap, Viewpoint
from signaltable.session.recorders import StorageRecorder
from signaltable.session.runner import MatchRunner
from signaltable.session.tablet import Tablet
from signaltable.shell.context import Context
from signaltable.shell.models import PlayingModel
from signaltable.shell.navigation import Navigation, Play
from signaltable.shell.places import InMatch, Playing, Practising


def start(play: Play, context: Context) -> Playing:
    recorder = StorageRecorder(play.save, context.stores, context.device)
    room = context.rooms.room
    phones = room.seats(play.save.header) if room and play.save.match.game.phones else frozenset()
    runner = MatchRunner(play.save.match, recorder, context.device.now(), phones)
    return Playing(Tablet(runner, resumed=play.resumed), recorder)


def handle(place: InMatch, tap: Tap, context: Context) -> Navigation | None:
    if tap.action == "rematch" and isinstance(place, Playing) and place.tablet.runner.over:
        from signaltable.shell import new_match

        return new_match.rematch(place.recorder.save, context, rotate=tap.arg == "rotate")
    place.tablet.tap(tap)
    return None


def model(place: InMatch, context: Context, viewpoint: Viewpoint | None = None) -> PlayingModel:
    """What the tablet shows or, given a viewpoint, what it will show once that curtain is lifted."""
    tablet, runner = place.tablet, place.tablet.runner
    return PlayingModel(
        runner.model_for(viewpoint or tablet.viewpoint),
        tablet.ignoring_taps and viewpoint is None,
        hints=context.stores.settings.hints_in(runner.game.name),
        pupil=runner.view(Viewpoint(PUPIL)) if isinstance(place, Practising) else None,
    )
