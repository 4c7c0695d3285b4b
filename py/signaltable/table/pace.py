"""Who moves a turn on: people, a bot, or the table itself for one person alone."""

from dataclasses import dataclass

from signaltable.core.game import AnyGame
from signaltable.core.players import Players
from signaltable.core.turns import Turn


@dataclass(frozen=True)
class Pace:
    alone: bool  # one seat is played by people, so nothing is handed over
    bot: int | None  # the seat of the bot that moves
    lingers: bool  # the table shows the last result, and then opens the one person's screen
    pause: int  # milliseconds before either

    @staticmethod
    def of(game: AnyGame, players: Players, turn: Turn) -> "Pace":
        alone = sum(not player.bot and not player.away for player in players) <= 1
        bot = turn.actor if turn.actor is not None and players[turn.actor].bot else None
        lingers = alone and bot is None and turn.linger > 0 and turn.seat is not None
        return Pace(alone, bot, lingers, max(game.bot_pause, turn.linger))
