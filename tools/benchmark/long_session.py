"""Whether a long evening slows the app down or fills its memory."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from itertools import product
from statistics import mean, median

from signaltable import games
from tools.benchmark.driver import SLOWDOWN, Driver
from tools.benchmark.report import Row
from tools.headless import HeadlessApp

GAME = "pulse_trail"
SEATS = 12
MATCHES = 10
RESULTS = 9000
PULSE = 3 + 7 * (SEATS - 1)  # taps


def measure(driver: Driver, runs: int) -> Iterator[Row]:
    first, last, end = _long_match()
    late, early = _side_by_side(driver, last, first)
    yield Row("a tap in round 12 of 12, against round 1", "ms", late, early, max_ratio=1.2)

    at_home, in_a_match = _many_results()
    for start, stored, limit in (
        ("resuming its last reveal with 20 past games", end, 1.25),
        (f"resuming a match with {RESULTS:,} results", in_a_match, 1.5),
        (f"the home screen with {RESULTS:,} results", at_home, 1.5),
    ):
        starts = [(driver.open(stored), driver.open({})) for _ in range(runs)]
        full, empty = map(median, zip(*starts, strict=True))
        yield Row(f"{start}, against an empty start", "ms", full, empty, limit)

    for game in games.main_games():
        one, ten = _memory(driver, game)
        yield Row(f"JavaScript heap after {MATCHES} matches, against one: {game}", "MB", ten, one, 1.1)


def _long_match() -> tuple[dict[str, str], dict[str, str], dict[str, str]]:
    """Storage with 20 past games, at three points of a match: first round, last round and last reveal."""
    app = HeadlessApp(language="ru").start(GAME, player_count=SEATS)
    for _ in range(20):
        app.play().tap("rematch")

    def stored_at(rounds: int, phase: str) -> dict[str, str]:
        while (len((state := app.match.state).past), state.phase) != (rounds, phase):
            app.play(1)
        return dict(app.storage.texts)

    return stored_at(0, "choose"), stored_at(SEATS - 1, "choose"), stored_at(SEATS, "reveal")


def _many_results() -> tuple[dict[str, str], dict[str, str]]:
    """Storage with the results of four-seat games: on the home screen, and in a match."""
    app = HeadlessApp(language="ru").start(GAME).play()
    app.tap("home")
    (result,) = app.stores.past.results
    for number in range(1, RESULTS):
        app.stores.past.add(replace(result, id=f"{number:012}-{number:012}"))
    return dict(app.storage.texts), dict(app.start(GAME).storage.texts)


def _side_by_side(driver: Driver, *stored: dict[str, str]) -> list[float]:
    """The mean tap time over a pulse for each storage. Pages alternate, since the machine's speed drifts.

    The CPU is slowed so that waiting for a frame does not hide the work.
    """
    with ExitStack() as opened:
        pages = [opened.enter_context(driver.another()) for _ in stored]
        for page, texts in zip(pages, stored, strict=True):
            page.open(texts)
        for count, page in product(range(1, PULSE + 1), pages):
            with page.slowed(SLOWDOWN):
                page.play_to_tap(count)
        return [mean(tap.milliseconds for tap in page.taps()) for page in pages]


def _memory(driver: Driver, game: str) -> tuple[float, float]:
    driver.open({})
    sizes = []
    for _ in range(MATCHES):
        with driver.untimed():
            driver.tap(f"setup={game}", "start")
            driver.play_until("final")
            driver.tap("home")
        sizes.append(driver.memory())
    return sizes[0], sizes[-1]
