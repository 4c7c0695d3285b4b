"""How long a bot keeps the page busy."""

from collections.abc import Iterator
from statistics import quantiles

from signaltable import games
from signaltable.core.players import Strength
from signaltable.games.first_contact.missions.terms import NUMBERS
from signaltable.storage.results import Result
from tools.benchmark.driver import Driver
from tools.benchmark.report import Row
from tools.headless import HeadlessApp

DEALS = 20  # of each mission


def measure(driver: Driver) -> Iterator[Row]:
    """A move is timed with its saving and drawing."""
    for game in games.NAMES:
        app, player_count = HeadlessApp(), games.load(game).player_counts[-1]
        app.tap("setup", game)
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
    """From the tap on Try again to the frame that shows the new deal, which has been checked by then."""
    app = HeadlessApp()
    app.stores.past.add(Result("won-1", games.MISSIONS, app.today(), record=("", 0), mission=NUMBERS[-1]))
    driver.open(app.storage.texts)
    times = {}
    for mission in NUMBERS:
        with driver.untimed():
            driver.tap("missions", f"mission={mission}", "start")
        for _ in range(DEALS):
            with driver.untimed():
                driver.tap("menu", "ask=end:", "agree")
            driver.tap("rematch")
        times[mission] = [tap.milliseconds for tap in driver.taps()]
        with driver.untimed():
            driver.tap("menu", "ask=end:", "agree", "home")
    slow = {mission: quantiles(each, n=20, method="inclusive")[-1] for mission, each in times.items()}
    every = [time for each in times.values() for time in each]
    yield Row("a mission's deal, 95th percentile", "ms", quantiles(every, n=20)[-1], max_value=200)
    for mission in NUMBERS:
        yield Row(f"the same, mission {mission}", "ms", slow[mission], max_value=200)
