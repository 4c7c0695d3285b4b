"""A second tap does no harm: where the tapped button was, the next screen has nothing in `HARMFUL`.

Games are played headless to learn which screen follows which tap. Where each button lies is then taken
from every scene of its screen, so the check holds for any party, words and size that the scenes have.

Options that fill a screen cannot keep clear of every button, so they lie in a `data-guarded` element, where
the browser drops such a tap (tests/e2e/test_input.py).
"""

import re
from collections import defaultdict
from functools import cache
from itertools import product
from typing import NamedTuple

from app.headless_tablet import Document
from signaltable.core.players import Strength
from tools.headless import controls_in, taps_to_choose, with_setup
from tools.sheets.scene_builder import SceneBuilder

HARMFUL = {
    "lift",  # opens a secret
    *("start", "rematch", "practise", "ready"),  # starts a game, or its clock
    *(
        "continue",
        "pass",
        "open",
        "reveal",
        "setup",
        "missions",
        "daily",
        "share",
    ),  # leaves or covers a payoff
    *("language", "hints", "theme", "sound"),  # changes a setting
    *("main-game", "open-table", "expedition", "level", "tempo", "own-time", "word-list"),  # or an option
    *("opinions", "facts-only"),
    *("add", "fill", "avatar", "earlier", "later", "side", "change-team", "seat-newcomer"),  # or who plays
}
BUTTONS = ("buttons",)  # for `Inspector.measure`
AROUND_A_MATCH = 'data-screen="(home|menu|restart)"|primary[^"]*" data-action="(start|agree)"'
_NO_CURTAIN_FOLLOWS = ("lift", "setup")
_SECOND_TAP = 900  # ms: just after the guard
_PARTIES = {
    "pulse_trail": [(4, 0, ()), (4, 3, (("tempo", "brisk"),))],
    "open_table": [(3, 0, ()), (4, 0, (("form", "teams"),)), (3, 0, (("facts-only", ""),)), (1, 0, ())],
    "first_contact": [(4, 0, ()), (4, 3, ())],
    "missions": [(1, 0, ())],
    "daily": [(1, 0, ())],
}  # people, bots among them, and options


class Button(NamedTuple):
    screen: str
    action: str
    is_main: bool
    under_a_hint: bool  # a hint moves everything down


def button(html, action, is_main):
    return Button(re.search('data-screen="(.*?)"', html)[1], action, is_main, '"banner hint' in html)


def buttons_in(html):
    found = re.findall(r'class="([^"]*)" data-action="(.*?)"', html)
    return {button(html, action, "primary" in css.split()) for css, action in found}


def harmful_in(html):
    guarded = {
        each.attributes["data-action"] for each in Document(html).select("[data-guarded] [data-action]")
    }
    return {each for each in buttons_in(html) if each.action in HARMFUL - guarded}


def main_actions(html):
    return re.findall(r'class="button primary[^"]*" data-action="(.*?)"', html)


@cache
def successions(game):
    """Each pair of a tapped button and a harmful one on the screen that follows."""
    players = (_Player(game, *party, hints) for party in _PARTIES[game] for hints in ("on", "off"))
    return {pair for player in players for pair in player.pairs}


