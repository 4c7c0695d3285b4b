"""A session's turns on one tablet: one seat after another, each behind the curtain."""

from signaltable.core.actions import Action
from signaltable.core.turns import Tap, Turn
from signaltable.core.units import SECOND, Milliseconds, to_milliseconds
from signaltable.session.clock import Clock
from signaltable.session.curtain import Curtain
from signaltable.session.device import Device
from signaltable.session.match_session import MatchSession
from signaltable.session.model import AnyMatchModel, MatchModel, TurnStatus
from signaltable.session.pace import Pace

_NO_TURN = Turn("")  # stands in once the match is over


class PassAndPlay:
    def __init__(self, session: MatchSession, device: Device, *, resumed: bool) -> None:
        self.session, self._device = session, device
        self._now = self._saved_at = device.now()
        self._curtain = Curtain(self._now)
        self._held = resumed  # bots and the table's own clocks wait for Resume
        self._on_screen = True  # False under the menu or the rules
        self._tab = ""
        self._shown = 0  # milliseconds for which the turn has been on screen
        session.catch_up(self._now)
        self._take_first_turn()
        self._begin_turn()
        if not resumed and self._pace.alone:
            self.lift()
        self._save_progress()

    @property
    def ignoring_taps(self) -> bool:
        return self._curtain.guard_left(self._now) > 0

    @property
    def screen_key(self) -> tuple[str, bool]:
        """Changes when one screen gives way to another."""
        return self.turn.key, self._curtain.lifted

    def fingerprint(self) -> tuple[object, ...]:
        """Changes whenever time alone has changed what is shown."""
        log, seconds = self.session.match.log, self._clock.seconds_left
        return len(log), self._curtain.lifted, seconds, self.ignoring_taps, self._min_wait_elapsed

    def model(self, *, public: bool = False) -> AnyMatchModel:
        """What the tablet shows or, with `public`, what it would show with the curtain down."""
        session, turn, lifted = self.session, self.turn, self._curtain.lifted
        seat = turn.seat if lifted and not public else None
        view = session.view(seat)
        status = TurnStatus(
            turn.key,
            seat=turn.seat,
            actor=turn.actor,
            bot=self._pace.bot is not None,
            opening_soon=self._opening_soon,
            held=self._held,
            min_wait_elapsed=self._min_wait_elapsed,
            alone=self._pace.alone,
        )
        return MatchModel(
            session.game.name,
            session.players,
            view,
            session.draft(seat, view),
            status,
            seat=seat,
            seconds=self._clock.seconds_left if seat == turn.seat else None,
            limit=turn.seconds if seat == turn.seat else None,
            tab="" if lifted and public else self._tab,
        )

    def lift(self) -> None:
        self._held = False
        if self.turn.seat is None or self._curtain.lifted or self._pace.bot is not None:
            return
        self._curtain.lift(self._now)
        self._tab = ""
        self.session.start_clock(self.turn)
        self._save_progress()

    def cover(self) -> None:
        if self._curtain.lifted:
            self._curtain.drop(self._now)
            self._tab = ""
            if self.turn.on_cover:
                self.play(self.turn.on_cover)
        self._save_progress()

    def cover_by_button(self) -> None:
        if self._curtain.lifted and self.turn.on_cover_button:
            self.play(self.turn.on_cover_button)
        self.cover()

    def go_back(self) -> None:
        """Close whatever is open over the table, and wait there."""
        self._tab = ""
        self.hold()

    def hold(self) -> None:
        self._held = True
        self.cover()

    def resume(self) -> None:
        self._held = False
        self.cover()

    def set_on_screen(self, on_screen: bool) -> None:
        self._on_screen = on_screen
        self.cover()

    def open_tab(self, tab: str) -> None:
        """Show a part of the screen, such as the history. On the table, that stops the clock and the bots."""
        self._tab = tab
        self._curtain.touch(self._now)
        self._save_progress()

    def tap(self, tap: Tap) -> None:
        self._curtain.touch(self._now)
        action = self.session.tap(self.turn.seat if self._curtain.lifted else None, tap)
        if action and self._min_wait_elapsed:
            self.play(action, by_holder=True)
        self._save_progress()

    def play(self, action: Action, *, by_holder: bool = False) -> None:
        """`by_holder`: the action is a tap or a time-out of whoever is holding the tablet."""
        if self.session.play(action):
            self._follow_session(by_holder=by_holder)

    def tick(self) -> None:
        now = self._device.now()
        elapsed, self._now = Milliseconds(max(0, now - self._now)), now
        seconds_left = self._clock.seconds_left
        self.session.advance(elapsed, self._running, on_screen=self._on_screen)
        self._shown += elapsed * self._on_screen
        pause_is_over = self._shown >= self._pace.pause
        if self._running and self._clock.expired and self.turn.timeout:
            self.play(self.turn.timeout, by_holder=True)
        elif self._pace.bot is not None and self._watched and pause_is_over:
            self._shown = 0
            self.session.play_bot(self._pace.bot, self._device.chance())
            self._follow_session(by_holder=False)
        elif self._opening_soon and pause_is_over:
            self.lift()
        elif self._curtain.is_idle(now) and not self._clock.has_limit and not self._pace.alone:
            self.cover()
        elif self._clock.seconds_left != seconds_left or now - self._saved_at >= SECOND:
            self._save_progress()

    def next_tick(self) -> Milliseconds:
        """How long until something may change with nobody tapping."""
        waits = [
            self._clock.to_next_second if self._running else SECOND,
            self._curtain.guard_left(self._now),
            to_milliseconds(self.turn.min_wait) - self._shown,
        ]
        if self._opening_soon or (self._pace.bot is not None and self._watched):
            waits.append(max(1, self._pace.pause - self._shown))
        return Milliseconds(min(wait for wait in waits if wait > 0))

    @property
    def _min_wait_elapsed(self) -> bool:
        return self._shown >= to_milliseconds(self.turn.min_wait)

    @property
    def _opening_soon(self) -> bool:
        return self._pace.opens_after_pause and self._watched and not self._clock.started

    @property
    def _watched(self) -> bool:
        """Whether people can see the table, so that play may go on without a tap."""
        return self._on_screen and not self._held and not self._tab

    @property
    def _running(self) -> tuple[str, ...]:
        """The keys of the turns whose clocks run: on one tablet, at most the one on screen."""
        runs = self._curtain.lifted or (self.turn.seat is None and self._watched)
        return (self.turn.key,) if runs else ()

    def _take_first_turn(self) -> None:
        session = self.session
        self.turn = session.turns[0] if session.turns else _NO_TURN
        self._clock = session.clock(self.turn) if session.turns else Clock(_NO_TURN)
        self._pace = Pace.of(session.game, session.players, self.turn)

    def _begin_turn(self) -> None:
        # Bots' turns are not guarded, or a run of quick bots would lock the menu.
        self._curtain.drop(self._now, guard=self._pace.bot is None)
        self._tab, self._shown = "", 0

    def _follow_session(self, *, by_holder: bool) -> None:
        before = self.turn.key
        self._take_first_turn()
        if self.turn.key == before:
            return
        self._begin_turn()
        self._held = self._held and not by_holder
        no_hand_over = self._pace.alone and self._watched and not self.turn.result_pause
        if no_hand_over or (by_holder and self.turn.skips_curtain):
            self.lift()
        self._save_progress()

    def _save_progress(self) -> None:
        self._saved_at = self._now
        self.session.save_progress(self._running, self._now)
