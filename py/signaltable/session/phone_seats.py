"""Which players are on phones, which of those are lost, and what is played for them."""

from dataclasses import dataclass

from signaltable.core.actions import Action
from signaltable.core.match import Match
from signaltable.core.turns import Turn


@dataclass(frozen=True)
class PhoneSeats:
    seated: frozenset[int]  # including those who have left, or whom a bot plays for
    present: frozenset[int] = frozenset()  # whose phones are heard from
    excused: frozenset[int] = frozenset()  # the table goes on without them until their phones return

    def playing(self, match: Match) -> frozenset[int]:
        return self.seated & match.people

    def has(self, match: Match, turn: Turn) -> bool:
        """Whether the turn is played on a phone."""
        return turn.seat is not None and turn.actor in self.playing(match)

    def lost(self, match: Match) -> frozenset[int]:
        """Whether or not they have a turn now, which would tell who has confirmed or solved."""
        absent = self.playing(match) - self.present
        return frozenset(player for player in absent if not self._stand_in(match, player))

    def excusing_lost(self, match: Match) -> "PhoneSeats":
        return PhoneSeats(self.seated, self.present, self.excused | self.lost(match))

    def can_excuse_lost(self, match: Match) -> bool:
        return bool(self.lost(match) - self.excusing_lost(match).lost(match))

    def move_due(self, match: Match) -> Action | None:
        """What to play at once for a phone, if anything.

        A lost phone's turn is not skipped, or play going on without it would tell that it has solved.
        """
        rules, playing = match.game.phones, self.playing(match)
        for turn in match.turns:
            if rules and (player := turn.actor) is not None and player in playing:
                stand_in = self._stand_in(match, player)
                may_skip = turn.seat is not None and (stand_in or player in self.present)
                if move := (rules.skip(match.state, turn) if may_skip else None) or stand_in:
                    return move
        return None

    def _stand_in(self, match: Match, player: int) -> Action | None:
        # With everyone excused, the match would play itself.
        if match.game.phones and player in self.excused and match.people - self.excused:
            return match.game.phones.stand_in(match.state, player)
        return None
