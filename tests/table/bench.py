"""The whole app but the browser: a table on a device whose clock, entropy and storage the test holds."""

import html
import re
from random import Random

from signaltable.core.turns import Tap
from signaltable.table import taps
from signaltable.table.device import StorageError
from signaltable.table.sitting import SETTLE
from signaltable.table.table import Table
from signaltable.table.vault import Vault
from signaltable.ui.ambient import drawing
from signaltable.ui.people import default_name
from signaltable.ui.render import render

_CONTROL = re.compile(r'<\w+ [^>]*?data-action="([^"]*)"(?: data-arg="([^"]*)")?([^>]*)>')


class Storage:
    def __init__(self, texts=()):
        self.texts = dict(texts)
        self.room = None  # characters
        self.blocked = False

    def get(self, key):
        self._check()
        return self.texts.get(key)

    def set(self, key, text):
        self._check()
        if self.room is not None and sum(map(len, {**self.texts, key: text}.values())) > self.room:
            raise StorageError("full")
        self.texts[key] = text

    def remove(self, key):
        self._check()
        self.texts.pop(key, None)

    def names(self):
        self._check()
        return list(self.texts)

    def _check(self):
        if self.blocked:
            raise StorageError("blocked")


class Bench:
    def __init__(self, storage=None, seed=1, language="en"):
        self.storage = storage or Storage()
        self.language = language
        self.time = 0
        self.downloads = []
        self.rng = Random(seed)
        self.kill()

    # The device.

    def now(self):
        return self.time

    def today(self):
        return "2026-12-25"

    def chance(self):
        return Random(self.rng.random())

    def avatar_name(self, avatar, language):
        with drawing(language=language or self.language):
            return default_name(avatar)

    def download(self, filename, text):
        self.downloads.append(text)

    def describe(self):
        return "a test bench"

    # Its user.

    def kill(self):
        """Start again with no warning to the page, as after a crash."""
        vault = Vault(self.storage)
        vault.claim(0)
        self.table = Table(self, vault)
        taps.begin(self.table, None)

    def reload(self):
        self.table.look_away(hold=True)
        self.kill()

    def wait(self, milliseconds):
        end = self.time + milliseconds
        while self.time < end:
            self.time = min(end, self.time + self.table.next_tick())
            self.table.tick()

    def settle(self):
        if self.table.playing and self.table.playing.settling:
            self.wait(SETTLE)

    def send(self, action, arg="", content=""):
        """A tap, whether or not the screen offers it."""
        taps.dispatch(self.table, Tap(action, str(arg), content))

    def tap(self, action, arg=None, content=""):
        self.settle()
        offered = [each for each in self.controls() if each[0] == action and arg in (None, each[1])]
        offered = offered or [each for each in self.controls() if each == (action, str(arg))]
        assert offered, f"{self.screen} does not offer {action} {arg}"
        self.send(*offered[0], content)

    def start(self, game, *options, heads=4):
        self.tap("setup", game)
        for _ in range(len(self.table.party.people), heads):
            self.tap("add", "")
        for option in options:
            self.tap(*option)
        self.tap("start")
        return self

    def play(self, turns=100_000):
        """Let the random policy play, straight into the sitting."""
        sitting = self.table.sitting
        for _ in range(turns):
            if sitting.over:
                break
            sitting.play(sitting.game.random_move(sitting.match.state, self.rng))
        return self

    def controls(self):
        found = _CONTROL.findall(self.html)
        usable = [each for each in found if " disabled" not in re.sub(r'"[^"]*"', "", each[2])]
        return [(action, html.unescape(arg)) for action, arg, _ in usable]

    @property
    def page(self):
        return render(self.table, self.table.memory.settings.language or self.language)

    @property
    def html(self):
        return self.page.html

    @property
    def screen(self):
        return re.search('data-screen="(.*?)"', self.html)[1]

    @property
    def seat(self):
        found = re.search('data-seat="(.*?)"', self.html)
        return found and found[1]

    @property
    def match(self):
        return self.table.sitting.match

    @property
    def seconds(self):
        return self.table.stage().seconds
