"""A session's turns on the tablet: one seat after another, each behind the curtain.

Turns that are played on phones are left out, and the tablet only runs their clocks.
"""

from copy import copy
from typing import NamedTuple

from signaltable.core.actions import Action
from signaltable.core.turns import Tap, Turn
from signaltable.core.units import SECOND, Milliseconds, to_milliseconds
from signaltable.session.clock import Clock
from signaltable.session.curtain import Curtain
from signaltable.session.device import Device
from signaltable.session.match_session import MatchSession
from signaltable.session.model import AnyMatchModel, CutOff, MatchModel, Stop, TurnStatus
from signaltable.session.pace import Pace
from signaltable.session.recorders import Recorder
from signaltable.storage.saves import SaveHeader

_NO_TURN = Turn("")  # stands in once the match is over
UNATTENDED_WAIT = Milliseconds(3 * SECOND)  # long enough to read the last count, and to look up


class PassAndPlay:
    def __init__(
        self, session: MatchSession, device: Device, *, resumed: bool, every_result_waits: bool = False
    ) -> None:
        """`every_result_waits` is for a practice, whose coach comments on the pupil's own moves too."""
        self.session, self._device = session, device
        self._every_result_waits = every_result_waits
        self._now = self._saved_at = device.now()
        self._curtain = Curtain(self._now)
        # Bots and the table's own clocks wait for Resume. With phones, nobody may be there to tap it.
        self._held = resumed and not session.phones
        self._cut_off: CutOff | None = None
        self._on_screen = True  # False under the menu or the rules
        self._tab = ""
        self.result_waits = False
        self._taps = 0  # on the table, whose draft spectators see
        self._shown = 0  # milliseconds for which the turn has been on screen
        session.catch_up(self._now)
        self._take_first_turn()
        self._begin_turn()
        if not resumed and self._pace.alone:
            self.lift()
        elif every_result_waits:
            self.result_waits = self._pace.would_hide_result(self.turn, by_bot=True)
        self._save_progress()

    def copy(self, recorder: Recorder) -> "PassAndPlay":
        """A tablet that goes on from here, once it accepts taps, without changing this one."""
        other = copy(self)
        other.session, other._curtain = self.session.copy(recorder), copy(self._curtain)
        other._now = Milliseconds(self._now + self._curtain.guard_left(self._now))
        other._take_first_turn()
        return other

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
        shown = self.turn.key, self._curtain.lifted, self.ignoring_taps, self._min_wait_elapsed
        return len(log), seconds, shown, self.session.phones, self.stop

    @property
    def revision(self) -> object:
        """Changes whenever anything but a clock has changed for phones or spectators."""
        waits = self._held, self._min_wait_elapsed, self._opening_soon, self.result_waits
        status = self.turn.key, waits, self.stop
        return self, len(self.session.match.log), self.session.phones, self._taps, status

    @property
    def stop(self) -> Stop | None:
        """Why the phones' clocks are not running."""
        if not self.session.phones:
            return None
        return self._cut_off or ("paused" if self._held or not self._on_screen else None)

    def is_running(self, turn: Turn) -> bool:
        return turn.key in self._running

    def set_phones(self, players: frozenset[int], cut_off: CutOff | None) -> None:
        """Say who is on a phone, and whether the phones can be reached."""
        self._cut_off, before = cut_off, self.session.phones
        if self.turn.actor in players and self.turn.actor not in before:
            self.cover()
        self.session.set_phones(players)
        if self.session.phones != before:
            self.result_waits = False
            self._follow_session(by_holder=False)

    def model(self, *, public: bool = False) -> AnyMatchModel:
        """What the tablet shows or, with `public`, what it would show with the curtain down."""
        session, turn, lifted = self.session, self.turn, self._curtain.lifted
        seat = turn.seat if lifted and not public else None
        view = session.view(seat, turn)
        status = TurnStatus(
            turn.key,
            seat=turn.seat,
            actor=turn.actor,
            bot=self._pace.bot is not None,
            opening_soon=self._opening_soon,
            held=self._held,
            min_wait_elapsed=self._min_wait_elapsed,
            alone=self._pace.alone and not session.phones,
            phones=tuple(sorted(session.phones)),
            on_phones=self._is_outline,
            result_waits=self.result_waits,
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
        self._tab, self.result_waits = "", False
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
        self._taps += not self._curtain.lifted
        if self.result_waits and tap.action == "continue":
            self._go_on()
            return
        action = self.session.tap(self.turn.seat if self._curtain.lifted else None, tap, self.turn)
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
        self._time_phones_out()
        pause_is_over = self._shown >= self._pace.pause
        if self._is_unattended and self.turn.unattended and self._shown >= UNATTENDED_WAIT:
            self.play(self.turn.unattended)
        elif self.is_running(self.turn) and self._clock.expired and self.turn.timeout:
            self.play(self.turn.timeout, by_holder=True)
        elif self._pace.bot is not None and self._watched and pause_is_over:
            self._shown = 0
            self.session.play_bot(self._pace.bot, self._device.chance())
            self._follow_session(by_holder=False, by_bot=True)
        elif self._opening_soon and pause_is_over:
            self.lift()
        elif self._curtain.is_idle(now) and not self._clock.has_limit and not self._pace.alone:
            self.cover()
        elif self._clock.seconds_left != seconds_left or now - self._saved_at >= SECOND:
            self._save_progress()

    def next_tick(self) -> Milliseconds:
        """How long until something may change with nobody tapping."""
        waits = [
            SECOND,
            *(self.session.clock_of(key).to_next_second for key in self._running),
            (UNATTENDED_WAIT - self._shown) * self._is_unattended,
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
        return self._on_screen and not (self._held or self._tab or self.stop or self.result_waits)

    @property
    def _is_unattended(self) -> bool:
        if not (self.turn.unattended and self.session.phones and self._watched):
            return False
        players = enumerate(self.session.players)
        return all(player.bot or player.away or seat in self.session.phones for seat, player in players)

    @property
    def _running(self) -> tuple[str, ...]:
        """The keys of the turns whose clocks run: those on phones, and at most the one on screen."""
        session = self.session
        if session.over or (self._cut_off and session.phones):
            return ()
        runs = self._curtain.lifted or (self.turn.seat is None and self._watched and not self._is_outline)
        keys = [self.turn.key] * runs
        if session.phones and not self.stop:
            keys += [turn.key for turn in session.turns if session.is_on_phone(turn)]
            keys += [together.key] if (together := session.turns[0].together) else []
        return tuple(keys)

    def _time_phones_out(self) -> None:
        session = self.session
        for turn in filter(session.is_on_phone, session.turns):
            if turn.timeout and turn in session.turns and session.clock(turn).expired:
                self.play(turn.timeout)

    def _take_first_turn(self) -> None:
        session = self.session
        own = next((turn for turn in session.turns if not session.is_on_phone(turn)), None)
        self._is_outline = own is None and not session.over
        self.turn = own or (session.turns[0].outline if session.turns else _NO_TURN)
        self._clock = session.clock(self.turn) if session.turns else Clock(_NO_TURN)
        self._pace = Pace.of(session.game, session.players, self.turn)

    def _begin_turn(self) -> None:
        # Bots' turns are not guarded, or a run of quick bots would lock the menu.
        self._curtain.drop(self._now, guard=self._pace.bot is None and not self._is_outline)
        self._tab, self._shown = "", 0

    def _go_on(self) -> None:
        """The result has been seen, so its pause is over."""
        self.result_waits = self._held = False
        self._curtain.drop(self._now)
        self._tab, self._shown = "", self._pace.pause - self.session.game.bot_pause
        if self._opening_soon:
            self.lift()

    def _follow_session(self, *, by_holder: bool, by_bot: bool = False) -> None:
        before = self.turn.key, self._is_outline
        self._take_first_turn()
        if (self.turn.key, self._is_outline) == before:
            return
        self._begin_turn()
        self._held = self._held and not by_holder
        if self.session.phones:  # nobody may be near the tablet, unless it is about to be handed over
            hands_over = self.turn.seat is not None and self._pace.bot is None
            self.result_waits = self.session.over or (self.turn.staged and hands_over)
        else:
            unseen = by_bot or self._every_result_waits
            waits = self.session.over or self._pace.would_hide_result(self.turn, by_bot=unseen)
            self.result_waits = waits and (by_holder or by_bot)
        no_hand_over = self._pace.alone and self._watched and not self.turn.result_pause
        if no_hand_over or (by_holder and self.turn.skips_curtain):
            self.lift()
        self._save_progress()

    def _save_progress(self) -> None:
        self._saved_at = self._now
        self.session.save_progress(self._running, self._now)


class OpenMatch(NamedTuple):
    header: SaveHeader
    tablet: PassAndPlay
