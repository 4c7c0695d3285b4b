"""The runner of a match. It owns the log, the clocks, time-outs and bots.

The tablet and the phones are its clients: they submit actions, say who is looking, and draw `model_for` their
viewpoint.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, TypeAlias

from signaltable.core.actions import Action, HostAction, Refusal
from signaltable.core.match import Match
from signaltable.core.turns import TABLE, Turn, Viewpoint
from signaltable.core.units import SECOND, Milliseconds, seconds_left, to_seconds
from signaltable.session.clocks import Clocks
from signaltable.session.drafts import Drafts
from signaltable.session.model import AnyMatchModel, MatchModel, TurnStatus
from signaltable.session.open_turns import OpenTurns
from signaltable.session.recorders import Recorder
from signaltable.session.waiting import Waiting

Mover: TypeAlias = Literal["tablet", "bot", "other"]
"""Who ended a turn: whoever holds the tablet, by a tap or a time-out; a bot; or a phone or the host."""


class MatchRunner:
    def __init__(self, match: Match, recorder: Recorder, now: Milliseconds) -> None:
        self.revision = 0  # rises whenever anything but a clock has changed
        self.on_table_turn: Callable[[Mover], None] = lambda _mover: None  # told when it changes
        self.move_due: Callable[[Match], Action | None] = lambda _match: None  # asked after every move
        self._recorder = recorder
        self._saves_later = False
        # The clients write them, and a time-out may send one.
        self.drafts = Drafts(match.game, recorder.progress, self._save_progress)
        self._with_phones: frozenset[int] = frozenset()
        self.match, self.turns = match, OpenTurns(match, self._with_phones)
        self.clocks = Clocks(self.turns, recorder.progress, now)
        self._move_to(match, "other")

    def model_for(self, viewpoint: Viewpoint) -> AnyMatchModel:
        """What a screen is given, but for its client's draft. Every secret that reaches one passes here."""
        match, game, turns = self.match, self.match.game, self.turns
        turn, timed, holder = turns.known_to(viewpoint), turns.timed_for(viewpoint), viewpoint.holder
        if game.phones and self._with_phones:
            view = game.phones.view(match.state, viewpoint, turn, turns.phones)
        else:
            view = game.view(match.state, viewpoint.seat)
        seat, open_seat = viewpoint.seat, turn.seat
        if holder is not None:  # a team's phones share its screen
            seat, open_seat = view.seat, view.seat if turn.actor == holder else None
        waits = self.clocks.waits & {Waiting.FOR_CONTINUE} if match.over else self.clocks.waits
        status = TurnStatus(
            turn.key,
            open_seat,
            turn.actor,
            waiting=next((each for each in Waiting if each in waits and viewpoint.is_told_of_waits), None),
            bot=match.bot_in(turn) is not None,
            min_wait_elapsed=not self.clocks.min_wait_left,
            alone=turns.alone,
            hand_over=turns.hand_over,
            phones=tuple(sorted(turns.phones)),
            on_phones=turns.all_on_phones,
        )
        seconds, limit = seconds_left(self.clocks.time_left(viewpoint).left), timed.seconds if timed else None
        model = MatchModel(
            game.name, match.players_now, view, None, status, seat, seconds, limit, holder=holder
        )
        return self._recorder.annotated(model, match)

    def submit(self, viewpoint: Viewpoint, action: Action) -> Refusal[str] | None:
        """Play a player's action. It is saved by the time that this returns."""
        holder, rules = viewpoint.holder, self.match.game.phones
        if holder is None:
            return Refusal("too_soon") if self.clocks.min_wait_left else self.play(action, "tablet")
        is_own = rules and holder in self.turns.phones and rules.may_send(self.match.state, holder, action)
        return self.play(action) if is_own else Refusal("not_yours")

    def play(self, action: Action, mover: Mover = "other") -> Refusal[str] | None:
        """Play any action that the rules accept, such as the host's."""
        match = self.match.play_host(action) if isinstance(action, HostAction) else self.match.play(action)
        if isinstance(match, Refusal):
            return match
        self._move_to(match, mover)
        return None

    def set_present(self, viewpoint: Viewpoint, present: bool) -> None:
        """Say whether someone is looking from this viewpoint."""
        if present != (viewpoint in self.clocks.present):
            self.clocks.present ^= {viewpoint}
            self._changed()

    def set_waiting(self, waiting: Waiting, waits: bool) -> None:
        """Say whether this holds play up."""
        if waits != (waiting in self.clocks.waits):
            self.clocks.waits ^= {waiting}
            self._changed()

    def set_players(self, match: Match, with_phones: frozenset[int]) -> None:
        """Go on at the same move, with the players under new names or on other devices."""
        self._with_phones = with_phones
        if self.move_due(match):
            self._move_to(match, "other")
        else:
            self._follow(match, "other")

    @contextmanager
    def saving_once(self) -> Iterator[None]:
        """Save the clocks and drafts only at the end: one tap can change them five times."""
        self._saves_later = True
        try:
            yield
        finally:
            self._saves_later = False
        self._save_progress()

    def tick(self, now: Milliseconds) -> None:
        """Let time pass, and play what is due. Call it before anything else that happens at `now`."""
        clocks = self.clocks
        if now > clocks.now:
            is_new_second = now - clocks.now >= clocks.to_next_second(self.turns.table)
            was_too_soon = clocks.min_wait_left
            clocks.advance(now)
            if was_too_soon and not clocks.min_wait_left:
                self.revision += 1
            if is_new_second or now - self._saved_at >= SECOND:
                self._save_progress()
        for turn in self.match.turns:
            if turn.timeout and clocks.has_run_out(turn):
                self.play(
                    self._drafted(turn) or turn.timeout, "other" if self.turns.is_on_phone(turn) else "tablet"
                )
        if self.turns.bot is not None and clocks.table_is_seen and clocks.shown >= self.turns.pause:
            clocks.shown = 0
            # A refused move would be tried again for ever, so it raises.
            self._move_to(self.match.must_play(self._recorder.bot_move(self.match, self.turns.bot)), "bot")

    def next_tick(self) -> Milliseconds:
        """How long until something may change with no word from a client."""
        turns, clocks = self.turns, self.clocks
        waits = [clocks.to_next_second(turn) for turn in (turns.table, turns.timed_for(TABLE))]
        if turns.bot is not None and clocks.table_is_seen:
            waits.append(max(1, turns.pause - clocks.shown))
        return Milliseconds(min(*waits, clocks.min_wait_left or SECOND))

    def _drafted(self, turn: Turn) -> Action | None:
        view = self.match.game.view(self.match.state, turn.seat)
        return self.match.game.on_timeout(view, self.drafts.get(turn.seat, view))

    def _move_to(self, match: Match, mover: Mover) -> None:
        while True:
            while move := self.move_due(match):
                match = match.must_play(move)
            match = self._recorder.deal_and_save(match)
            if not self.move_due(match):
                break
        if match.over:
            self._recorder.finish(to_seconds(self.clocks.played))
        self._follow(match, mover)

    def _follow(self, match: Match, mover: Mover) -> None:
        before, self.match, self.turns = self.turns, match, OpenTurns(match, self._with_phones)
        self.clocks.follow(self.turns)
        if (self.turns.table.key, self.turns.all_on_phones) != (before.table.key, before.all_on_phones):
            self.clocks.shown = 0
            self.on_table_turn(mover)
        self._changed()

    def _changed(self) -> None:
        self.revision += 1
        self._save_progress()

    def _save_progress(self) -> None:
        if not self._saves_later:
            self._saved_at = self.clocks.now
            self._recorder.save_progress(self.clocks.saved_in(self._recorder.progress, self.drafts.encoded))