class _Player:
    """Plays a game to its end, and another that is ended from the menu."""

    def __init__(self, game, people, bots, options, hints):
        self.pairs, self._explored = set(), set()
        app = self._app = SceneBuilder("en").with_long_names(people, 6)
        app.send("hints", hints)
        if game == "daily":
            app.pass_mission(2)
        for tap in taps_to_choose(game):
            self._tap(*tap)
        for place in range(bots):
            app.tap("person", place)
            app.tap("played-by", Strength.SKILLED)
        for option in options:
            app.tap(*option)
        self._tap("start")
        while app.screen != "final":
            self._move()
        self._tap("rematch")
        self._start_again(game)
        app.tap("menu")
        app.tap("ask", "end:")
        self._tap("back")
        app.tap("ask", "end:")
        self._tap("agree")
        while app.screen != "final":
            self._move()
        self._tap("setup" if game in with_setup() else game)

    def _start_again(self, game):
        """As far as the question whether to start over."""
        app = self._app
        app.tap("home")
        app.set_up(game)
        if game in with_setup():
            app.tap("start")
            self._tap("back")
        self._tap("start")
        self._tap("resume-game")

    def _move(self):
        app = self._app
        app.settle()
        page = app.page
        offered, controls = main_actions(page.html), controls_in(page.html)
        if (kind := (app.screen, *offered)) not in self._explored:
            self._explored.add(kind)
            self._look_around()
        elif onward := [each for each in ("lift", "continue", "resume") if (each, "") in controls]:
            self._tap(onward[0])
        elif app.model().status.bot or offered in ([], ["continue"]):
            app.wait(1000)
        else:
            move = app.match.game.random_move(app.match.state, app.rng)
            app.open_match.submit(app.tablet.viewpoint, move)
            # If only bots have moves left, thinking time follows itself, and skipping it loses nothing.
            if not (app.model().status.alone and (app.screen, offered) == ("table", ["ready"])):
                self._note(page, offered[0])

    def _look_around(self):
        if ("cover", "") in self._app.controls():
            self._tap("cover")
        for tool in {"menu", "rules"} & dict(self._app.controls()).keys():
            self._tap(tool)
            self._app.tap("back")

    def _tap(self, action, arg=None):
        page = self._app.page
        self._app.tap(action, arg)
        self._note(page, action)

    def _note(self, before, action):
        self._app.wait(_SECOND_TAP)
        after = self._app.page
        if after.scene != before.scene:
            tapped = button(before.html, action, action in main_actions(before.html))
            self.pairs |= {(tapped, each) for each in harmful_in(after.html)}


def on_a_guests_phone(scenes):
    """The pairs of a phone in a room. Since others move too, any screen of the match may follow a turn."""
    shown = {each for scene in scenes for each in buttons_in(scene.html)}
    in_a_match = {
        each.screen for scene in scenes if "page match" in scene.html for each in buttons_in(scene.html)
    }
    follows = {"confirm": in_a_match, "done": in_a_match, "cover": {"hidden"}, "rules": {"rules"}}
    return {
        (first, second)
        for first, second in product(shown, shown)
        if second.action in HARMFUL and second.screen in follows.get(first.action, ())
    }


def at_any_time(buttons):
    """A curtain may follow any main button, and the ending any Done."""
    shown = {button(scene.html, action, is_main) for scene, _size, (action, is_main, *_) in buttons}
    mains = [each for each in shown if each.is_main and each.action not in _NO_CURTAIN_FOLLOWS]
    lifts = [each for each in shown if each.action == "lift"]
    dones = [each for each in mains if each.action == "done"]
    endings = [each for each in shown if each.screen == "final" and each.action in HARMFUL]
    return {*product(mains, lifts), *product(dones, endings)}


def meet(a, b):
    return max(a[0], b[0]) < min(a[2], b[2]) and max(a[1], b[1]) < min(a[3], b[3])


def stray_taps(buttons, pairs):
    """The sizes at which the two buttons of a pair can be in one place."""
    tapped, arriving = defaultdict(set), defaultdict(set)
    for scene, size, (action, is_main, is_scrolled, *spot) in buttons:
        each, place = button(scene.html, action, is_main), (size, tuple(spot))
        tapped[each].add(place)
        if not is_scrolled:
            arriving[each].add(place)
    assert any(tapped[first] and arriving[second] for first, second in pairs)
    found = defaultdict(set)
    for first, second in pairs:
        for (size, spot), (at, other) in product(tapped[first], arriving[second]):
            if size == at and meet(spot, other):
                found[f"{first.screen} {first.action}", f"{second.screen} {second.action}"].add(str(size))
    return dict(found)
