"""Taps while a match is on screen. Whatever the table does not know is the game's."""

from collections.abc import Callable
from dataclasses import replace

from signaltable.core import codec
from signaltable.core.match import Match
from signaltable.core.turns import Tap
from signaltable.table.evening import read_options
from signaltable.table.lobby import new_id, take_words
from signaltable.table.saves import Save
from signaltable.table.sitting import Sitting
from signaltable.table.table import HOME, Place, Table
from signaltable.table.taps import Handler


def _on_sitting(handler: Callable[[Sitting, Tap], None]) -> Handler:
    return lambda table, tap: handler(table.sitting, tap) if table.sitting else None


def _rematch(table: Table, tap: Tap) -> None:
    """The same seats again; with the argument "rotate", in other roles. If some left, set-up first."""
    if not (table.sitting and table.sitting.over and table.keeper):
        return
    memory, head, last = table.memory, table.keeper.save.head, table.sitting.match
    if gone := [name for player in table.sitting.players if player.away for name in player.names]:
        memory.keep_party(table.party.resting(gone))
        table.go(HOME, Place("setup", head.game))
        return
    habits, options = memory.evening.habits(head.game), last.options
    if tap.arg == "rotate":
        played = [read_options(last.game, match.options) for match in habits.played]
        options = last.game.rotate(options, last.players, played)
        memory.keep_habits(replace(habits, options=codec.encode(options)))
        if len(habits.played) == 1:  # everyone is new to their role again
            learnt = tuple(game for game in memory.settings.learnt if game != head.game)
            memory.keep_settings(replace(memory.settings, learnt=learnt))
    match = Match.must_begin(last.game, last.players, options)
    words = take_words(memory.word_lists.words(head.word_list) or head.words, memory, table.device)
    head = replace(
        head,
        id=new_id(memory, table.device),
        date=table.device.today(),
        options=codec.encode(options),
        words=words,
    )
    table.sit(Save.of(head, match), resumed=False)


def _download_report(table: Table, _: Tap) -> None:
    if table.keeper and table.sitting and table.sitting.over:
        table.device.download(*table.keeper.save.report())


TAPS: dict[str, Handler] = {
    "lift": _on_sitting(lambda sitting, _: sitting.lift()),
    "cover": _on_sitting(lambda sitting, _: sitting.cover()),
    "hold": _on_sitting(lambda sitting, _: sitting.hold()),
    "resume": _on_sitting(lambda sitting, _: sitting.hold(False)),
    "tab": _on_sitting(lambda sitting, tap: sitting.show(tap.arg)),
    "rematch": _rematch,
    "report": _download_report,
    "*": _on_sitting(Sitting.tap),
}
