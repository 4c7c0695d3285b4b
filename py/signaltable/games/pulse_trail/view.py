"""What one seat, or the public, may know."""

from dataclasses import dataclass, replace

from signaltable.core.players import Players, Seat
from signaltable.core.turns import Turn, Viewpoint
from signaltable.games.pulse_trail.facts import Packet, Route
from signaltable.games.pulse_trail.options import Level, Tempo
from signaltable.games.pulse_trail.rounds import Attempt, Round, Unchosen
from signaltable.games.pulse_trail.state import ANALYSING, Phase, State


@dataclass(frozen=True)
class View:
    players: Players
    level: Level
    tempo: Tempo
    # With `key` and `actor`, it describes the seat's own turn if it has one, or else the first turn.
    phase: Phase
    key: str
    deal: int  # grows with every new panel, a round dealt again included
    round: int  # from 1
    rounds: int  # in all; changes when a seat leaves or comes back
    operator: int | None  # None before the first round and after the last
    pulse: int  # from 1
    actor: int | None  # whose turn it is; None for a turn played on the table
    panel: tuple[str, ...]
    packets: tuple[Packet, ...]  # published, one for each pulse
    unchosen: Unchosen | None  # about the last of them
    totals: tuple[int, ...]
    past: tuple[Round, ...]  # revealed; during a reveal, the last is the round on show
    returning: tuple[int, ...]  # away, but back from the next round
    awaits_leavers: bool  # the last reveal has no clock, so that those who are away can come back
    winners: tuple[int, ...]
    ended_early: bool

    seat: int | None = None

    # The Operator's.
    route: Route | None = None
    offered: tuple[Packet, ...] = ()  # while choosing

    # An Analyst's.
    attempts: tuple[Attempt, ...] = ()  # their own, by pulse, without bluffs
    solved: bool = False
    entered: Attempt | None = None  # in their "read": no route if time ran out, and no hits for a bluff

    @property
    def my_turn(self) -> bool:
        return self.seat is not None and self.seat == self.actor

    @property
    def bluffing(self) -> bool:
        """Whether this seat solved on an earlier pulse."""
        return self.solved and len(self.attempts) < self.pulse


def view(state: State, seat: Seat | None) -> View:
    public = _public(state)
    if not isinstance(seat, int) or seat not in range(len(state.players)):
        return public
    if seat == public.operator:
        return replace(public, seat=seat, route=state.round.route or None, offered=state.offered)
    if seat in state.actors:
        public = replace(public, phase=state.phase_of(seat), key=state.key_of(seat), actor=seat)
    return replace(
        public,
        seat=seat,
        attempts=state.round.attempts_of(seat),
        solved=seat in state.round.solved,
        entered=next((attempt for attempt in state.entered if attempt.seat == seat), None),
    )


def view_from(state: State, viewpoint: Viewpoint, turn: Turn, phones: frozenset[int]) -> View:
    """Whose attempt is still awaited would tell who has confirmed or solved."""
    shown = view(state, viewpoint.seat)
    if state.phase not in ANALYSING:
        return shown
    return replace(shown, phase=state.phase_of(turn.actor), key=turn.key, actor=turn.actor)


def _public(state: State) -> View:
    number = len(state.past) + (state.phase not in ("order", "reveal", "over"))
    to_come = {"order": len(state.players), "over": 0}.get(state.phase, len(state.operators_to_come))
    return View(
        players=state.players,
        level=state.options.level,
        tempo=state.options.tempo,
        phase=state.phase,
        key=state.key,
        deal=state.deal,
        round=number,
        rounds=number + to_come,
        operator=None if state.phase in ("order", "over") else state.round.operator,
        pulse=state.pulse,
        actor=state.actor,
        panel=state.round.panel,
        packets=state.round.packets,
        unchosen=state.round.pulses[-1].unchosen if state.round.pulses else None,
        totals=state.totals,
        past=state.past,
        returning=state.returning,
        awaits_leavers=state.awaits_leavers,
        winners=state.winners,
        ended_early=state.ended_early,
    )
