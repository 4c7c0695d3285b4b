"""How long each change of screen in play takes, on this build and on another in turns."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import geometric_mean, median

from signaltable import games
from tools.benchmark.driver import SLOWDOWN, Driver
from tools.benchmark.report import Row

_SAMPLES = 4  # of each change in one play
_SEATS = {"pulse_trail": 12, "first_contact": 7}
_MAY_END = r"\S+ (open|continue|done)"
# By the screen before a tap and the tap, with the screen after it where that decides.
_CHANGES = {
    "pulse_trail": {
        "table lift operator": "curtain up, Operator",
        "table lift analyst": "curtain up, Analyst",
        "operator confirm": "curtain down, Operator",
        "result pass": "curtain down, Analyst",
        "table reveal": "reveal",
    },
    "first_contact": {
        "table lift aliens": "curtain up, aliens",
        "table lift earthling": "curtain up, vote",
        "aliens confirm": "curtain down, aliens",
        "earthling confirm": "curtain down, vote",
        "table open": "votes opened",
    },
}


def screen_changes(ours: Driver, theirs: Driver | None, runs: int) -> Iterator[Row]:
    drivers, ratios = [ours, *filter(None, [theirs])], []
    for game in games.main_games():
        # Both builds play on from the same save, which only the older one can write.
        stored = _near_the_end(drivers[-1], game)
        times: list[dict[str, list[float]]] = [defaultdict(list) for _ in drivers]
        for _ in range(runs):
            for each, played in zip(times, _play_in_turns(drivers, game, stored), strict=True):
                for change, milliseconds in played:
                    each[change].append(milliseconds)
        for change in times[0]:
            ours_ms, *theirs_ms = (median(each[change]) for each in times)
            ratios += [ours_ms / each for each in theirs_ms]
            yield Row(f"{game}: {change}", "ms", ours_ms, next(iter(theirs_ms), None), max_ratio=1)
    if ratios:
        yield Row("geometric mean of the ratios", "x", geometric_mean(ratios), max_value=0.8)


def _near_the_end(driver: Driver, game: str) -> dict[str, str]:
    """Storage in Pulse Trail's last round, or at the start of First Contact."""
    driver.open({})
    with driver.untimed():
        driver.tap(f"setup={game}", *["add="] * (_SEATS[game] - 4), "start")
        for _ in range(_SEATS[game] - 1 if game == "pulse_trail" else 0):
            driver.play_until("continue")
            driver.tap("continue")
    return driver.stored()


def _play_in_turns(
    drivers: Sequence[Driver], game: str, stored: dict[str, str]
) -> list[list[tuple[str, float]]]:
    """Play to the last screen. Each build plays up to its next timed tap, and then the other does."""
    for driver in drivers:
        driver.open(stored)
    plays = [_play(driver, game) for driver in drivers]
    timed: list[list[tuple[str, float]]] = [[] for _ in drivers]
    while any(taps := [next(play, None) for play in plays]):
        for each, tap in zip(timed, taps, strict=True):
            each.extend(filter(None, [tap]))
    return timed


def _play(driver: Driver, game: str) -> Iterator[tuple[str, float]]:
    changes, counts = _CHANGES[game], defaultdict[str, int](int)
    while tap := driver.play_up_to(
        [_MAY_END, *(" ".join(key.split()[:2]) for key, name in changes.items() if counts[name] < _SAMPLES)]
    ):
        with driver.slowed(SLOWDOWN):
            driver.step()
        (timing,) = driver.taps()
        change = (
            "end" if timing.screen == "final" else changes.get(tap) or changes.get(f"{tap} {timing.screen}")
        )
        if change and counts[change] < _SAMPLES:
            counts[change] += 1
            with driver.clock_stopped():
                yield change, timing.milliseconds


def first_taps(driver: Driver, runs: int) -> Iterator[Row]:
    """Play and then Start, after the home screen has been looked at for a moment, against the same again."""
    for game in games.main_games():
        first: list[list[float]] = []
        later: list[list[float]] = []
        for _ in range(runs):
            driver.open({})
            with driver.slowed(SLOWDOWN):
                driver.page.wait_for_timeout(4000)
            for times in (first, later):
                with driver.slowed(SLOWDOWN):
                    driver.tap(f"setup={game}", "start")
                times.append([tap.milliseconds for tap in driver.taps()])
                with driver.untimed():
                    driver.play_until("final")
                    driver.tap("home")
        for place, button in enumerate(("Play", "Start")):
            ours, again = (median(taps[place] for taps in times) for times in (first, later))
            yield Row(f"{game}: the first {button}, against a later one", "ms", ours, again, max_ratio=1.5)
