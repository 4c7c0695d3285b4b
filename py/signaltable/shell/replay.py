"""A past game's replay."""

from dataclasses import replace

from signaltable.core.turns import Tap, as_index
from signaltable.shell.context import Context
from signaltable.shell.models import ReplayModel
from signaltable.shell.navigation import Stay
from signaltable.shell.places import Replay


def model(place: Replay) -> ReplayModel:
    return ReplayModel(
        place.replay.model(place.step, place.seat, place.tab), place.step, place.replay.last_step
    )


def handle(place: Replay, tap: Tap, context: Context) -> Stay | None:
    match tap.action:
        case "step":
            step = as_index(tap.arg or str(tap.content), place.replay.last_step + 1)
            return None if step is None else Stay(replace(place, step=step, tab=""))
        case "viewpoint":
            return Stay(replace(place, seat=as_index(str(tap.content), len(place.save.header.players))))
        case "tab":
            return Stay(replace(place, tab=tap.arg))
        case "report":
            context.device.download(*place.save.report())
    return None
