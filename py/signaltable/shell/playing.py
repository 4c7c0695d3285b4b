"""A match on screen."""

from signaltable.core.lesson import PUPIL
from signaltable.core.turns import Tap, Viewpoint
from signaltable.session.open_match import OpenMatch
from signaltable.session.recorders import StorageRecorder
from signaltable.shell.context import Context
from signaltable.shell.models import PlayingModel
from signaltable.shell.navigation import Navigation, Play
from signaltable.shell.places import InMatch, Playing, Practising


def start(play: Play, context: Context) -> Playing:
    recorder = StorageRecorder(play.save, context.stores, context.device)
    room = context.rooms.room
    phones = room.seats(play.save.header) if room and play.save.match.game.phones else frozenset()
    now = context.device.now()
    return Playing(OpenMatch(play.save.match, recorder, now, resumed=play.resumed, with_phones=phones))


def handle(place: InMatch, tap: Tap, context: Context) -> Navigation | None:
    if tap.action == "rematch" and isinstance(place, Playing) and place.open_match.match.over:
        from signaltable.shell import new_match

        return new_match.rematch(place.open_match.recorder.save, context, rotate=tap.arg == "rotate")
    place.open_match.tablet.tap(tap)
    return None


def model(place: InMatch, context: Context, viewpoint: Viewpoint | None = None) -> PlayingModel:
    """What the tablet shows or, given a viewpoint, what it will show once that curtain is lifted."""
    tablet = place.open_match.tablet
    shown = tablet.model(viewpoint)
    return PlayingModel(
        shown,
        tablet.ignoring_taps and viewpoint is None,
        hints=context.stores.settings.hints_in(shown.game),
        pupil=tablet.model(Viewpoint(PUPIL)).view if isinstance(place, Practising) else None,
    )
