"""When a turn moves on with nobody tapping: a bot plays it, or it opens for the only person playing."""

from dataclasses import dataclass

from signaltable.core.game import AnyGame
from signaltable.core.players import Players
from signaltable.core.turns import Turn
from signaltable.core.units import Milliseconds


@dataclass(frozen=True)
class Pace:
    alone: bool  # people play only one seat, so the tablet is never handed over
    bot: int | None  # the seat of the bot whose turn it is
    opens_after_pause: bool  # the table shows the last result, and then the curtain lifts by itself
    pause: Milliseconds  # before the bot moves or the curtain lifts

    @staticmethod
    def of(game: AnyGame, players: Players, turn: Turn) -> "Pace":
        alone = sum(not player.bot and not player.away for player in players) <= 1
        bot = turn.actor if turn.actor is not None and players[turn.actor].bot else None
        opens = alone and bot is None and turn.result_pause > 0 and turn.seat is not None
        return Pace(alone, bot, opens, max(game.bot_pause, turn.result_pause))

    def would_hide_result(self, turn: Turn, *, by_bot: bool) -> bool:
        """Whether the last move's result needs its own Continue. A staged one always does."""
        goes_on = self.bot is not None or self.opens_after_pause
        return turn.staged or (goes_on and by_bot and turn.result_pause > 0)
