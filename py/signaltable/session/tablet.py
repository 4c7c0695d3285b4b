"""The tablet as a client of the runner: one seat after another, each behind the curtain."""

from signaltable.core.actions import Action
from signaltable.core.turns import TABLE, TAP_GUARD, Tap, Turn, Viewpoint
from signaltable.core.units import SECOND, Milliseconds, seconds_left
from signaltable.session.model import AnyMatchModel
from signaltable.session.runner import MatchRunner, Mover
from signaltable.session.waiting import Waiting

IDLE_LIMIT = Milliseconds(90 * SECOND)  # a private screen with no clock is covered after this long untouched
STAGED_FOR = Milliseconds(8 * SECOND)  # with phones, a staged result stays this long unless someone taps


class Tablet:
    def __init__(self, runner: MatchRunner, *, resumed: bool, every_result_waits: bool = False) -> None:
        """`every_result_waits` is for a practice, whose coach comments on the pupil's own moves too."""
        self.runner, self.viewpoint = runner, TABLE
        self._every_result_waits = every_result_waits
        self._guard_ends = self._touched_at = self._turn_began = runner.now
        runner.on_table_turn = self._begin_turn
        runner.set_present(TABLE, True)
        runner.set_waiting("phones_or_resume" if runner.phones else "resume", resumed)
        self._guard_new_turn()
        if runner.table.alone and not resumed:
            self.lift()
        elif every_result_waits:
            runner.set_waiting("continue", runner.table.would_hide_result(by_bot=True))

    @property
    def turn(self) -> Turn:
        return self.runner.table.turn

    @property
    def lifted(self) -> bool:
        return self.viewpoint != TABLE

    @property
    def next_viewpoint(self) -> Viewpoint | None:
        """What lifting the curtain would show, if it can be lifted."""
        can_lift = not self.lifted and self.turn.seat is not None and self.runner.table.bot is None
        return Viewpoint(self.turn.seat) if can_lift else None

    @property
    def ignoring_taps(self) -> bool:
        return self.runner.now < self._guard_ends

    def model(self) -> AnyMatchModel:
        return self.runner.model_for(self.viewpoint)

    def fingerprint(self) -> object:
        """Changes whenever the tablet's page does."""
        return (
            self.runner.revision,
            seconds_left(self.runner.time_left(self.viewpoint).left),
            self.ignoring_taps,
        )

    def tick(self, now: Milliseconds) -> None:
        self.runner.tick(now)
        if self.runner.opens_in == 0:
            self.lift()
        elif self._goes_on_by_itself and now - self._turn_began >= STAGED_FOR:
            self.runner.set_waiting("continue", False)
        elif now - self._touched_at >= IDLE_LIMIT and not (self.turn.seconds or self.runner.table.alone):
            self.cover()

    def next_tick(self) -> Milliseconds:
        guard_left = Milliseconds(self._guard_ends - self.runner.now)
        return min(self.runner.next_tick(), guard_left if guard_left > 0 else SECOND)

    def tap(self, tap: Tap) -> None:
        """A tap that is not listed here goes to the game."""
        self._touched_at = self.runner.now
        match tap.action:
            case "lift":
                self.lift()
            case "cover":
                if self.lifted and self.turn.on_cover_button:
                    self.play(self.turn.on_cover_button)
                self.cover()
            case "hold":
                self.hold()
            case "resume":
                self._resume()
                self.cover()
            case "tab":
                self.open_tab(tap.arg)
            case "excuse":
                self.runner.excuse_lost()
            case "continue" if self.runner.waiting == "continue":
                self._go_on()
            case _:
                self.runner.tap(self.viewpoint, tap)

    def play(self, action: Action) -> None:
        """An action of the host's."""
        self.runner.play(action)

    def lift(self) -> None:
        self._resume()
        if viewpoint := self.next_viewpoint:
            self._touched_at = self.runner.now
            self.runner.set_waiting("continue", False)
            self._show(viewpoint)

    def cover(self) -> None:
        if self.lifted:
            self._drop_curtain()
            if self.turn.on_cover:
                self.play(self.turn.on_cover)

    def hold(self) -> None:
        """Cover, and wait for Resume."""
        self.runner.set_waiting("resume", True)
        self.cover()

    def go_back(self) -> None:
        """Close whatever is open over the table, and wait there."""
        self.open_tab("")
        self.hold()

    def open_tab(self, tab: str) -> None:
        self.runner.open_tab(self.viewpoint, tab)

    def set_covered_by(self, screen: Waiting | None) -> None:
        """Say that the menu or the rules are open over the match, or neither."""
        self.runner.set_waiting("menu_closed", screen == "menu_closed")
        self.runner.set_waiting("rules_closed", screen == "rules_closed")
        self.cover()

    def _show(self, viewpoint: Viewpoint) -> None:
        before, self.viewpoint = self.viewpoint, viewpoint
        if viewpoint != before:
            self.runner.set_present(before, False)
            self.runner.set_present(viewpoint, True)

    def _drop_curtain(self) -> None:
        self._guard_ends = Milliseconds(self.runner.now + TAP_GUARD)
        self._show(TABLE)

    def _guard_new_turn(self) -> None:
        # Bots' and phones' turns are not guarded, or a run of quick ones would lock the menu.
        if self.runner.table.bot is None and not self.runner.table.on_phones:
            self._guard_ends = Milliseconds(self.runner.now + TAP_GUARD)

    def _resume(self) -> None:
        self.runner.set_waiting("resume", False)
        self.runner.set_waiting("phones_or_resume", False)

    def _go_on(self) -> None:
        """The result has been seen."""
        self.runner.set_waiting("continue", False)
        self._resume()
        self._drop_curtain()
        self.open_tab("")
        self.runner.skip_result_pause()
        if self.runner.opens_in is not None:
            self.lift()

    def _begin_turn(self, mover: Mover) -> None:
        runner, turn = self.runner, self.turn
        is_same_holder = mover == "tablet" or (self.lifted and self.viewpoint.seat == turn.seat)
        self._turn_began = runner.now
        self._show(TABLE)
        self._guard_new_turn()
        if mover == "tablet":
            self._resume()
        runner.set_waiting("continue", self._result_waits(mover))
        no_hand_over = runner.table.alone and runner.table_is_seen and not turn.result_pause
        if no_hand_over or (is_same_holder and turn.skips_curtain):
            self.lift()

    @property
    def _goes_on_by_itself(self) -> bool:
        """With phones nobody may be near the tablet, unless it is about to be handed over."""
        return self.runner.waiting == "continue" and bool(self.runner.phones) and self.next_viewpoint is None

    def _result_waits(self, mover: Mover) -> bool:
        runner = self.runner
        if runner.phones:
            return runner.over or self.turn.staged
        unseen = mover == "bot" or self._every_result_waits
        return mover != "other" and (runner.over or runner.table.would_hide_result(by_bot=unseen))
