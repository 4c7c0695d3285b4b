"""A match on the tablet: whose turn it is, the curtain, and the clock."""

from signaltable.core.actions import Action, Refusal
from signaltable.core.match import Match
from signaltable.core.players import Players
from signaltable.core.turns import Tap, Turn
from signaltable.table.clock import SECOND, Clock
from signaltable.table.desk import Desk
from signaltable.table.device import Device
from signaltable.table.drafts import Drafts
from signaltable.table.keepers import Keeper
from signaltable.table.pace import Pace
from signaltable.table.stage import AnyStage, Baton, Stage

SETTLE = 700  # a new screen ignores taps this long, so that a double tap cannot act on it
IDLE = 90 * SECOND  # an unattended private screen with no clock covers itself
LONGEST_GAP = 5 * SECOND  # a longer silence is sleep, not play
OVER = Turn("")


class Sitting:
    match: Match
    turn: Turn
    uncovered: bool
    tab: str
    _pace: Pace
    _clock: Clock
    _settled = 0  # when taps count again

    def __init__(self, match: Match, desk: Desk, keeper: Keeper, device: Device, *, resumed: bool) -> None:
        self._keeper, self._device = keeper, device
        self.game = match.game
        self._take(match)
        self.played, self.exported = max(0, desk.played), desk.exported
        self.held = resumed
        self.on_screen = True
        self._drafts = Drafts(self.game, desk.drafts)
        self._now = self._touched = device.now()
        self._begin_turn()
        if desk.turn == self.turn.key:
            self._clock = Clock(self._clock.limit, max(0, desk.spent), desk.lifted, max(0, desk.paused))
        if not resumed and self._pace.alone:
            self.lift()
        self._store()

    @property
    def players(self) -> Players:
        return self.game.players(self.match.state)

    @property
    def over(self) -> bool:
        return self.turn is OVER

    @property
    def settling(self) -> bool:
        return self._now < self._settled

    def stage(self, *, public: bool = False) -> AnyStage:
        turn = self.turn
        seat = turn.seat if self.uncovered and not public else None
        view = self.game.view(self.match.state, seat)
        own_clock = seat == turn.seat
        baton = Baton(
            turn.key,
            to=turn.seat,
            actor=turn.actor,
            bot=self._bot_moves,
            lingering=self._lingering,
            held=self.held,
            ripe=self._ripe,
            alone=self._pace.alone,
        )
        return Stage(
            self.game.name,
            self.players,
            view,
            self._drafts.of(seat, view),
            baton,
            seat=seat,
            seconds=self._clock.seconds_left if own_clock else None,
            limit=turn.seconds if own_clock else None,
            tab="" if self.uncovered and public else self.tab,
            exported=self.exported,
        )

    def lift(self) -> None:
        self.held = False
        if self.turn.seat is None or self.uncovered or self._bot_moves:
            return
        paused = round(self._clock.paused / SECOND) if self._clock.lifted else None
        self.uncovered, self.tab, self._touched = True, "", self._now
        self._clock.lifted, self._clock.paused = True, 0
        if note := self.game.lifted(self.match.state, paused):
            self.play(note)
        self._store()

    def cover(self) -> None:
        if self.uncovered:
            self.uncovered, self.tab, self._settled = False, "", self._now + SETTLE
            if self.turn.on_cover:
                self.play(self.turn.on_cover)
        self._store()

    def hold(self, held: bool = True) -> None:
        self.held = held
        self.cover()

    def show(self, tab: str) -> None:
        """Open a part of the screen. On the public table that holds the clock and the bots."""
        self.tab, self._touched = tab, self._now
        self._store()

    def tap(self, tap: Tap) -> None:
        self._touched = self._now
        seat = self.turn.seat if self.uncovered else None
        view = self.game.view(self.match.state, seat)
        draft, action = self.game.tap(view, self._drafts.of(seat, view), tap)
        self._drafts.keep(seat, draft)
        if action and self._ripe:
            self.play(action, by_hand=True)
        self._store()

    def play(self, action: Action, *, by_hand: bool = False) -> None:
        """Apply, save, and only then move on. `by_hand`: whoever acted is still holding the tablet."""
        match = self.match.play(action)
        if not isinstance(match, Refusal):
            self._move_on(match, by_hand=by_hand)

    def tick(self) -> None:
        now = self._device.now()
        elapsed, self._now = max(0, now - self._now), now
        second = self._clock.spent // SECOND
        self._clock.run(elapsed, running=self._running)
        if self.on_screen and not self.over:
            self.played += min(elapsed, LONGEST_GAP)
            self._clock.shown += elapsed
        due, idle = self._clock.shown >= self._pace.pause, now - self._touched >= IDLE
        if self._running and self._clock.expired and self.turn.timeout:
            self.play(self.turn.timeout, by_hand=True)
        elif self._pace.bot is not None and self._attended and due:
            self._move_bot(self._pace.bot)
        elif self._lingering and due:
            self.lift()
        elif self.uncovered and self._clock.limit is None and idle and not self._pace.alone:
            self.cover()
        elif not self.over and (self._clock.spent // SECOND != second or now - self._stored >= SECOND):
            self._store()

    def next_tick(self) -> int:
        """Milliseconds until something may change with nobody tapping."""
        waits = [self._clock.to_next_second if self._running else SECOND, self._settled - self._now]
        waits.append(self.turn.wait * SECOND - self._clock.shown)
        if self._lingering or (self._bot_moves and self._attended):
            waits.append(max(1, self._pace.pause - self._clock.shown))
        return min(wait for wait in waits if wait > 0)

    def fingerprint(self) -> tuple[object, ...]:
        """Changes whenever time alone has changed the screen."""
        return len(self.match.log), self.uncovered, self._clock.seconds_left, self.settling, self._ripe

    def mark_exported(self) -> None:
        self.exported = True
        self._store()

    @property
    def _ripe(self) -> bool:
        return self._clock.shown >= self.turn.wait * SECOND

    @property
    def _lingering(self) -> bool:
        return self._pace.lingers and self._attended and not self._clock.lifted

    @property
    def _bot_moves(self) -> bool:
        return self._pace.bot is not None

    @property
    def _attended(self) -> bool:
        return self.on_screen and not self.held and not self.tab

    @property
    def _running(self) -> bool:
        return self.uncovered or (self.turn.seat is None and self._attended)

    def _take(self, match: Match) -> None:
        self.match = self._keeper.advance(match)
        self.turn = self.match.turn or OVER
        self._pace = Pace.of(self.game, self.players, self.turn)

    def _move_on(self, match: Match, *, by_hand: bool = False) -> None:
        before = self.turn.key
        self._take(match)
        if self.turn.key == before:
            return
        self._begin_turn()
        self.held = self.held and not by_hand
        if (by_hand and self.turn.opens) or (self._pace.alone and self._attended and not self.turn.linger):
            self.lift()
        self._store()

    def _begin_turn(self) -> None:
        self.uncovered, self.tab = False, ""
        self._clock = Clock(None if self.turn.seconds is None else self.turn.seconds * SECOND)
        if not self._bot_moves:  # or a run of quick bots would lock the menu
            self._settled = self._now + SETTLE

    def _move_bot(self, seat: int) -> None:
        move = self.game.bot_move(self.game.view(self.match.state, seat), seat, self._device.chance())
        self._clock.shown = 0
        self._move_on(self.match.must(move))  # a refused move would be tried for ever, so it is an error

    def _store(self) -> None:
        clock, self._stored = self._clock, self._now
        self._keeper.keep(
            Desk(
                turn=self.turn.key,
                spent=clock.to_store(running=self._running),
                lifted=clock.lifted,
                paused=clock.paused,
                played=self.played,
                exported=self.exported,
                drafts=self._drafts.to_store(),
            )
        )
