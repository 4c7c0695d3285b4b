"""A match's open turns: where each is played, and which of them a viewpoint may know of."""

from signaltable.core.match import Match
from signaltable.core.turns import TABLE, Turn, Viewpoint
from signaltable.core.units import Milliseconds

_NO_TURN = Turn("")  # stands in once the match is over


class OpenTurns:
    def __init__(self, match: Match, with_phones: frozenset[int]) -> None:
        self.all = match.turns
        self.simultaneous = match.turn.simultaneous if match.turn else None
        self.phones = with_phones & match.people  # without those who have left, or whom a bot plays for
        self.alone = len(match.people) <= 1 and not self.phones  # so the tablet is never handed over
        on_tablet = [turn for turn in self.all if not self.is_on_phone(turn)]
        self.all_on_phones = bool(self.all) and not on_tablet
        self.table = on_tablet[0] if on_tablet else self._public_turn()  # the one that the table shows
        self.bot = match.bot_in(self.table)  # the seat of the bot that plays it
        self.hand_over = self.table.seat is not None and self.bot is None
        self.bot_pause = match.game.bots.pause if match.game.bots else Milliseconds(0)
        self.pause = max(self.bot_pause, self.table.result_pause)  # before it goes on with no tap

    def is_on_phone(self, turn: Turn) -> bool:
        return turn.seat is not None and turn.actor in self.phones

    def played_from(self, turn: Turn) -> Viewpoint:
        return Viewpoint(turn.actor, on_phone=True) if self.is_on_phone(turn) else Viewpoint(turn.seat)

    def known_to(self, viewpoint: Viewpoint) -> Turn:
        """The only open turn that a viewpoint may know of."""
        if viewpoint == TABLE:
            return self.table
        if viewpoint.holder is None:
            return next((turn for turn in self.all if self.played_from(turn) == viewpoint), self.table)
        return next((turn for turn in self.all if turn.actor == viewpoint.holder), self._public_turn())

    def timed_for(self, viewpoint: Viewpoint) -> Turn | None:
        """The turn whose clock a viewpoint shows. A seat on the tablet shows its clock to nobody else."""
        known = self.known_to(viewpoint)
        turn = next((each for each in self.all if each.key == known.key), known)
        if turn.seconds and (self.played_from(turn) in (viewpoint, TABLE) or self.is_on_phone(turn)):
            return turn
        if viewpoint == TABLE and self.simultaneous and self.phones.intersection(self.simultaneous.seats):
            return self.simultaneous.public_turn if self.simultaneous.public_turn.seconds else None
        return None

    def _public_turn(self) -> Turn:
        """What other devices are told of the first turn while it is played on a phone."""
        if self.simultaneous:
            return self.simultaneous.public_turn
        turn = self.all[0] if self.all else _NO_TURN
        return Turn(turn.key, actor=turn.actor, seconds=turn.seconds, staged=turn.staged)
