"""How soon a tap is painted on each screen, and how long a bot keeps the page busy."""

from collections import defaultdict
from collections.abc import Iterator

from signaltable import games
from tools.benchmark.pilot import Pilot, percentile_95
from tools.benchmark.report import Row
from tools.sheets.puppet import Puppet

SLOWDOWN = 4
VISITS = 21  # to a screen that play seldom reaches, so that it has a 95th percentile


def _tour(pilot: Pilot) -> None:
    """Every screen of both games with the most seats, then those around them."""
    pilot.open(Puppet(language="ru").start("pulse_trail", heads=12).storage.texts)
    with pilot.slowed(SLOWDOWN):
        for _ in range(VISITS // 3):
            pilot.tap("lift", "packet=0", "packet=1", "cover")
        pilot.play_until("reveal")
        for _ in range(VISITS):
            pilot.tap("tab", "tab=")
        pilot.tap("menu", "ask=end:", "agree")
        for _ in range(VISITS):
            pilot.tap("tab", "tab=", "menu", "back", "rules", "page=pulse_trail:1", "back")
        pilot.tap("home", "setup=first_contact")
        for place in range(7, 12):
            pilot.tap(f"person={place}", f"rest={place}")
        pilot.tap("start")
        for _ in range(2):
            pilot.play_until("final")
            for _ in range(VISITS // 2):
                pilot.tap("rules", "page=first_contact:1", "back")
            pilot.tap("rematch")
        pilot.tap("home", "archive", "watch")
        pilot.tap(*(f"step={step}" for step in range(VISITS)))
        pilot.tap("back", "back")
        for _ in range(VISITS):
            pilot.tap("archive", "back", "words", "back", "files", "back")
            for game in games.NAMES:
                pilot.tap(f"setup={game}", "level=hard", "level=easy", "back")


def paint(pilot: Pilot) -> Iterator[Row]:
    _tour(pilot)
    by_screen = defaultdict(list)
    for screen, time in pilot.taps():
        by_screen[screen].append(time)
    often = {screen: percentile_95(times) for screen, times in by_screen.items() if len(times) >= VISITS - 1}
    for screen, time in sorted(often.items()):
        yield Row(
            f"tap to paint, 95th percentile, CPU slowed {SLOWDOWN}×: {screen}", "ms", time, max_value=100
        )
    slowest = max(max(times) for times in by_screen.values())
    yield Row(f"slowest single tap, CPU slowed {SLOWDOWN}×, first imports included", "ms", slowest)


def bots(pilot: Pilot) -> Iterator[Row]:
    """A move is timed with its saving and drawing, which is how long the page is busy."""
    for game in games.NAMES:
        puppet, heads = Puppet(), games.load(game).heads[-1]
        puppet.tap("setup", game)
        for _ in range(len(puppet.table.party.people), heads):
            puppet.tap("add", "")
        for place in range(1, heads):
            puppet.tap("person", place)
            puppet.tap("played-by", "expert")
        puppet.tap("start")
        pilot.open(puppet.storage.texts)
        pilot.page.evaluate("autopilot.timed = false")
        while len(moves := pilot.page.evaluate("autopilot.botMoves")) < 200:
            pilot.play_until("final")
            pilot.tap("rematch")
        yield Row(
            f"a bot's move, 95th percentile, {heads - 1} bots: {game}",
            "ms",
            percentile_95(moves),
            max_value=200,
        )
        yield Row(f"a bot's slowest move: {game}", "ms", max(moves))
