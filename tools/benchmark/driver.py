"""The app in a browser, played by autoplay.js, starting from storage that a HeadlessApp prepared."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from tools.benchmark.startup import STOPWATCH, ready_at

_FILL = "texts => { localStorage.clear(); for (const key in texts) localStorage.setItem(key, texts[key]); }"
_WRITING_MS = 2000

SLOWDOWN = 4


class Timing(NamedTuple):
    screen: str
    milliseconds: float  # from the press to the end of the frame that has the whole screen


class Driver:
    def __init__(self, browser: Browser, url: str) -> None:
        context = browser.new_context(
            viewport={"width": 1024, "height": 768}, locale="ru", reduced_motion="reduce"
        )
        context.add_init_script(STOPWATCH)
        context.add_init_script(path=Path(__file__).with_name("autoplay.js"))
        self.page, self._browser, self._url = context.new_page(), browser, url
        self._devtools = context.new_cdp_session(self.page)

    @contextmanager
    def another(self) -> Iterator["Driver"]:
        """A second driver in the same browser, with its own storage."""
        driver = Driver(self._browser, self._url)
        with driver.page.context:
            yield driver

    def open(self, stored: Mapping[str, str]) -> float:
        """Start the app on exactly this storage, and return the milliseconds until it was ready."""
        self.page.goto(self._url + "licences.txt")
        self.page.evaluate(_FILL, dict(stored))
        # Another process is still writing those keys, and the start would be timed waiting for it.
        self.page.wait_for_timeout(_WRITING_MS)
        self.page.goto(self._url)
        return ready_at(self.page)

    def stored(self) -> dict[str, str]:
        return dict(self.page.evaluate("({ ...localStorage })"))

    def play_up_to(self, taps: Sequence[str]) -> str | None:
        """Play untimed until the next tap is one of these patterns of "screen action". None at the end."""
        tap: str | None = self.page.evaluate("wanted => autoplay.playUpTo(wanted)", "|".join(taps))
        return tap

    def step(self) -> None:
        self.page.evaluate("autoplay.step()")

    def tap(self, *taps: str) -> None:
        """Tap each control in turn, given as `action` or `action=arg`."""
        for tap in taps:
            self.page.evaluate("tap => autoplay.tap(...tap)", tap.split("=", 1))

    def play_until(self, name: str) -> None:
        """Play until a screen or a control of this name appears."""
        selector = f'[data-screen="{name}"], [data-action="{name}"]'
        self.page.evaluate("selector => autoplay.playUntil(selector)", selector)

    def play_to_tap(self, count: int) -> None:
        self.page.evaluate("async n => { while (autoplay.taps.length < n) await autoplay.step(); }", count)

    def taps(self) -> list[Timing]:
        return [Timing(*tap) for tap in self.page.evaluate("autoplay.taps.splice(0)")]

    @contextmanager
    def untimed(self) -> Iterator[None]:
        self.page.evaluate("autoplay.timed = false")
        yield
        self.page.evaluate("autoplay.timed = true")

    @contextmanager
    def clock_stopped(self) -> Iterator[None]:
        self.page.evaluate("autoplay.stopClock()")
        yield
        self.page.evaluate("autoplay.startClock()")

    @contextmanager
    def slowed(self, rate: int) -> Iterator[None]:
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
        yield
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    def busy(self) -> float:
        """The milliseconds for which the page's main thread has worked since this was first asked."""
        self._devtools.send("Performance.enable")
        metrics = self._devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

    def memory(self) -> float:
        """The JavaScript heap in megabytes, after collecting garbage."""
        for _ in range(3):
            self.page.wait_for_timeout(200)
            self._devtools.send("HeapProfiler.collectGarbage")
        return float(self._devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6)
