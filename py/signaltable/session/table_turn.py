"""The turn that the table shows, and how it goes on when nobody taps."""

from dataclasses import dataclass

from signaltable.core.match import Match
from signaltable.core.turns import Turn
from signaltable.core.units import Milliseconds
from signaltable.session.phone_seats import PhoneSeats

_NO_TURN = Turn("")  # stands in once the match is over


@dataclass(frozen=True)
class TableTurn:
    turn: Turn  # the first that is not on a phone, or else the outline of those that are
    on_phones: bool  # it is that outline
    alone: bool  # people play only one seat, on the tablet, so it is never handed over
    bot: int | None  # the seat of the bot whose turn it is
    bot_pause: Milliseconds

    @staticmethod
    def of(match: Match, phones: PhoneSeats) -> "TableTurn":
        own = next((turn for turn in match.turns if not phones.has(match, turn)), None)
        turn = own or (match.turns[0].outline if match.turns else _NO_TURN)
        return TableTurn(
            turn,
            on_phones=own is None and bool(match.turns),
            alone=len(match.people) <= 1 and not phones.playing(match),
            bot=match.bot_in(turn),
            bot_pause=match.game.bots.pause if match.game.bots else Milliseconds(0),
        )

    @property
    def opens_after_pause(self) -> bool:
        """Whether the table shows the last result, and the only person's screen then opens by itself."""
        return self.alone and self.bot is None and self.turn.result_pause > 0 and self.turn.seat is not None

    @property
    def pause(self) -> Milliseconds:
        """Before the bot moves or the screen opens."""
        return max(self.bot_pause, self.turn.result_pause)

    def would_hide_result(self, *, by_bot: bool) -> bool:
        """Whether the last move's result needs its own Continue. A staged one always does."""
        goes_on = self.bot is not None or self.opens_after_pause
        return self.turn.staged or (goes_on and by_bot and self.turn.result_pause > 0)
