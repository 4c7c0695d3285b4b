"""A match's clocks. A turn's clock runs while its player can see the turn.

They add up elapsed time, since a browser's timers fire late or not at all.
"""

from dataclasses import replace
from typing import NamedTuple

from signaltable.core.turns import TABLE, Turn, Viewpoint
from signaltable.core.units import SECOND, Milliseconds, Seconds, to_milliseconds
from signaltable.session.open_turns import OpenTurns
from signaltable.session.waiting import Waiting
from signaltable.storage.progress import SavedClock, SavedDrafts, TurnProgress

LONGEST_GAP = Milliseconds(5 * SECOND)  # a longer time between ticks means that the device slept
# In one turn, for drops too short for the table to be told of. More would be free time to think.
MOST_GIVEN_BACK = Milliseconds(30 * SECOND)


class TimeLeft(NamedTuple):
    left: Milliseconds | None = None
    running: bool = False


class Clock:
    """The time that one turn has taken. The limit is the turn's own, since the host can change it."""

    def __init__(self, spent: int = 0, opened: bool = False, paused: int = 0) -> None:
        self.spent = max(0, spent)
        self.unsettled = 0  # run on a phone that has not said since whether it showed the turn
        self._given_back = 0
        self.opened = opened  # the seat has opened this turn on the tablet
        self.paused = max(0, paused)  # since it was covered again

    @property
    def to_next_second(self) -> int:
        return SECOND - (self.spent + self.unsettled) % SECOND

    def settle(self, shown: int) -> None:
        """Spend the time for which the phone has shown the turn in all, and give back the rest."""
        run = self.spent + self.unsettled
        self.spent = max(self.spent, shown, run - (MOST_GIVEN_BACK - self._given_back))
        self._given_back += max(0, run - self.spent)
        self.unsettled = 0

    def open(self) -> Seconds | None:
        """Return the length of the pause that this ends, or None if the turn is only now beginning."""
        paused = Seconds(round(self.paused / SECOND)) if self.opened else None
        self.opened, self.paused = True, 0
        return paused


class Clocks:
    def __init__(self, turns: OpenTurns, progress: TurnProgress, now: Milliseconds) -> None:
        self.now = now
        self.present: set[Viewpoint] = set()
        self.waits = {Waiting.FOR_CONTINUE} if progress.result_waits else set()
        self.played = Milliseconds(max(0, progress.played))  # for how long the match has been on screen
        self.shown = 0  # milliseconds for which the table's turn has been
        self._clocks = {each.turn: Clock(each.spent, each.lifted, each.paused) for each in progress.clocks}
        self.follow(turns)
        if progress.saved_at is not None:  # the time for which the match was closed is a pause
            for turn in self._clocked:
                if turn.seconds and self.of(turn).opened:
                    self.of(turn).paused += max(0, now - progress.saved_at)

    def follow(self, turns: OpenTurns) -> None:
        """Keep the clocks of the turns that are still open, and begin the others'."""
        self._turns = turns
        self._clocked = (*turns.all, turns.simultaneous.public_turn) if turns.simultaneous else turns.all
        self._clocks = {turn.key: self._clocks.get(turn.key) or Clock() for turn in self._clocked}

    def of(self, turn: Turn) -> Clock:
        return self._clocks[turn.key]

    @property
    def table_is_seen(self) -> bool:
        """Whether the table's turn is in sight, so that it may go on without a tap."""
        return TABLE in self.present and not self.waits

    @property
    def min_wait_left(self) -> int:
        return max(0, to_milliseconds(self._turns.table.min_wait) - self.shown)

    def is_running(self, turn: Turn) -> bool:
        if self._turns.simultaneous and turn is self._turns.simultaneous.public_turn:
            return bool(self._turns.phones) and not self.waits  # its clock stands for all the phones'
        viewpoint = self._turns.played_from(turn)
        if viewpoint.on_phone:  # while play waits, a phone covers its turn
            return viewpoint in self.present and not self.waits
        # Nothing can be open over a private screen on the tablet, and the table needs no relay.
        return viewpoint in self.present and (viewpoint != TABLE or self.waits <= {Waiting.FOR_RELAY})

    def has_run_out(self, turn: Turn) -> bool:
        if not turn.seconds or turn.key not in self._clocks:  # an earlier time-out may have ended the turn
            return False
        return self.of(turn).spent >= to_milliseconds(turn.seconds) and self.is_running(turn)

    def time_left(self, viewpoint: Viewpoint) -> TimeLeft:
        """On the clock that this viewpoint shows."""
        turn = self._turns.timed_for(viewpoint)
        if turn is None or turn.seconds is None:
            return TimeLeft()
        clock = self.of(turn)
        # The phone that has the turn counts the unsettled time itself.
        unsettled = 0 if viewpoint == self._turns.played_from(turn) else clock.unsettled
        left = to_milliseconds(turn.seconds) - clock.spent - unsettled
        return TimeLeft(Milliseconds(max(0, left)), self.is_running(turn))

    def to_next_second(self, turn: Turn | None) -> int:
        return self.of(turn).to_next_second if turn and turn.seconds else SECOND

    def advance(self, now: Milliseconds) -> None:
        elapsed, self.now = now - self.now, now
        for turn in self._clocked:
            clock, counted = self.of(turn), elapsed if turn.seconds else 0
            if not self.is_running(turn):
                # The host's time in the menu is no player's pause.
                if clock.opened and Waiting.FOR_MENU not in self.waits:
                    clock.paused += counted
            elif self._turns.is_on_phone(turn):
                clock.unsettled += counted
                clock.opened, clock.paused = False, 0  # a phone has no curtain, and so no pauses
            else:
                clock.spent += counted
        if not self.waits & {Waiting.FOR_MENU, Waiting.FOR_RULES}:
            self.shown += elapsed
            if self._turns.all:
                self.played = Milliseconds(self.played + min(elapsed, LONGEST_GAP))

    def saved_in(self, progress: TurnProgress, drafts: SavedDrafts) -> TurnProgress:
        """The inverse of the constructor. Clocks that have not begun are left out."""
        first, *others = *map(self._saved, self._clocked), SavedClock()
        can_pause = any(turn.seconds and self.of(turn).opened for turn in self._clocked)
        return replace(
            progress,
            drafts=drafts,
            turn=first.turn,
            spent=first.spent,
            lifted=first.lifted,
            paused=first.paused,
            other_clocks=tuple(clock for clock in others if clock.spent or clock.lifted),
            played=self.played,
            saved_at=self.now if can_pause else None,
            result_waits=Waiting.FOR_CONTINUE in self.waits,
        )

    def _saved(self, turn: Turn) -> SavedClock:
        clock, spent = self.of(turn), self.of(turn).spent
        if turn.seconds and self.is_running(turn) and not self._turns.is_on_phone(turn):
            spent += clock.to_next_second  # so that killing the page never gains time
        return SavedClock(turn.key, Milliseconds(spent), clock.opened, Milliseconds(clock.paused))
