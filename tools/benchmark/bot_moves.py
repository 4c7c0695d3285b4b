"""How long a bot keeps the page busy."""

from collections.abc import Iterator
from statistics import quantiles

from signaltable import games
from signaltable.core.players import Strength
from signaltable.games.first_contact.missions.terms import NUMBERS
from tools.benchmark.driver import Driver
from tools.benchmark.report import Row
from tools.headless import HeadlessApp

DEALS = 100  # of each mission


def measure(driver: Driver) -> Iterator[Row]:
    """A move is timed with its saving and drawing."""
    for game in games.main_games():
        app, player_count = HeadlessApp(), games.load(game).player_counts[-1]
        app.set_up(game)
        for _ in range(len(app.party.people), player_count):
            app.tap("add", "")
        for place in range(1, player_count):
            app.tap("person", place)
            app.tap("played-by", Strength.EXPERT)
        if game == "first_contact":
            app.tap("expedition")  # its last field has the most for a bot to weigh
        app.tap("start")
        driver.open(app.storage.texts)
        while len(moves := driver.page.evaluate("autoplay.botMoves")) < 200:
            with driver.untimed():
                driver.play_until("final")
                driver.tap("rematch")
        slow = quantiles(moves, n=20, method="inclusive")[-1]
        yield Row(
            f"a bot's move, 95th percentile, {player_count - 1} bots: {game}", "ms", slow, max_value=200
        )
        yield Row(f"a bot's slowest move: {game}", "ms", max(moves))


def mission_deals(driver: Driver) -> Iterator[Row]:
    """A tap on Try again, which deals, checks the deal, saves and draws."""
    app = HeadlessApp()
    app.pass_mission(NUMBERS[-1])
    driver.open(app.storage.texts)
    driver.page.wait_for_timeout(5000)  # as someone looks at the home screen
    for mission in NUMBERS:
        times = []
        with driver.untimed():
            driver.tap("missions", f"mission={mission}", "start", "menu", "ask=end:", "agree")
            for _ in range(DEALS):
                driver.tap("rematch")
                times.append(driver.page.evaluate("autoplay.lastTap"))
                driver.tap("menu", "ask=end:", "agree")
            driver.tap("home")
        slow = quantiles(times, n=20, method="inclusive")[-1]
        yield Row(f"the deal of mission {mission}, 95th percentile", "ms", slow, max_value=200)
