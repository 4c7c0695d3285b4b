"""The whole app but the browser: a table on a device whose clock, entropy and storage the caller holds."""

import html
import re
from collections.abc import Mapping
from random import Random
from typing import Self

from signaltable.core.turns import Tap
from signaltable.table import taps
from signaltable.table.device import StorageError
from signaltable.table.sitting import SETTLE, Sitting
from signaltable.table.table import Table
from signaltable.table.vault import Vault
from signaltable.ui.ambient import drawing
from signaltable.ui.frame import Page
from signaltable.ui.people import default_name
from signaltable.ui.render import render

_CONTROL = re.compile(r'<\w+ [^>]*?data-action="([^"]*)"(?: data-arg="([^"]*)")?([^>]*)>')


class Storage:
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

    def names(self) -> list[str]:
        self._check()
        return list(self.texts)

    def _check(self) -> None:
        if self.blocked:
            raise StorageError("blocked")


class Puppet:
    def __init__(self, storage: Storage | None = None, seed: int = 1, language: str = "en") -> None:
        self.storage = storage or Storage()
        self.language = language
        self.time = 0
        self.downloads: list[str] = []
        self.rng = Random(seed)
        self.kill()

    # The device.

    def now(self) -> int:
        return self.time

    def today(self) -> str:
        return "2026-12-25"

    def chance(self) -> Random:
        return Random(self.rng.random())

    def avatar_name(self, avatar: str, language: str) -> str:
        with drawing(language=language or self.language):
            return default_name(avatar)

    def download(self, filename: str, text: str) -> None:
        self.downloads.append(text)

    def describe(self) -> str:
        return "a test bench"

    # Its user.

    def kill(self) -> None:
        """Start again with no warning to the page, as after a crash."""
        vault = Vault(self.storage)
        vault.claim(0)
        self.table = Table(self, vault)
        taps.begin(self.table, None)

    def wait(self, milliseconds: int) -> None:
        end = self.time + milliseconds
        while self.time < end:
            self.time = min(end, self.time + self.table.next_tick())
            self.table.tick()

    def settle(self) -> None:
        if self.table.playing and self.table.playing.settling:
            self.wait(SETTLE)

    def send(self, action: str, arg: object = "", content: str | bytes = "") -> None:
        """A tap, whether or not the screen offers it."""
        taps.dispatch(self.table, Tap(action, str(arg), content))

    def tap(self, action: str, arg: object = None, content: str | bytes = "") -> None:
        self.settle()
        offered = [each for name, each in self.controls() if name == action]
        offered = [each for each in offered if arg is None or each == str(arg)]
        assert offered, f"{self.screen} does not offer {action} {arg}"
        self.send(action, offered[0], content)

    def start(self, game: str, *options: tuple[str, object], heads: int = 4) -> Self:
        self.tap("setup", game)
        for _ in range(len(self.table.party.people), heads):
            self.tap("add", "")
        for option in options:
            self.tap(*option)
        self.tap("start")
        return self

    def play(self, turns: int = 100_000) -> Self:
        """Let the random policy play, straight into the sitting."""
        sitting = self.sitting
        for _ in range(turns):
            if sitting.over:
                break
            sitting.play(sitting.game.random_move(sitting.match.state, self.rng))
        return self

    def controls(self) -> list[tuple[str, str]]:
        found = _CONTROL.findall(self.html)
        usable = [each for each in found if " disabled" not in re.sub(r'"[^"]*"', "", each[2])]
        return [(action, html.unescape(arg)) for action, arg, _ in usable]

    @property
    def sitting(self) -> Sitting:
        assert self.table.sitting
        return self.table.sitting

    @property
    def page(self) -> Page:
        return render(self.table, self.table.memory.settings.language or self.language)

    @property
    def html(self) -> str:
        return self.page.html

    @property
    def screen(self) -> str:
        return str(re.findall('data-screen="(.*?)"', self.html)[0])
