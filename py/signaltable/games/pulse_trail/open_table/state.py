"""The state of a match, secrets included."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from signaltable.core.players import Players, Time, longest_time
from signaltable.games.pulse_trail.facts import Packet
from signaltable.games.pulse_trail.open_table.options import Options, Teams
from signaltable.games.pulse_trail.open_table.rounds import Round, no_attempt_follows

Phase: TypeAlias = Literal[
    "deal", "opine", "offer", "choose", "clues", "attempt", "call", "count", "reveal", "over"
]
"""In "clues" the new packet or the opinions fill the table. No clock runs while the tablet is put back."""


@dataclass(frozen=True)
class State:
    players: Players  # someone who joined later is away at the start
    options: Options
    teams: Teams  # those who have left stay in theirs
    rounds: int  # in all
    round: Round  # blank until its deal, except that a round dealt again keeps its Operator
    phase: Phase = "deal"
    deal: int = 0  # how many panels have been dealt
    dealt: tuple[str, ...] = ()  # cards and opinions
    offered: tuple[Packet, ...] = ()  # while the Operator chooses
    past: tuple[Round, ...] = ()  # revealed
    kept_time: Time = "usual"  # the longest of those who have had the last word since this attempt began

    def present(self, team: int) -> tuple[int, ...]:
        return tuple(seat for seat in self.teams[team] if not self.players[seat].away)

    @property
    def operator(self) -> int | None:
        """The seat that chooses the packets. None if the bot does, as it also does for one who has left."""
        seat = self.round.operator
        return None if seat is None or self.players[seat].away else seat

    @property
    def next_operators(self) -> tuple[int | None, ...]:
        """Those who may be Operator in the round that is about to be dealt."""
        seats = self.present(self.round.team)
        if len(seats) == 1:
            return (None,)
        if self.operator is not None:
            return (self.operator,)
        had = [round_.operator for round_ in self.past]
        fewest = min(map(had.count, seats))
        return tuple(seat for seat in seats if had.count(seat) == fewest)

    def deals_hand_to(self, operator: int | None) -> bool:
        """A bot neither has opinions nor reads them, so it takes a person on each side of the curtain."""
        people = [seat for seat in self.present(self.round.team) if not self.players[seat].bot]
        return self.options.opinions and operator in people and len(people) > 1

    @property
    def analysts(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.present(self.round.team) if seat != self.round.operator)

    @property
    def last_word(self) -> int:
        """The next Analyst in seating order after the team's last one. A bot has it only among bots."""
        team = self.round.team
        rounds = (round_ for round_ in (*self.past, self.round) if round_.team == team)
        *_, last = (-1, *(attempt.seat for round_ in rounds for attempt in round_.attempts))
        return min(self.analysts, key=lambda seat: (bool(self.players[seat].bot), seat <= last, seat))

    @property
    def attempt_time(self) -> Time:
        """The table keeps its time when the last word passes to another, as people leave and join."""
        return longest_time((self.kept_time, self.players[self.last_word].time))

    @property
    def pulse(self) -> int:
        """The pulse's number, from 1; 0 before the deal."""
        return len(self.round.pulses) + (self.phase in ("opine", "offer", "choose"))

    @property
    def key(self) -> str:
        return f"{self.deal}.{self.pulse}.{self.phase}"

    @property
    def awaits_chance(self) -> bool:
        return self.phase in ("deal", "offer") or (self.phase == "choose" and self.operator is None)

    @property
    def is_round_finished(self) -> bool:
        return self.phase in ("count", "reveal") and no_attempt_follows(self.round.attempts)

    @property
    def finished(self) -> tuple[Round, ...]:
        """The revealed rounds, and one that only awaits its reveal."""
        return (*self.past, self.round) if self.phase == "count" and self.is_round_finished else self.past

    @property
    def totals(self) -> tuple[int, ...]:
        """By team. A count scores as soon as it is opened."""
        rounds = self.past if self.phase == "reveal" else (*self.past, self.round)
        return tuple(sum(round_.points(team) for round_ in rounds) for team in range(len(self.teams)))

    @property
    def ended_early(self) -> bool:
        return self.phase == "over" and len(self.past) < self.rounds

    @property
    def winning_teams(self) -> tuple[int, ...]:
        if self.phase != "over" or len(self.teams) == 1:
            return ()
        best = max(totals := self.totals)
        if self.ended_early and not best:
            return ()
        return tuple(team for team, total in enumerate(totals) if total == best)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(sorted(seat for team in self.winning_teams for seat in self.present(team)))
