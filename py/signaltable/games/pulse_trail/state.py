"""The state of a match, secrets included."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from signaltable.core.players import Players
from signaltable.games.pulse_trail.facts import Packet
from signaltable.games.pulse_trail.options import Options
from signaltable.games.pulse_trail.rounds import Attempt, Round

Phase: TypeAlias = Literal[
    "order", "deal", "offer", "choose", "think", "attempt", "read", "gather", "reveal", "over"
]

BY_CHANCE: tuple[Phase, ...] = ("order", "deal", "offer")
ANALYSING: tuple[Phase, ...] = ("attempt", "read")  # it is "read" while any seat reads a count


@dataclass(frozen=True)
class State:
    players: Players
    options: Options
    totals: tuple[int, ...]
    round: Round  # blank until its deal
    phase: Phase = "order"
    queue: tuple[int, ...] = ()  # the seats yet to be Operator, those away included
    deal: int = 0  # how many panels have been dealt
    dealt: tuple[str, ...] = ()
    offered: tuple[Packet, ...] = ()  # while the Operator chooses
    waiting: tuple[int, ...] = ()  # the Analysts yet to act in this pulse, from the Operator's left
    entered: tuple[Attempt, ...] = ()  # the attempts, misses and bluffs whose counts are being read
    past: tuple[Round, ...] = ()  # revealed
    returning: tuple[int, ...] = ()  # away, but back from the next round
    stepped_away: tuple[int, ...] = ()  # left during this round, and keep what they earned in it
    ended_early: bool = False
    called_off: bool = False  # it ended early with no winner

    @property
    def analysts(self) -> tuple[int, ...]:
        """The Analysts who are not away, from the Operator's left."""
        operator, players = self.round.operator, self.players
        seats = (*range(operator + 1, len(players)), *range(operator))
        return tuple([seat for seat in seats if not players[seat].away])

    @property
    def staying(self) -> tuple[int, ...]:
        """The seats that would play a next round."""
        return tuple(
            seat for seat, player in enumerate(self.players) if not player.away or seat in self.returning
        )

    @property
    def operators_to_come(self) -> tuple[int, ...]:
        staying = self.staying
        return tuple(seat for seat in self.queue if seat in staying)

    @property
    def awaits_leavers(self) -> bool:
        """Whether this is the last reveal, and a seat that is away could still come back."""
        return self.phase == "reveal" and not self.operators_to_come and len(self.staying) < len(self.players)

    @property
    def pulse(self) -> int:
        """The pulse's number, from 1; 0 before the deal."""
        return len(self.round.pulses) + (self.phase in ("offer", "choose"))

    @property
    def readers(self) -> tuple[int, ...]:
        """The seats that are reading their counts."""
        return tuple([attempt.seat for attempt in self.entered])

    @property
    def actors(self) -> tuple[int, ...]:
        """The seats that can act now, in the order in which one tablet goes to them."""
        if self.phase in ANALYSING:
            return self.readers + self.waiting
        return (self.round.operator,) if self.phase == "choose" else ()

    @property
    def actor(self) -> int | None:
        return next(iter(self.actors), None)

    def phase_of(self, seat: int | None) -> Phase:
        """The phase of one seat's turn: an Analyst can make an attempt while another reads a count."""
        return "attempt" if self.phase == "read" and seat not in self.readers else self.phase

    def key_of(self, seat: int | None) -> str:
        """The key of a seat's turn or, for None, of the table's."""
        key = f"{self.deal}.{self.pulse}.{self.phase_of(seat)}"
        return key if seat is None else f"{key}.{seat}"

    @property
    def key(self) -> str:
        return self.key_of(self.actor)

    @property
    def winners(self) -> tuple[int, ...]:
        if self.phase != "over" or self.called_off or not self.past:
            return ()
        staying = self.staying
        best = max(self.totals[seat] for seat in staying)
        return tuple(seat for seat in staying if self.totals[seat] == best)
