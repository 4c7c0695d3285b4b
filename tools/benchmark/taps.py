"""How soon a tap is painted on each screen, and how long a bot keeps the page busy."""

from collections.abc import Iterator
from itertools import groupby
from statistics import median

from signaltable import games
from tools.benchmark.driver import Driver, percentile_95
from tools.benchmark.report import Row
from tools.headless import HeadlessApp

SLOWDOWN = 4
SEATS = 12
VISITS = 21  # to a screen that play seldom reaches, so that it has a 95th percentile


def _pulse_trail(driver: Driver) -> None:
    """Twelve seats: a whole round, then every round's reveal and debrief, then the end."""
    driver.open(HeadlessApp(language="ru").start("pulse_trail", player_count=SEATS).storage.texts)
    with driver.slowed(SLOWDOWN):
        for _ in range(VISITS // 3):
            driver.tap("lift", "packet=0", "packet=1", "cover")
        driver.play_until("reveal")
    for _ in range(SEATS):
        with driver.untimed():
            driver.play_until("reveal")
        with driver.slowed(SLOWDOWN):
            driver.tap("reveal", "tab", "tab=", "tab", "tab=", "continue")
    with driver.slowed(SLOWDOWN):
        for _ in range(VISITS):
            driver.tap("tab", "tab=", "rules", "page=pulse_trail:1", "back")
        driver.tap("rematch", "menu")
        for _ in range(VISITS):
            driver.tap("ask=end:", "back")
        driver.tap("back", "home")


def _first_contact(driver: Driver) -> None:
    """Seven seats: a whole game, and its replay."""
    with driver.slowed(SLOWDOWN):
        driver.tap("setup=first_contact")
        for place in range(7, SEATS):
            driver.tap(f"person={place}", f"rest={place}")
        driver.tap("start")
        driver.play_until("final")
        for _ in range(VISITS):
            driver.tap("rules", "page=first_contact:1", "back")
        driver.tap("home", "archive", "watch")
        driver.tap(*(f"step={step}" for step in range(VISITS)))
        driver.tap("back", "back")


def _shell(driver: Driver) -> None:
    with driver.slowed(SLOWDOWN):
        for _ in range(VISITS):
            driver.tap("archive", "back", "words", "back", "files", "back")
        for _ in range(VISITS // 3):
            for game in games.NAMES:
                driver.tap(f"setup={game}", "level=hard", "level=easy", "back")


def paint(driver: Driver) -> Iterator[Row]:
    for tour in (_pulse_trail, _first_contact, _shell):
        tour(driver)
    taps = sorted(driver.taps())
    for screen, group in groupby(taps, lambda tap: tap.screen):
        _, first, whole = zip(*group, strict=True)
        figure = f"{screen}, {len(first)} taps, CPU slowed {SLOWDOWN}×"
        yield Row(f"{figure}: to paint, median", "ms", median(first))
        yield Row(f"{figure}: to paint, 95th percentile", "ms", percentile_95(first), max_value=100)
        if whole != first:
            yield Row(f"{figure}: to its crowded parts, 95th percentile", "ms", percentile_95(whole))
    yield Row("the slowest single tap, first imports included", "ms", max(tap.whole for tap in taps))


def bots(driver: Driver) -> Iterator[Row]:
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
        driver.open(app.storage.texts)
        while len(moves := driver.page.evaluate("autoplay.botMoves")) < 200:
            with driver.untimed():
                driver.play_until("final")
                driver.tap("rematch")
        yield Row(
            f"a bot's move, 95th percentile, {player_count - 1} bots: {game}",
            "ms",
            percentile_95(moves),
            max_value=200,
        )
        yield Row(f"a bot's slowest move: {game}", "ms", max(moves))
