"""The app without its browser: a stack of places, the taps that change it, and the passing of time."""

from __future__ import annotations

from typing import TYPE_CHECKING, assert_never

from signaltable import games
from signaltable.core.turns import Tap
from signaltable.core.units import SECOND, Milliseconds
from signaltable.session.device import Device
from signaltable.shell import screens
from signaltable.shell.context import Context
from signaltable.shell.models import NoticeModel, PageModel
from signaltable.shell.navigation import Back, Jump, Navigation, Open, Play, Stay
from signaltable.shell.places import Home, InMatch, Notice, Place, Playing, Practising
from signaltable.storage.safe_storage import SafeStorage
from signaltable.storage.stores import Stores

if TYPE_CHECKING:
    from signaltable.session.model import AnyMatchModel


class Shell:
    def __init__(self, device: Device, storage: SafeStorage) -> None:
        self._device, self._storage = device, storage
        self._stores = Stores(storage)
        self._stack: tuple[Place, ...] = (Home(),)

    @property
    def place(self) -> Place:
        return self._stack[-1]

    @property
    def context(self) -> Context:
        return Context(self._stores, self._device, _match_in(self._stack))

    def start(self, early: Tap | None) -> None:
        """Reopen the game that was on screen, unless `early`, a tap made while loading, chose otherwise."""
        game = self._stores.open_game
        self._repair(None if early and early.arg != game else game)
        if early and early.arg != game:
            self._stores.save_open_game(None)
            self.tap(early)
        elif game in games.NAMES:
            self.tap(Tap("resume-game", game))
            self._note_open_game()

    def tap(self, tap: Tap) -> None:
        if self._storage.displaced:
            return
        before = self._screen_key()
        self.tick()
        place = self.place
        if tap.action == "escape":  # also the browser's Back, which never leaves a match
            self._go_back()
            return
        # If the deadline passed first, the tap was meant for a screen that is gone.
        if self._screen_key() == before and not (isinstance(place, InMatch) and place.tablet.ignoring_taps):
            self.navigate(screens.handle(place, tap, self.context))
            self._end_lesson_if_done()

    def tick(self) -> None:
        if (match := _match_in(self._stack)) and not self._storage.displaced:
            match.tablet.tick()
            self._end_lesson_if_done()

    def next_tick(self) -> Milliseconds:
        match = _match_in(self._stack)
        return match.tablet.next_tick() if match else SECOND

    def look_away(self, *, hold: bool) -> None:
        """The page lost focus or, with `hold`, cannot be seen at all."""
        self.tick()
        if match := _match_in(self._stack):
            (match.tablet.hold if hold else match.tablet.cover)()

    def fail(self, traceback: str) -> None:
        """After an unexpected error, drop everything in memory and leave the saves as they are."""
        from signaltable.shell.notices import Crashed

        game = self._stores.open_game
        saved = game if game and self._stores.running.text(game) else None
        self._stack = (Home(), Notice(Crashed(saved, traceback)))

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
                from signaltable.shell import playing

                self._show((Home(),))
                self._stores.save_open_game(save.header.game)
                self._stack += (playing.start(navigation, self.context),)
            case _:
                assert_never(navigation)

    def page_model(self) -> PageModel:
        if self._storage.displaced:
            from signaltable.shell.notices import OpenInAnotherTab

            return PageModel(NoticeModel(OpenInAnotherTab()), "", not_saving=False)
        match = _match_in(self._stack)
        game = match.tablet.session.game.name if match else ""
        return PageModel(screens.model(self.place, self.context), game, self._storage.failing)

    def public_model(self) -> AnyMatchModel | None:
        """What spectators are shown."""
        from signaltable.shell import playing

        match = _match_in(self._stack)
        return playing.match_model(match, self.context, public=True) if match else None

    def fingerprint(self) -> object:
        """Changes whenever the page has to be drawn again with nobody tapping."""
        match, storage = _match_in(self._stack), self._storage
        return self.place, match and match.tablet.fingerprint(), storage.failing, storage.displaced

    def _repair(self, on_screen: str | None) -> None:
        if any(self._stores.running.waiting().values()):
            from signaltable.storage import finishing

            finishing.repair(self._stores, on_screen=on_screen)

    def _go_back(self) -> None:
        if isinstance(self.place, InMatch):
            self.place.tablet.go_back()
        else:
            self.navigate(Back())

    def _show(self, stack: tuple[Place, ...]) -> None:
        match, was_on_screen, self._stack = _match_in(self._stack), self.place, stack
        if match is None:
            return
        if match is was_on_screen or match is self.place:
            match.tablet.set_on_screen(match is self.place)
        if match not in stack:
            if isinstance(match, Playing):
                match.recorder.close()
            self._note_open_game()

    def _note_open_game(self) -> None:
        if not isinstance(_match_in(self._stack), Playing):
            self._stores.save_open_game(None)

    def _screen_key(self) -> object:
        return self.place.tablet.screen_key if isinstance(self.place, InMatch) else None

    def _end_lesson_if_done(self) -> None:
        if isinstance(self.place, Practising):
            from signaltable.shell import practice

            self.navigate(practice.end_if_done(self.place))


def _match_in(stack: tuple[Place, ...]) -> InMatch | None:
    return next((place for place in stack if isinstance(place, InMatch)), None)
