"""Where a match stands, secrets included."""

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
    entered: Attempt | None = None  # the attempt, miss or bluff that its seat is reading
    past: tuple[Round, ...] = ()  # revealed
    returning: tuple[int, ...] = ()  # away, but back from the next round
    ended_early: bool = False

    @property
    def analysts(self) -> tuple[int, ...]:
        """Those who are not away, from the Operator's left."""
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
    def pulse(self) -> int:
        """From 1; 0 before the deal."""
        return len(self.round.pulses) + (self.phase in ("offer", "choose"))

    @property
    def actor(self) -> int | None:
        """Whose private screen is next."""
        if self.entered:
            return self.entered.seat
        if self.phase == "attempt":
            return self.waiting[0]
        return self.round.operator if self.phase == "choose" else None

    @property
    def key(self) -> str:
        return turn_key(self.deal, self.pulse, self.phase, self.actor)

    @property
    def winners(self) -> tuple[int, ...]:
        if self.phase != "over" or not self.past:
            return ()
        staying = self.staying
        best = max(self.totals[seat] for seat in staying)
        return tuple(seat for seat in staying if self.totals[seat] == best)


def turn_key(deal: int, pulse: int, phase: Phase, seat: int | None) -> str:
    return f"{deal}.{pulse}.{phase}" if seat is None else f"{deal}.{pulse}.{phase}.{seat}"
