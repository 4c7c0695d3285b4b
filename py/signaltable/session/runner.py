"""The runner of a match. It owns the log, the clocks, the drafts, time-outs and bots.

The tablet, each phone and each spectator are its clients: they submit actions, say who is looking, and draw
`model_for` their viewpoint. A turn's clock runs while its player can see the turn.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal, NamedTuple, TypeAlias

from signaltable.core.actions import Action, ComeBack, HostAction, Refusal
from signaltable.core.match import Match
from signaltable.core.players import Players
from signaltable.core.turns import TABLE, Tap, Turn, Viewpoint
from signaltable.core.units import SECOND, Milliseconds, seconds_left, to_milliseconds, to_seconds
from signaltable.session.clock import Clock, with_clocks
from signaltable.session.drafts import Drafts
from signaltable.session.model import AnyMatchModel, MatchModel, TurnStatus
from signaltable.session.phone_seats import PhoneSeats
from signaltable.session.recorders import Recorder
from signaltable.session.table_turn import TableTurn
from signaltable.session.waiting import Waiting, first_of
from signaltable.storage.progress import TurnProgress
from signaltable.storage.saves import SaveHeader

LONGEST_GAP = Milliseconds(5 * SECOND)  # a longer time between ticks means that the device slept
UNATTENDED_WAIT = Milliseconds(3 * SECOND)  # long enough to read the last count, and to look up

Mover: TypeAlias = Literal["tablet", "bot", "other"]
"""Who ended a turn: whoever holds the tablet, by a tap or a time-out; a bot; or a phone or the host."""


class TimeLeft(NamedTuple):
    left: Milliseconds | None = None
    running: bool = False


class MatchRunner:
    def __init__(
        self, match: Match, recorder: Recorder, now: Milliseconds, phones: frozenset[int] = frozenset()
    ) -> None:
        self.revision = 0  # rises whenever anything but a clock has changed
        self.on_table_turn: Callable[[Mover], None] = lambda _: None  # called when the table's turn changes
        self.match, self.game, self.now = match, match.game, now
        self._recorder, progress = recorder, recorder.progress
        self._phones = PhoneSeats(phones, excused=phones.intersection(progress.excused))
        self._on_tablet: set[Viewpoint] = set()  # those that are present
        self._waits: set[Waiting] = {"continue"} if progress.result_waits else set()
        self._tabs: dict[Viewpoint, str] = {}
        self._drafts = Drafts(self.game, progress.drafts)
        self._played = Milliseconds(max(0, progress.played))
        self._shown = 0  # milliseconds for which the table's turn has been on screen
        saved = {clock.turn: clock for clock in progress.clocks}
        self._clocks = {turn.key: Clock(turn, saved.get(turn.key)) for turn in _clocked(match)}
        if progress.saved_at is not None:  # the time for which the match was closed is a pause
            for clock in self._clocks.values():
                clock.pause(Milliseconds(max(0, now - progress.saved_at)))
        self.table = TableTurn.of(match, self._phones)
        self._move_to(match, "other")

    # What clients read.

    @property
    def over(self) -> bool:
        return not self.match.turns

    @property
    def players(self) -> Players:
        return self.game.players(self.match.state)

    @property
    def phones(self) -> frozenset[int]:
        """The players who play on phones now."""
        return self._phones.playing(self.match)

    @property
    def waiting(self) -> Waiting | None:
        if self.over:
            return first_of(self._waits & {"continue"})
        return first_of(self._waits) or ("phones" if self._phones.lost(self.match) else None)

    @property
    def table_is_seen(self) -> bool:
        """Whether the table's turn is in sight, so that it may go on without a tap."""
        return TABLE in self._on_tablet and not (self._waits or self._tabs.get(TABLE))

    @property
    def opens_in(self) -> int | None:
        """The milliseconds until the only person's screen should open by itself, if it is going to."""
        opens = self.table.opens_after_pause and self.table_is_seen
        is_new = opens and not self._clocks[self.table.turn.key].lifted
        return max(0, self.table.pause - self._shown) if is_new else None

    def view(self, viewpoint: Viewpoint) -> Any:
        if self.game.phones and self._phones.seated:
            return self.game.phones.view(self.match.state, viewpoint, self._turn_for(viewpoint), self.phones)
        return self.game.view(self.match.state, viewpoint.seat)

    def model_for(self, viewpoint: Viewpoint) -> AnyMatchModel:
        """All that a screen is given. Every secret that reaches one passes through here."""
        turn, view, holder = self._turn_for(viewpoint), self.view(viewpoint), viewpoint.holder
        seat, open_seat = viewpoint.seat, turn.seat
        if holder is not None:  # a team's phones share its screen
            seat, open_seat = view.seat, view.seat if turn.actor == holder else None
        # A private screen on the tablet is what the table waits for.
        told_of_waits = viewpoint == TABLE or holder is not None
        lost = self._phones.lost(self.match) if told_of_waits and not self.over else ()
        status = TurnStatus(
            turn.key,
            open_seat,
            turn.actor,
            waiting=self.waiting if told_of_waits else None,
            bot=self.match.bot_in(turn) is not None,
            opening_soon=viewpoint == TABLE and self.opens_in is not None,
            min_wait_elapsed=self._min_wait_elapsed,
            alone=self.table.alone,
            phones=tuple(sorted(self.phones)),
            on_phones=self.table.on_phones,
            lost=tuple(sorted(lost)),
            can_excuse_lost=bool(lost) and self._phones.can_excuse_lost(self.match),
            call="" if holder is None else self._call_to(holder),
        )
        timed = self._timed_turn(viewpoint)
        model = MatchModel(
            self.game.name,
            self.players,
            view,
            self._drafts.get(seat, view) if holder is None else None,  # a phone keeps its own
            status,
            seat,
            seconds=seconds_left(self.time_left(viewpoint).left),
            limit=timed.seconds if timed else None,
            tab=self._tabs.get(viewpoint, ""),
            holder=holder,
        )
        return self._recorder.annotated(model, self.match)

    def time_left(self, viewpoint: Viewpoint) -> TimeLeft:
        """On the clock that this viewpoint shows."""
        turn = self._timed_turn(viewpoint)
        return TimeLeft(self._clocks[turn.key].left, self._is_running(turn)) if turn else TimeLeft()

    def next_tick(self) -> Milliseconds:
        """How long until something may change with no word from a client."""
        turn = self.table.turn
        waits = [SECOND, to_milliseconds(turn.min_wait) - self._shown]
        for timed in (turn, self._timed_turn(TABLE)):
            if timed and timed.seconds:
                waits.append(self._clocks[timed.key].to_next_second)
        if self._is_unattended:
            waits.append(UNATTENDED_WAIT - self._shown)
        if self.opens_in is not None or (self.table.bot is not None and self.table_is_seen):
            waits.append(max(1, self.table.pause - self._shown))
        return Milliseconds(min(wait for wait in waits if wait > 0))

    # Moves. Each is saved by the time that its method returns.

    def submit(self, viewpoint: Viewpoint, action: Action) -> Refusal[str] | None:
        """Play a player's action."""
        holder, rules = viewpoint.holder, self.game.phones
        if holder is None:
            return self.play(action, "tablet") if self._min_wait_elapsed else Refusal("too_soon")
        is_own = rules and holder in self.phones and rules.may_send(self.match.state, holder, action)
        return self.play(action) if is_own else Refusal("not_yours")

    def tap(self, viewpoint: Viewpoint, tap: Tap) -> None:
        """Change a draft on the tablet, and submit the action that the tap confirms, if any."""
        view = self.view(viewpoint)
        draft, action = self.game.tap(view, self._drafts.get(viewpoint.seat, view), tap)
        self._drafts.set(viewpoint.seat, draft)
        if not action or self.submit(viewpoint, action):
            self._changed()

    def play(self, action: Action, mover: Mover = "other") -> Refusal[str] | None:
        """Play any action that the rules accept, such as the host's."""
        match = self.match.play_host(action) if isinstance(action, HostAction) else self.match.play(action)
        if isinstance(match, Refusal):
            return match
        if isinstance(action, HostAction):  # the host's word on a seat outlasts its phone's return
            excused = self._phones.excused - {getattr(action, "seat", None)}
            self._phones = replace(self._phones, excused=excused)
        self._move_to(match, mover)
        return None

    def tick(self, now: Milliseconds) -> None:
        """Let time pass, and play what is due. Call it before anything else that happens at `now`."""
        if now > self.now:
            self._run_clocks(now)
        for turn in self.match.turns:
            clock = self._clocks.get(turn.key)  # an earlier time-out may have ended the turn
            if turn.timeout and clock and clock.expired and self._is_running(turn):
                self.play(turn.timeout, "other" if self._on_phone(turn) else "tablet")
        table = self.table
        if table.turn.unattended and self._is_unattended and self._shown >= UNATTENDED_WAIT:
            self.play(table.turn.unattended)
        elif table.bot is not None and self.table_is_seen and self._shown >= table.pause:
            self._shown = 0
            # A refused move would be tried again for ever, so it raises.
            self._move_to(self.match.must_play(self._recorder.bot_move(self.match, table.bot)), "bot")

    # Who is looking, and what holds play up.

    def set_present(self, viewpoint: Viewpoint, present: bool) -> None:
        """Say that a viewpoint is on the tablet's screen or that its phone is connected, or no longer so."""
        if (holder := viewpoint.holder) is not None:
            if present != (holder in self._phones.present):
                self._seat_phones(replace(self._phones, present=self._phones.present ^ {holder}))
        elif present != (viewpoint in self._on_tablet):
            self._on_tablet ^= {viewpoint}
            self._tabs.pop(viewpoint, None)
            if present and viewpoint != TABLE:
                paused = self._clocks[self._turn_for(viewpoint).key].lift()
                if action := self.game.on_lift(self.match.state, viewpoint.seat, paused):
                    self.play(action)
            self._changed()

    def heard_from(self, player: int) -> None:
        """The phone is still there, so the time since it was last heard is spent."""
        for turn in self.match.turns:
            if turn.actor == player:
                self._clocks[turn.key].heard()

    def set_phones(self, players: frozenset[int]) -> None:
        """Say who plays on a phone. The others take the tablet."""
        if players != self._phones.seated:
            self._seat_phones(replace(self._phones, seated=players, present=self._phones.present & players))

    def excuse_lost(self) -> None:
        """Go on without the lost phones until they return."""
        if self._phones.can_excuse_lost(self.match):
            self._seat_phones(self._phones.excusing_lost(self.match))

    def set_waiting(self, waiting: Waiting, waits: bool) -> None:
        if waits != (waiting in self._waits):
            self._waits ^= {waiting}
            self._changed()

    def skip_result_pause(self) -> None:
        """The last result has been seen."""
        self._shown = self.table.pause - self.table.bot_pause

    def rename(self, match: Match) -> None:
        """Go on with the same match at the same move, under its people's new names."""
        self.match = match
        self._changed()

    def open_tab(self, viewpoint: Viewpoint, tab: str) -> None:
        """Show a part of the screen, such as the history. On the table, that hides its turn."""
        self._tabs[viewpoint] = tab
        self._changed()

    # Turns and their clocks.

    def _on_phone(self, turn: Turn) -> bool:
        return self._phones.has(self.match, turn)

    def _played_from(self, turn: Turn) -> Viewpoint:
        return Viewpoint(turn.actor, on_phone=True) if self._on_phone(turn) else Viewpoint(turn.seat)

    def _turn_for(self, viewpoint: Viewpoint) -> Turn:
        """The only open turn that a viewpoint may know of."""
        turns, holder = self.match.turns, viewpoint.holder
        if viewpoint == TABLE or not turns:
            return self.table.turn
        if holder is None:
            return next((turn for turn in turns if self._played_from(turn) == viewpoint), self.table.turn)
        return next((turn for turn in turns if turn.actor == holder), turns[0].outline)

    def _timed_turn(self, viewpoint: Viewpoint) -> Turn | None:
        """The turn whose clock a viewpoint shows. A seat on the tablet shows its clock to nobody else."""
        turn = self._turn_for(viewpoint)
        played = next((each for each in self.match.turns if each.key == turn.key), turn)
        if turn.seconds and (self._played_from(played) in (viewpoint, TABLE) or self._on_phone(played)):
            return played
        shared = turn.together if viewpoint == TABLE else None
        return shared if shared and shared.seconds and self.phones.intersection(shared.called) else None

    def _call_to(self, player: int) -> str:
        steps = (turn.together or turn for turn in self.match.turns)
        return next((step.resumes or step.key for step in steps if player in (step.actor, *step.called)), "")

    def _is_running(self, turn: Turn) -> bool:
        """Whether the turn's player can see it. While play waits, a phone covers its timed turn."""
        if self._on_phone(turn):
            return turn.actor in self._phones.present and not self._waits
        if turn.seat is not None:
            return Viewpoint(turn.seat) in self._on_tablet
        if turn in self.match.turns:
            return self.table_is_seen
        return bool(self.phones) and not self._waits  # the clock that stands for all the phones'

    @property
    def _min_wait_elapsed(self) -> bool:
        return self._shown >= to_milliseconds(self.table.turn.min_wait)

    @property
    def _is_unattended(self) -> bool:
        return bool(self.table.turn.unattended) and self.table_is_seen and self.phones == self.match.people

    def _run_clocks(self, now: Milliseconds) -> None:
        elapsed, self.now = Milliseconds(now - self.now), now
        clock = self._clocks.get(self.table.turn.key)
        is_new_second = clock and clock.has_limit and elapsed >= clock.to_next_second
        for turn in _clocked(self.match):
            clock = self._clocks[turn.key]
            if self._is_running(turn):
                (clock.run_on_phone if self._on_phone(turn) else clock.run)(elapsed)
            elif "menu_closed" not in self._waits:  # the host's time is no player's pause
                clock.pause(elapsed)
        if not self._waits & {"menu_closed", "rules_closed"}:
            had_elapsed, self._shown = self._min_wait_elapsed, self._shown + elapsed
            self.revision += self._min_wait_elapsed != had_elapsed
            self._played = Milliseconds(self._played + min(elapsed, LONGEST_GAP) * (not self.over))
        if is_new_second or now - self._saved_at >= SECOND:
            self._save_progress()

    # Changes.

    def _seat_phones(self, phones: PhoneSeats) -> None:
        back = phones.excused - (phones.seated - phones.present)
        self._phones, match = replace(phones, excused=phones.excused - back), self.match
        for turn in match.turns:
            if turn.actor not in phones.present:
                self._clocks[turn.key].lost()
        for player in sorted(back):
            if match.turns and not isinstance(
                after := match.play(ComeBack(match.turns[0].key, player)), Refusal
            ):
                match = after
        if match is self.match and not self._phones.move_due(match):
            self._show_table_turn("other")
        else:
            self._move_to(match, "other")

    def _move_to(self, match: Match, mover: Mover) -> None:
        while True:
            while move := self._phones.move_due(match):
                match = match.must_play(move)
            match = self._recorder.deal_and_save(match)
            if not self._phones.move_due(match):
                break
        self.match = match
        self._clocks = {turn.key: self._clocks.get(turn.key) or Clock(turn) for turn in _clocked(match)}
        for turn in _clocked(match):  # the host may have changed an open turn's time
            self._clocks[turn.key].set_limit(turn.seconds)
        if self.over:
            self._recorder.finish(to_seconds(self._played))
        self._show_table_turn(mover)

    def _show_table_turn(self, mover: Mover) -> None:
        before, self.table = self.table, TableTurn.of(self.match, self._phones)
        if (self.table.turn.key, self.table.on_phones) != (before.turn.key, before.on_phones):
            self._shown = 0
            self._tabs.pop(TABLE, None)
            self.on_table_turn(mover)
        self._changed()

    def _changed(self) -> None:
        if not self._phones.lost(self.match):
            self._waits.discard("phones_or_resume")
        self.revision += 1
        self._save_progress()

    def _save_progress(self) -> None:
        self._saved_at = self.now
        can_pause = any(clock.has_limit and clock.lifted for clock in self._clocks.values())
        progress = TurnProgress(
            played=self._played,
            drafts=self._drafts.saved(),
            saved_at=self.now if can_pause else None,
            excused=tuple(sorted(self._phones.excused)),
            result_waits="continue" in self._waits,
        )
        # A clock that runs on the tablet is rounded up, so that killing the page never gains time.
        clocks = (
            self._clocks[turn.key].saved(round_up=self._is_running(turn) and not self._on_phone(turn))
            for turn in _clocked(self.match)
        )
        self._recorder.save_progress(with_clocks(progress, clocks))


class OpenMatch(NamedTuple):
    header: SaveHeader
    runner: MatchRunner


def _clocked(match: Match) -> list[Turn]:
    """The open turns, and the one that stands for them all, whose clock is the one that others are shown."""
    return [*match.turns, *filter(None, (turn.together for turn in match.turns[:1]))]
