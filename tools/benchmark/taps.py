"""How soon a tap is painted on each screen, and how long a bot keeps the page busy."""

from collections.abc import Iterator
from itertools import groupby
from statistics import median

from signaltable import games
from tools.benchmark.pilot import Pilot, percentile_95
from tools.benchmark.report import Row
from tools.headless import HeadlessApp

SLOWDOWN = 4
SEATS = 12
VISITS = 21  # to a screen that play seldom reaches, so that it has a 95th percentile


def _pulse_trail(pilot: Pilot) -> None:
    """Twelve seats: a whole round, then every round's reveal and debrief, then the end."""
    pilot.open(HeadlessApp(language="ru").start("pulse_trail", player_count=SEATS).storage.texts)
    with pilot.slowed(SLOWDOWN):
        for _ in range(VISITS // 3):
            pilot.tap("lift", "packet=0", "packet=1", "cover")
        pilot.play_until("reveal")
    for _ in range(SEATS):
        with pilot.untimed():
            pilot.play_until("reveal")
        with pilot.slowed(SLOWDOWN):
            pilot.tap("reveal", "tab", "tab=", "tab", "tab=", "continue")
    with pilot.slowed(SLOWDOWN):
        for _ in range(VISITS):
            pilot.tap("tab", "tab=", "rules", "page=pulse_trail:1", "back")
        pilot.tap("rematch", "menu")
        for _ in range(VISITS):
            pilot.tap("ask=end:", "back")
        pilot.tap("back", "home")


def _first_contact(pilot: Pilot) -> None:
    """Seven seats: a whole game, and its replay."""
    with pilot.slowed(SLOWDOWN):
        pilot.tap("setup=first_contact")
        for place in range(7, SEATS):
            pilot.tap(f"person={place}", f"rest={place}")
        pilot.tap("start")
        pilot.play_until("final")
        for _ in range(VISITS):
            pilot.tap("rules", "page=first_contact:1", "back")
        pilot.tap("home", "archive", "watch")
        pilot.tap(*(f"step={step}" for step in range(VISITS)))
        pilot.tap("back", "back")


def _shell(pilot: Pilot) -> None:
    with pilot.slowed(SLOWDOWN):
        for _ in range(VISITS):
            pilot.tap("archive", "back", "words", "back", "files", "back")
        for _ in range(VISITS // 3):
            for game in games.NAMES:
                pilot.tap(f"setup={game}", "level=hard", "level=easy", "back")


def paint(pilot: Pilot) -> Iterator[Row]:
    for tour in (_pulse_trail, _first_contact, _shell):
        tour(pilot)
    taps = sorted(pilot.taps())
    for screen, group in groupby(taps, lambda tap: tap.screen):
        _, first, whole = zip(*group, strict=True)
        figure = f"{screen}, {len(first)} taps, CPU slowed {SLOWDOWN}×"
        yield Row(f"{figure}: to paint, median", "ms", median(first))
        yield Row(f"{figure}: to paint, 95th percentile", "ms", percentile_95(first), max_value=100)
        if whole != first:
            yield Row(f"{figure}: to its crowded parts, 95th percentile", "ms", percentile_95(whole))
    yield Row("the slowest single tap, first imports included", "ms", max(tap.whole for tap in taps))


def bots(pilot: Pilot) -> Iterator[Row]:
    """A move is timed with its saving and drawing, which is how long the page is busy."""
    for game in games.NAMES:
        app, player_count = HeadlessApp(), games.load(game).player_counts[-1]
        app.tap("setup", game)
        for _ in range(len(app.party.people), player_count):
            app.tap("add", "")
        for place in range(1, player_count):
            app.tap("person", place)
            app.tap("played-by", "expert")
        app.tap("start")
        pilot.open(app.storage.texts)
        while len(moves := pilot.page.evaluate("autopilot.botMoves")) < 200:
            with pilot.untimed():
                pilot.play_until("final")
                pilot.tap("rematch")
        yield Row(
            f"a bot's move, 95th percentile, {player_count - 1} bots: {game}",
            "ms",
            percentile_95(moves),
            max_value=200,
        )
        yield Row(f"a bot's slowest move: {game}", "ms", max(moves))
