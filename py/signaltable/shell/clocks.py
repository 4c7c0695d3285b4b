"""The tempo and each seat's time, as the host changes them from the menu."""

from signaltable.core.actions import Refusal, SetTempo, SetTime
from signaltable.core.players import TIMES
from signaltable.core.turns import TABLE, Tap, as_index
from signaltable.shell.context import Context
from signaltable.shell.models import ClocksModel


def model(context: Context) -> ClocksModel | None:
    if context.open_match is None:
        return None
    match = context.open_match.match
    if not (match.game.has_clocks and (turn := match.turn)):
        return None
    can_change = any(not isinstance(match.play(SetTime(turn.key, 0, time)), Refusal) for time in TIMES)
    return ClocksModel(match.game.name, context.open_match.model_for(TABLE).view.tempo, can_change)


def change(tap: Tap, context: Context) -> None:
    """The argument of `own-time` is a seat and a time, such as "2:double". The party remembers it."""
    if not (context.open_match and model(context)):
        return
    match, tablet = context.open_match.match, context.open_match.tablet
    key, (number, _, time) = match.turns[0].key, tap.arg.partition(":")
    seat = as_index(number, len(match.players_now))
    if tap.action == "tempo":
        tablet.play(SetTempo(key, tap.arg))
    elif seat is not None and time in TIMES and tablet.play(SetTime(key, seat, time)) is None:
        context.save_party(context.party.timed(match.players_now[seat], time))
