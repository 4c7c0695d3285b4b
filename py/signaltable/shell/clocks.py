"""The tempo and each seat's time, as the host changes them from the menu."""

from signaltable.core.actions import Refusal, SetTempo, SetTime
from signaltable.core.players import TIMES
from signaltable.core.turns import TABLE, Tap, as_index
from signaltable.shell.context import Context
from signaltable.shell.models import ClocksModel
from signaltable.shell.places import Playing


def model(context: Context) -> ClocksModel | None:
    if not isinstance(context.match, Playing):
        return None
    runner = context.match.tablet.runner
    if not (runner.game.has_clocks and (turn := runner.match.turn)):
        return None
    can_change = any(not isinstance(runner.match.play(SetTime(turn.key, 0, time)), Refusal) for time in TIMES)
    return ClocksModel(runner.game.name, runner.view(TABLE).tempo, can_change)


def change(tap: Tap, context: Context) -> None:
    """The argument of `own-time` is a seat and a time, such as "2:double". The party remembers it."""
    if not (context.match and model(context)):
        return
    runner = context.match.tablet.runner
    key, (number, _, time) = runner.match.turns[0].key, tap.arg.partition(":")
    seat = as_index(number, len(runner.players))
    if tap.action == "tempo":
        runner.play(SetTempo(key, tap.arg))
    elif seat is not None and time in TIMES and runner.play(SetTime(key, seat, time)) is None:
        context.save_party(context.party.timed(runner.players[seat], time))
