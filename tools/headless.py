"""The whole app without a browser, on a device whose clock, entropy and storage the caller controls.

Tests, contact sheets and benchmarks all drive it.
"""

import html
import re
from collections.abc import Mapping
from random import Random
from typing import Any, Self

from signaltable import games
from signaltable.core.match import Match
from signaltable.core.turns import TABLE, TAP_GUARD, Tap
from signaltable.core.units import Milliseconds
from signaltable.room.transport import Transport
from signaltable.session.device import Features
from signaltable.session.model import AnyMatchModel
from signaltable.session.open_match import OpenMatch
from signaltable.session.tablet import Tablet
from signaltable.shell import new_match
from signaltable.shell.match_setup import MatchSetup
from signaltable.shell.places import InMatch
from signaltable.shell.shell import Shell
from signaltable.storage.backend import StorageError
from signaltable.storage.party import Party
from signaltable.storage.results import Result
from signaltable.storage.safe_storage import SafeStorage
from signaltable.storage.stores import Stores
from signaltable.ui.context import rendering
from signaltable.ui.frame import Page
from signaltable.ui.language import choose
from signaltable.ui.people import default_name
from signaltable.ui.render import render

_CONTROL = re.compile(r'<\w+ [^>]*?data-action="([^"]*)"(?: data-arg="([^"]*)")?([^>]*)>')


def controls_in(page: str) -> list[tuple[str, str]]:
    """The action and argument of every control that is not disabled."""
    usable = [each for each in _CONTROL.findall(page) if " disabled" not in re.sub(r'"[^"]*"', "", each[2])]
    return [(action, html.unescape(arg)) for action, arg, _ in usable]


class FakeStorage:
    def __init__(self, texts: Mapping[str, str] | None = None) -> None:
        self.texts = dict(texts or {})
        self.room: int | None = None  # characters
        self.blocked = False

    def get(self, key: str) -> str | None:
        self._check()
        return self.texts.get(key)

    def set(self, key: str, text: str) -> None:
        self._check()
        if self.room is not None and sum(map(len, {**self.texts, key: text}.values())) > self.room:
            raise StorageError("full")
        self.texts[key] = text

    def remove(self, key: str) -> None:
        self._check()
        self.texts.pop(key, None)

    def items(self) -> list[tuple[str, str]]:
        self._check()
        return list(self.texts.items())

    def _check(self) -> None:
        if self.blocked:
            raise StorageError("blocked")


def taps_to_choose(game: str) -> list[tuple[str, ...]]:
    """From the home screen."""
    chosen = (games.action(game),)
    if games.load(game).campaign:
        return [*taps_to_choose(entry), chosen] if (entry := games.REGISTER[game].on_map_of) else [chosen]
    return [("setup", games.base(game)), *([chosen] if len(games.ways_to_play(game)) > 1 else [])]


def with_setup() -> list[str]:
    """The ways to play that have a set-up screen, and not a map."""
    return [name for name in games.playable() if not games.load(name).campaign]


class HeadlessApp:
    def __init__(
        self,
        storage: FakeStorage | None = None,
        seed: int = 1,
        language: str = "en",
        transport: Transport | None = None,
    ) -> None:
        self.transport = transport
        self.storage = storage or FakeStorage()
        self.language = language
        self.time = 0
        self.slowness = 0  # milliseconds that pass whenever the app looks at the clock
        self.has = Features()
        self.downloads: list[str] = []
        self.rng = Random(seed)
        self.kill()

    # The device.

    def now(self) -> Milliseconds:
        self.time += self.slowness
        return Milliseconds(self.time)

    def today(self) -> str:
        return "2026-12-25"

    def chance(self) -> Random:
        return Random(self.rng.random())

    def avatar_name(self, avatar: str, language: str) -> str:
        with rendering(language=choose((language, self.language))):
            return default_name(avatar)

    def download(self, filename: str, text: str) -> None:
        self.downloads.append(text)

    def features(self) -> Features:
        return self.has

    def describe(self) -> str:
        return "a headless app"

    # What a person does.

    def kill(self) -> None:
        """Start again with no warning to the page, as after a crash."""
        self.shell = Shell(self, SafeStorage(self.storage), 0, self.transport)
        self.shell.start(None)

    def reload(self) -> None:
        self.shell.look_away(hold=True)
        self.kill()

    def wait(self, milliseconds: int) -> None:
        end = self.time + milliseconds
        while self.time < end:
            self.time = min(end, self.time + self.shell.next_tick())
            self.shell.tick()

    def settle(self) -> None:
        """Wait until a new screen accepts taps."""
        self.shell.tick()
        while self.in_match and self.tablet.ignoring_taps:
            self.wait(TAP_GUARD)

    def send(self, action: str, arg: object = "", content: str | bytes = "") -> None:
        """A tap, whether or not the screen offers it."""
        self.shell.tap(Tap(action, str(arg), content))

    def tap(self, action: str, arg: object = None, content: str | bytes = "") -> None:
        self.settle()
        offered = [each for name, each in self.controls() if name == action]
        offered = [each for each in offered if arg is None or each == str(arg)]
        assert offered, f"{self.screen} does not offer {action} {arg}"
        self.send(action, offered[0], content)

    def pass_mission(self, number: int, stars: int = 3) -> None:
        self.stores.past.add(Result(f"won{number}-1", "missions", "2026-12-24", record=(str(number), stars)))

    def set_up(self, game: str) -> None:
        """From the home screen to the game's set-up, or its map."""
        if games.REGISTER[game].on_map_of:
            self.pass_mission(2)  # which opens the day's signal
        for tap in taps_to_choose(game):
            self.tap(*tap)

    def start(self, game: str, *options: tuple[str, object], player_count: int = 4) -> Self:
        self.set_up(game)
        for _ in range(len(self.party.people), player_count):
            self.tap("add", "")
        for option in options:
            self.tap(*option)
        self.tap("start")
        return self

    def play(self, turns: int = 100_000) -> Self:
        """Play the random policy's moves, without tapping."""
        for _ in range(turns):
            if self.match.over:
                break
            self.tablet.play(self.match.game.random_move(self.match.state, self.rng))
        return self

    # What it shows, and what it holds.

    def controls(self) -> list[tuple[str, str]]:
        return controls_in(self.html)

    @property
    def page(self) -> Page:
        return render(self.shell.page_model(), choose((self.stores.settings.language, self.language)))

    @property
    def html(self) -> str:
        return self.page.html

    @property
    def screen(self) -> str:
        return str(re.findall('data-screen="(.*?)"', self.html)[0])

    @property
    def seat(self) -> str | None:
        found = re.search('data-seat="(.*?)"', self.html)
        return found[1] if found else None

    @property
    def stores(self) -> Stores:
        return self.shell.context.stores

    @property
    def party(self) -> Party:
        return self.shell.context.party

    @property
    def in_match(self) -> bool:
        return isinstance(self.shell.place, InMatch)

    @property
    def open_match(self) -> OpenMatch[Any]:
        assert self.shell.context.match
        return self.shell.context.match.open_match

    @property
    def tablet(self) -> Tablet:
        return self.open_match.tablet

    @property
    def match(self) -> Match:
        return self.open_match.match

    @property
    def seconds(self) -> int | None:
        return self.model().seconds

    def model(self, *, public: bool = False) -> AnyMatchModel:
        return self.open_match.model_for(TABLE) if public else self.tablet.model()

    def setup(self, game: str) -> MatchSetup:
        return new_match.current_setup(game, self.shell.context)
