"""The tablet as a client of the runner: one seat after another, each behind the curtain."""

from dataclasses import replace

from signaltable.core.actions import Action, HostAction, Refusal
from signaltable.core.turns import TABLE, TAP_GUARD, Tap, Turn, Viewpoint
from signaltable.core.units import SECOND, Milliseconds
from signaltable.session.model import AnyMatchModel
from signaltable.session.phone_seats import PhoneSeats
from signaltable.session.runner import MatchRunner, Mover
from signaltable.session.waiting import Waiting

IDLE_LIMIT = Milliseconds(90 * SECOND)  # a private screen with no clock is covered after this long untouched
STAGED_FOR = Milliseconds(8 * SECOND)  # with phones, a staged result stays this long unless someone taps


class Tablet:
    def __init__(self, runner: MatchRunner, phones: PhoneSeats, *, resumed: bool, is_practice: bool) -> None:
        """In a practice every result waits, since the coach comments on the pupil's own moves too."""
        self.viewpoint, self._tab = TABLE, ""
        self.revision = 0  # rises with what only the tablet holds: its viewpoint, tab and drafts
        self._runner, self._clocks, self._phones, self._drafts = runner, runner.clocks, phones, runner.drafts
        self._is_practice = is_practice
        self._guard_ends = self._touched_at = self._turn_began = self._clocks.now
        runner.on_table_turn = self._begin_turn
        runner.set_present(TABLE, True)
        runner.set_waiting(Waiting.FOR_PHONES_OR_RESUME if phones.playing else Waiting.FOR_RESUME, resumed)
        self._guard_new_turn()
        if runner.turns.alone and not resumed:
            self.lift()
        elif is_practice:
            runner.set_waiting(Waiting.FOR_CONTINUE, self._would_hide_result(unseen=True))

    @property
    def turn(self) -> Turn:
        return self._runner.turns.table

    @property
    def lifted(self) -> bool:
        return self.viewpoint != TABLE

    @property
    def next_viewpoint(self) -> Viewpoint | None:
        """What lifting the curtain would show, if it can be lifted."""
        return Viewpoint(self.turn.seat) if self._runner.turns.hand_over and not self.lifted else None

    @property
    def ignoring_taps(self) -> bool:
        return self._clocks.now < self._guard_ends

    @property
    def result_waits(self) -> bool:
        return Waiting.FOR_CONTINUE in self._clocks.waits

    def model(self, viewpoint: Viewpoint | None = None) -> AnyMatchModel:
        """What the tablet shows, or would show from another viewpoint."""
        viewpoint = viewpoint or self.viewpoint
        model = self._phones.model_for(viewpoint)
        if viewpoint == TABLE and self._opens_in is not None:
            model = replace(model, status=replace(model.status, opening_soon=True))
        tab = self._tab if viewpoint == self.viewpoint else ""
        return replace(model, draft=self._drafts.get(viewpoint.seat, model.view), tab=tab)

    def tick(self, now: Milliseconds) -> None:
        self._runner.tick(now)
        # With phones nobody may be near the tablet, unless it is about to be handed over.
        goes_on_by_itself = self.result_waits and self._phones.playing and not self._runner.turns.hand_over
        if self._opens_in == 0:
            self.lift()
        elif goes_on_by_itself and now - self._turn_began >= STAGED_FOR:
            self._runner.set_waiting(Waiting.FOR_CONTINUE, False)
        elif now - self._touched_at >= IDLE_LIMIT and not (self.turn.seconds or self._runner.turns.alone):
            self.cover()

    def next_tick(self) -> int:
        guard_left = self._guard_ends - self._clocks.now if self.ignoring_taps else SECOND
        return guard_left if self._opens_in is None else min(guard_left, max(1, self._opens_in))

    def tap(self, tap: Tap) -> None:
        self._touched_at = self._clocks.now
        with self._runner.saving_once():
            self._tap(tap)

    def _tap(self, tap: Tap) -> None:
        """A tap that is not listed here goes to the game."""
        match tap.action:
            case "lift":
                self.lift()
            case "cover":
                if self.lifted and self.turn.follow_up and not self.turn.follow_up.ends_when_covered:
                    self.play(self.turn.follow_up.end)
                self.cover()
            case "hold":
                self.hold()
            case "resume":
                self._resume()
                self.cover()
            case "tab":
                self.open_tab(tap.arg)
            case "excuse":
                self._phones.excuse_lost()
            case "continue" if self.result_waits:
                self._go_on()
            case _:
                self._tap_game(tap)

    def play(self, action: Action) -> Refusal[str] | None:
        """An action of the host's, whose word on a seat outlasts its phone's return."""
        seat = getattr(action, "seat", None) if isinstance(action, HostAction) else None
        if seat is not None and not isinstance(self._runner.match.play(action), Refusal):
            self._phones.stop_excusing(seat)
        return self._runner.play(action)

    def lift(self) -> None:
        self._resume()
        if viewpoint := self.next_viewpoint:
            self._touched_at = self._clocks.now
            self._runner.set_waiting(Waiting.FOR_CONTINUE, False)
            match, paused = self._runner.match, self._clocks.of(self.turn).open()
            self._show(viewpoint)
            if action := match.game.on_lift(match.state, viewpoint.seat, paused):
                self._runner.play(action)

    def cover(self) -> None:
        if self.lifted:
            self._drop_curtain()
            if self.turn.follow_up and self.turn.follow_up.ends_when_covered:
                self.play(self.turn.follow_up.end)

    def hold(self) -> None:
        """Cover, and wait for Resume."""
        self._runner.set_waiting(Waiting.FOR_RESUME, True)
        self.cover()

    def go_back(self) -> None:
        """Close whatever is open over the table, and wait there."""
        self.open_tab("")
        self.hold()

    def open_tab(self, tab: str) -> None:
        """Show a part of the screen, such as the history."""
        self._show(self.viewpoint, tab)

    def set_covered_by(self, screen: Waiting | None) -> None:
        """Say that the menu or the rules are open over the match, or neither."""
        for each in (Waiting.FOR_MENU, Waiting.FOR_RULES):
            self._runner.set_waiting(each, each == screen)
        self.cover()

    def _tap_game(self, tap: Tap) -> None:
        model = self.model()
        draft, action = self._runner.match.game.tap(model.view, model.draft, tap)
        if action:
            self._runner.submit(self.viewpoint, action)
        self._drafts.save(model.seat, draft)
        self.revision += 1

    def _show(self, viewpoint: Viewpoint, tab: str = "") -> None:
        if viewpoint != self.viewpoint:
            self._runner.set_present(self.viewpoint, False)
        self.viewpoint, self._tab = viewpoint, tab
        self.revision += 1
        self._runner.set_present(viewpoint, self.lifted or not tab)  # on the table, a tab hides the turn

    def _drop_curtain(self) -> None:
        self._guard_ends = Milliseconds(self._clocks.now + TAP_GUARD)
        self._show(TABLE)

    def _guard_new_turn(self) -> None:
        # Bots' and phones' turns are not guarded, or a run of quick ones would lock the menu.
        if self._runner.turns.bot is None and not self._runner.turns.all_on_phones:
            self._guard_ends = Milliseconds(self._clocks.now + TAP_GUARD)

    def _resume(self) -> None:
        self._runner.set_waiting(Waiting.FOR_RESUME, False)
        self._runner.set_waiting(Waiting.FOR_PHONES_OR_RESUME, False)

    def _go_on(self) -> None:
        """The result has been seen, so what is left of the pause is the bot's own."""
        self._runner.set_waiting(Waiting.FOR_CONTINUE, False)
        self._resume()
        self._drop_curtain()
        self._clocks.shown = self._runner.turns.pause - self._runner.turns.bot_pause
        if self._opens_in is not None:
            self.lift()

    def _begin_turn(self, mover: Mover) -> None:
        runner, turn = self._runner, self.turn
        is_same_holder = mover == "tablet" or (self.lifted and self.viewpoint.seat == turn.seat)
        self._turn_began = self._clocks.now
        self._show(TABLE)
        self._guard_new_turn()
        if mover == "tablet":
            self._resume()
        runner.set_waiting(Waiting.FOR_CONTINUE, self._needs_continue(mover))
        no_hand_over = runner.turns.alone and self._clocks.table_is_seen and not turn.result_pause
        if no_hand_over or (is_same_holder and turn.follow_up):
            self.lift()

    @property
    def _opens_after_pause(self) -> bool:
        """Whether the table shows the last result, and the only person's screen then opens by itself."""
        turns = self._runner.turns
        return turns.alone and turns.bot is None and self.turn.result_pause > 0 and self.turn.seat is not None

    @property
    def _opens_in(self) -> int | None:
        """The milliseconds until that screen opens, if it is going to."""
        if self._opens_after_pause and self._clocks.table_is_seen and not self._clocks.of(self.turn).opened:
            return max(0, self._runner.turns.pause - self._clocks.shown)
        return None

    def _needs_continue(self, mover: Mover) -> bool:
        is_over = self._runner.match.over
        if self._phones.playing:
            return is_over or self.turn.staged
        unseen = mover == "bot" or self._is_practice
        return mover != "other" and (is_over or self._would_hide_result(unseen=unseen))

    def _would_hide_result(self, *, unseen: bool) -> bool:
        """Whether the last move's result needs its own Continue. A staged one always does."""
        goes_on = self._runner.turns.bot is not None or self._opens_after_pause
        return self.turn.staged or (goes_on and unseen and self.turn.result_pause > 0)
