"""A match being played: its open turns, each with a clock, and each seat's draft.

It knows nothing of screens. Whoever shows the turns to people says whose clocks are running.
"""

from collections.abc import Callable, Container
from copy import copy
from random import Random
from typing import Any

from signaltable.core.actions import Action, HostAction, Refusal
from signaltable.core.match import Match
from signaltable.core.players import Players, Seat
from signaltable.core.turns import Tap, Turn, Viewpoint
from signaltable.core.units import SECOND, Milliseconds, to_seconds
from signaltable.session.clock import Clock
from signaltable.session.drafts import Drafts
from signaltable.session.recorders import Recorder
from signaltable.storage.progress import TurnProgress

LONGEST_GAP = Milliseconds(5 * SECOND)  # a longer time between ticks means that the device slept


class MatchSession:
    def __init__(
        self,
        match: Match,
        progress: TurnProgress,
        recorder: Recorder,
        phones: frozenset[int] = frozenset(),
        tutor_move: Callable[[Any], Action] | None = None,
    ) -> None:
        """In a practice, `tutor_move` gives the bots' moves from the state."""
        self._tutor_move = tutor_move
        self._with_phones = phones
        self.game = match.game
        self._recorder = recorder
        self._played = Milliseconds(max(0, progress.played))
        self._saved_at = progress.saved_at
        self._drafts = Drafts(self.game, progress.drafts)
        saved = {clock.turn: clock for clock in progress.clocks}
        self._clocks = {turn.key: Clock(turn, saved.get(turn.key)) for turn in _clocked(match.turns)}
        self._move_to(match)

    def copy(self, recorder: Recorder) -> "MatchSession":
        """A session that goes on from here without changing this one."""
        other = copy(self)
        other._recorder, other._drafts = recorder, Drafts(self.game, self._drafts.saved())
        other._clocks = {key: copy(clock) for key, clock in self._clocks.items()}
        return other

    @property
    def players(self) -> Players:
        return self.game.players(self.match.state)

    @property
    def over(self) -> bool:
        return not self.turns

    def clock(self, turn: Turn) -> Clock:
        return self._clocks[turn.key]

    def clock_of(self, key: str) -> Clock:
        return self._clocks[key]

    @property
    def phones(self) -> frozenset[int]:
        """The players who play on phones now."""
        players = self.players
        return frozenset(seat for seat in self._with_phones if not (players[seat].bot or players[seat].away))

    def is_on_phone(self, turn: Turn) -> bool:
        seat = turn.actor
        if turn.seat is None or seat is None or seat not in self._with_phones:
            return False
        return not (self.players[seat].bot or self.players[seat].away)

    def set_phones(self, players: frozenset[int]) -> None:
        if players != self._with_phones:
            self._with_phones = players
            if not self.over:
                self._move_to(self.match)

    def view(self, seat: Seat | None, turn: Turn | None = None, holder: int | None = None) -> Any:
        """`turn` is the one that the device shows, and `holder` the player whose phone it is."""
        if turn is None or not self._with_phones:
            return self.game.view(self.match.state, seat)
        return self.game.view_from(self.match.state, seat, Viewpoint(turn, self.phones, holder))

    def draft(self, seat: Seat | None, view: Any) -> Any:
        return self._drafts.get(seat, view)

    def tap(self, seat: Seat | None, tap: Tap, turn: Turn | None = None) -> Action | None:
        """Change the seat's draft, and return the action that the tap confirms, if any."""
        view = self.view(seat, turn)
        draft, action = self.game.tap(view, self.draft(seat, view), tap)
        self._drafts.set(seat, draft)
        return action

    def play(self, action: Action) -> bool:
        """Apply and save an action. Return False if the rules refuse it."""
        match = self.match.play_host(action) if isinstance(action, HostAction) else self.match.play(action)
        if isinstance(match, Refusal):
            return False
        self._move_to(match)
        return True

    def play_bot(self, seat: int, rng: Random) -> None:
        script = self._tutor_move
        move = script(self.match.state) if script else self.game.bot_move(self.view(seat), seat, rng)
        # A refused move would be tried again for ever, so it raises.
        self._move_to(self.match.must_play(move))

    def start_clock(self, turn: Turn) -> None:
        """Call when a seat's private screen is shown. The game may log that, as a pause for example."""
        if action := self.game.on_lift(self.match.state, turn.seat, self.clock(turn).start()):
            self.play(action)

    def advance(self, elapsed: Milliseconds, running: Container[str], *, on_screen: bool) -> None:
        """Let time pass. `running` holds the keys of the turns whose clocks run."""
        for key, clock in self._clocks.items():
            clock.started |= key in running and bool(self._with_phones)
            clock.advance(elapsed, running=key in running)
        if on_screen and not self.over:
            self._played = Milliseconds(self._played + min(elapsed, LONGEST_GAP))

    def catch_up(self, now: Milliseconds) -> None:
        """Count the time for which the match was closed as a pause of the turns that had begun."""
        if self._saved_at is not None:
            self.advance(Milliseconds(max(0, now - self._saved_at)), (), on_screen=False)

    def save_progress(self, running: Container[str], now: Milliseconds) -> None:
        progress = TurnProgress(played=self._played, drafts=self._drafts.saved())
        if self._clocks:
            first, *others = (clock.saved(running=key in running) for key, clock in self._clocks.items())
            progress = TurnProgress(
                turn=first.turn,
                spent=first.spent,
                lifted=first.lifted,
                paused=first.paused,
                played=progress.played,
                drafts=progress.drafts,
                other_clocks=tuple(clock for clock in others if clock.lifted),
                saved_at=now
                if any(clock.has_limit and clock.started for clock in self._clocks.values())
                else None,
            )
        self._recorder.save_progress(progress)

    def _move_to(self, match: Match) -> None:
        self.match: Match = match
        while True:
            self.match = self._recorder.deal_and_save(self._skip_for_phones())
            if self._skipped() is None:
                break
        self.turns: tuple[Turn, ...] = self.match.turns
        self._clocks = {turn.key: self._clocks.get(turn.key) or Clock(turn) for turn in _clocked(self.turns)}
        if self.over:
            self._recorder.finish(to_seconds(self._played))

    def _skip_for_phones(self) -> Match:
        while action := self._skipped():
            self.match = self.match.must_play(action)
        return self.match

    def _skipped(self) -> Action | None:
        turns = self.match.turns if self._with_phones else ()
        skips = (self.game.skip_on_phone(self.match.state, turn) for turn in turns if self.is_on_phone(turn))
        return next(filter(None, skips), None)


def _clocked(turns: tuple[Turn, ...]) -> list[Turn]:
    """The open turns, and the one that stands for them all, whose clock is the one that others are shown."""
    return [*turns, *filter(None, (turn.together for turn in turns[:1]))]
