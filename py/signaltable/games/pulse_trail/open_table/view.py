"""What one seat, or the public, may know. Only the route, and what the Operator picks from, are secret."""

from dataclasses import dataclass

from signaltable.core.players import Players, Seat
from signaltable.games.pulse_trail.facts import Packet, Route
from signaltable.games.pulse_trail.open_table.options import Teams
from signaltable.games.pulse_trail.open_table.rounds import Opinions, Round, TableAttempt, no_attempt_follows
from signaltable.games.pulse_trail.open_table.state import Phase, State
from signaltable.games.pulse_trail.options import Level, Tempo


@dataclass(frozen=True)
class View:
    players: Players
    level: Level
    tempo: Tempo
    with_opinions: bool  # the match is, even if this round is not
    teams: Teams
    phase: Phase
    key: str
    deal: int  # grows with every new panel, a round dealt again included
    round: int  # from 1
    rounds: int
    team: int  # whose round it is
    operator: int | None  # None for the bot
    pulse: int  # from 1
    last_word: int | None  # while an attempt is awaited
    panel: tuple[str, ...]
    opinions: Opinions  # once they are sent
    packets: tuple[Packet, ...]  # published, one for each pulse; that of the opinions' pulse is empty
    timed_out: bool  # the Operator did not choose the last of them
    attempts: tuple[TableAttempt, ...]
    totals: tuple[int, ...]  # by team
    past: tuple[Round, ...]  # revealed; during a reveal, the last is the round on show
    winning_teams: tuple[int, ...]
    ended_early: bool

    seat: int | None = None

    # The Operator's.
    route: Route | None = None
    offered: tuple[Packet, ...] = ()  # while choosing
    hand: tuple[str, ...] = ()  # while laying opinions

    @property
    def has_rivals(self) -> bool:
        return len(self.teams) > 1

    @property
    def is_round_finished(self) -> bool:
        return self.phase in ("count", "reveal") and no_attempt_follows(self.attempts)

    def present(self, team: int) -> tuple[int, ...]:
        return tuple(seat for seat in self.teams[team] if not self.players[seat].away)


def view(state: State, seat: Seat | None) -> View:
    round_ = state.round
    own = seat if isinstance(seat, int) and seat in range(len(state.players)) else None
    is_operator = own is not None and own == state.operator
    return View(
        players=state.players,
        level=state.options.level,
        tempo=state.options.tempo,
        with_opinions=state.options.opinions,
        teams=state.teams,
        phase=state.phase,
        key=state.key,
        deal=state.deal,
        round=len(state.past) + (state.phase not in ("reveal", "over")),
        rounds=state.rounds,
        team=round_.team,
        operator=state.operator,
        pulse=state.pulse,
        last_word=state.last_word if state.phase in ("clues", "attempt") else None,
        panel=round_.panel,
        opinions=round_.opinions,
        packets=round_.packets,
        timed_out=bool(round_.pulses) and round_.pulses[-1].timed_out,
        attempts=round_.attempts,
        totals=state.totals,
        past=state.past,
        winning_teams=state.winning_teams,
        ended_early=state.ended_early,
        seat=own,
        route=round_.route or None if is_operator else None,
        offered=state.offered if is_operator else (),
        hand=round_.hand if is_operator and state.phase == "opine" else (),
    )
