"""The app without its browser: a stack of places, the taps that change it, and the passing of time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, assert_never

from signaltable import games
from signaltable.core.turns import TABLE, Tap
from signaltable.core.units import SECOND, Milliseconds
from signaltable.session.device import Device
from signaltable.session.waiting import Waiting
from signaltable.shell import late, screens
from signaltable.shell.context import Context
from signaltable.shell.models import Model, NoticeModel, PageModel
from signaltable.shell.navigation import Back, Jump, Navigation, Open, Play, Stay
from signaltable.shell.places import (
    Home,
    InMatch,
    Notice,
    Place,
    Playing,
    Practising,
    Rules,
    Transfer,
    WordLists,
)
from signaltable.shell.rooms import Rooms
from signaltable.storage import finishing, opening
from signaltable.storage.party import Party
from signaltable.storage.safe_storage import SafeStorage
from signaltable.storage.stores import PRACTICE

if TYPE_CHECKING:
    from signaltable.room.models import RoomModel
    from signaltable.room.transport import Transport
    from signaltable.session.model import AnyMatchModel
    from signaltable.session.open_match import OpenMatch


class Shell:
    def __init__(
        self, device: Device, storage: SafeStorage, nonce: int, transport: Transport | None = None
    ) -> None:
        """`nonce` tells this tab from others."""
        self.rooms = Rooms(transport, device.now, lambda: self.context)
        self._device, self._storage, self._nonce = device, storage, nonce
        self._stores = opening.open_stores(storage, nonce)
        self._stack: tuple[Place, ...] = (Home(),)
        self._named_from: Party | None = None  # the party whose names the open match has

    @property
    def place(self) -> Place:
        return self._stack[-1]

    @property
    def context(self) -> Context:
        return Context(self._stores, self._device, _match_in(self._stack), self.rooms)

    @property
    def _open_match(self) -> OpenMatch[Any] | None:
        """On screen or beneath it; a practice too."""
        place = _match_in(self._stack)
        return place.open_match if place else None

    def start(self, early: Tap | None) -> None:
        """Reopen the game that was on screen, unless `early`, a tap made while loading, chose otherwise."""
        if self._storage.outdated:
            self.navigate(Jump((Notice(late.notices.AppIsOutdated()),)))
            return
        game = self._stores.open_game
        self._repair(None if early and early.arg != game else game)
        self.rooms.resume()
        if early and early.arg != game:
            self._stores.save_open_game(None)
            self.tap(early)
        elif game in games.playable():
            self.tap(Tap("resume-game", game))
            self._note_open_game()
        elif self._storage.get(PRACTICE):
            self.navigate(late.practice.resume(self.context) or Jump())

    def _take_over(self) -> None:
        """Write again, after another tab may have. A list of words that was being made stays on screen."""
        self.rooms.stop()
        forms = tuple(each for each in self._stack if isinstance(each, WordLists) and each.form.is_unsaved)
        self._stores, self._stack = opening.take_over(self._stores, self._nonce), (Home(),)
        self.start(None)
        self._show((*self._stack, *forms))

    def tap(self, tap: Tap) -> None:
        if tap.action == "take-over":
            self._take_over()
        elif not self._storage.displaced:
            self._tap(tap)
            self._follow_names()
        self._sync_room()

    def _tap(self, tap: Tap) -> None:
        before = self._screen_key()
        self._tick_match()
        place = self.place
        if isinstance(place, Transfer) and place.progress and not place.progress.can_stop:
            return
        if tap.action == "escape":  # also the browser's Back, which never leaves a match
            self._go_back()
            return
        # If the deadline passed first, the tap was meant for a screen that is gone.
        is_guarded = isinstance(place, InMatch) and place.open_match.tablet.ignoring_taps
        if self._screen_key() == before and not is_guarded:
            self.navigate(screens.handle(place, tap, self.context))
            self._go_on_practising()
            self._go_on_transferring()

    def tick(self) -> None:
        self._retry_storage()
        self._go_on_transferring()
        if self._reads_results:
            self._stores.past.read_some()
        self._tick_match()

    @property
    def _reads_results(self) -> bool:
        """Whether Home is still without its wins, because there are thousands of results to read."""
        return isinstance(self.place, Home) and self._stores.past.is_slow_to_read

    def _tick_match(self) -> None:
        if (match := self._open_match) and not self._storage.displaced:
            self._follow_names()
            match.tablet.tick(self._device.now())
            self._go_on_practising()
        self._sync_room()

    @property
    def needs_ticks(self) -> bool:
        is_busy = isinstance(self.place, InMatch | Transfer) or self._reads_results or self._storage.failing
        return (is_busy or self.rooms.room is not None) and not self._storage.displaced

    def next_tick(self) -> Milliseconds:
        if isinstance(self.place, Transfer) or self._reads_results:
            return Milliseconds(1)
        return self._open_match.next_tick() if self._open_match else SECOND

    def look_away(self, *, hold: bool) -> None:
        """The page lost focus or, with `hold`, cannot be seen at all."""
        self.tick()
        if match := self._open_match:
            # Phones' clocks stop while the page is hidden, and go on by themselves.
            (match.tablet.hold if hold and not match.phones.playing else match.tablet.cover)()
        if hold:
            self._set_hidden(True)

    def look_back(self) -> None:
        """The page can be seen again."""
        self.tick()
        self._set_hidden(False)

    def fail(self, traceback: str) -> None:
        """After an unexpected error, drop everything in memory and leave the saves as they are."""
        game = self._stores.open_game
        saved = game if game and self._stores.running.text(game) else None
        self._stack = (Home(), Notice(late.notices.Crashed(saved, traceback)))

    def navigate(self, navigation: Navigation | None) -> None:
        match navigation:
            case None:
                pass
            case Stay(place):
                self._stack = (*self._stack[:-1], place)
            case Open(place):
                self._show((*self._stack, place))
            case Back(steps):
                self._show(self._stack[:-steps] or (Home(),))
            case Jump(places):
                self._show((Home(), *places))
            case Play(save):
                self._show((Home(),))
                self._stores.save_open_game(save.header.game)
                self._stack += (late.playing.start(navigation, self.context),)
                self.navigate(Open(navigation.under) if navigation.under else None)
            case _:
                assert_never(navigation)

    def page_model(self, content: Model | None = None) -> PageModel:
        """Around `content`, or else around the place on screen."""
        if self._storage.displaced:
            return PageModel(NoticeModel(late.notices.OpenInAnotherTab()), "", not_saving=None)
        game = self._open_match.match.game.name if self._open_match else ""
        return PageModel(
            content or screens.model(self.place, self.context),
            game,
            self._storage.failure,
            self._room_model(),
            self.rooms.offer,
        )

    def public_model(self) -> AnyMatchModel | None:
        """What spectators are shown."""
        return self._open_match.model_for(TABLE) if self._open_match else None

    def fingerprint(self) -> object:
        """Changes whenever the page has to be drawn again with nobody tapping."""
        match, storage = self._open_match, self._storage
        return (
            self.place,
            match and match.fingerprint(),
            self._reads_results,
            storage.failing,
            storage.displaced,
            self._room_model(),
        )

    def _follow_names(self) -> None:
        """A match is opened with the party's names, and follows when they change."""
        match = self.context.open_match
        before, self._named_from = self._named_from, self.context.party if match else None
        if match and before and self._named_from and before != self._named_from:
            save = match.recorder.save.with_people_of(self._named_from)
            if save is not match.recorder.save:
                match.recorder.save = save
                match.rename(save.match)

    def _room_model(self) -> RoomModel | None:
        return self.rooms.room.model() if self.rooms.room else None

    def _set_hidden(self, hidden: bool) -> None:
        if self.rooms.room:
            self.rooms.room.set_hidden(hidden)
            self._sync_room()

    def _sync_room(self) -> None:
        if self.rooms.room and self._storage.displaced:
            self.rooms.stop()
        elif self.rooms.room:
            self.rooms.room.sync()

    def _retry_storage(self) -> None:
        if isinstance(self.place, Transfer):
            return
        self._storage.retry()
        if self._storage.unblocked:
            self._stores = opening.unblock(self._stores, self._nonce)
            if _match_in(self._stack) or self._storage.outdated:
                self._stack = (Home(),)
                self.start(None)

    def _repair(self, on_screen: str | None) -> None:
        if any(self._stores.running.waiting().values()):
            finishing.repair(self._stores, on_screen=on_screen)

    def _go_back(self) -> None:
        if isinstance(self.place, InMatch):
            self.place.open_match.tablet.go_back()
        else:
            self.navigate(screens.handle(self.place, Tap("back"), self.context))

    def _show(self, stack: tuple[Place, ...]) -> None:
        match, self._stack = _match_in(self._stack), stack
        if self._storage.get(PRACTICE) and not any(map(_is_practice, stack)):
            self._storage.remove(PRACTICE)
        if match is None:
            return
        over_it = stack[stack.index(match) + 1 :] if match in stack else stack
        is_rules = all(isinstance(place, Rules) for place in over_it)
        cover = Waiting.FOR_RULES if is_rules else Waiting.FOR_MENU
        match.open_match.tablet.set_covered_by(cover if over_it else None)
        if match not in stack:
            if isinstance(match, Playing):
                match.open_match.recorder.close()
            self._note_open_game()

    def _note_open_game(self) -> None:
        if not isinstance(_match_in(self._stack), Playing):
            self._stores.save_open_game(None)

    def _screen_key(self) -> object:
        tablet = self.place.open_match.tablet if isinstance(self.place, InMatch) else None
        return tablet and (tablet.turn.key, tablet.viewpoint)

    def _go_on_transferring(self) -> None:
        if isinstance(self.place, Transfer) and not self._storage.displaced:
            self.navigate(late.transfers.advance(self.place, self._device))

    def _go_on_practising(self) -> None:
        if isinstance(self.place, Practising):
            self.navigate(late.practice.go_on(self.place, self.context))


def _match_in(stack: tuple[Place, ...]) -> InMatch | None:
    return next((place for place in stack if isinstance(place, InMatch)), None)


def _is_practice(place: Place) -> bool:
    return isinstance(place, Practising) or (
        isinstance(place, Notice) and isinstance(place.notice, late.notices.LessonDone)
    )
