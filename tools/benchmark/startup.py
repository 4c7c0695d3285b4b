"""How soon the app is ready and how much it downloads, measured alternately with the stock page."""

import gzip
import statistics
import tempfile
from collections import UserDict
from typing import NamedTuple

from playwright.sync_api import Page, Playwright

from signaltable.hosting import Site
from signaltable.hosting.server import Server
from tools import chromium
from tools.benchmark import stock
from tools.benchmark.report import Row

# The page times itself from the start of its navigation, so the driver's delays are left out.
STOPWATCH = """
window.readyAt = new Promise((resolve) => {
  new MutationObserver(() => resolve(performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
});
"""
# Until the boot guard paints the home screen, the page has nothing to show.
_PAINTED_AT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? Infinity"


class Visit(NamedTuple):
    painted: float
    first: float
    reload: float


class _RecordingSite(UserDict[str, bytes]):
    """A site that records which files the page and its service worker request."""

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self._asked: set[str] = set()

    def __getitem__(self, address: str) -> bytes:
        self._asked.add(address)
        return super().__getitem__(address)

    def megabytes(self) -> float:
        return sum(len(gzip.compress(self.data[address], 6)) for address in self._asked & self.keys()) / 1e6


def measure(playwright: Playwright, site: Site, runs: int) -> list[Row]:
    our_files, stock_files = _RecordingSite(site), _RecordingSite(stock.build())
    with Server(our_files).in_background() as app, Server(stock_files).in_background() as plain:
        turns = [
            (_visit(playwright, app.url(), offline=True), _visit(playwright, plain.url(), offline=False))
            for _ in range(1 + runs)
        ][1:]  # The first turn only warms up the two servers.
    ours, theirs = (
        Visit(*map(statistics.median, zip(*visits, strict=True))) for visits in zip(*turns, strict=True)
    )
    return [
        Row("ready on a first visit, against the stock page", "ms", ours.first, theirs.first, max_ratio=0.6),
        Row("ready on a reload, against the stock page", "ms", ours.reload, theirs.reload, max_ratio=0.6),
        Row(
            "home screen painted, against the stock page ready",
            "ms",
            ours.painted,
            theirs.first,
            max_ratio=0.1,
        ),
        Row(
            "first visit's download, gzipped",
            "MB",
            our_files.megabytes(),
            stock_files.megabytes(),
            max_value=5,
        ),
    ]


def _visit(playwright: Playwright, url: str, *, offline: bool) -> Visit:
    """A first visit and a reload, in a new browser with a new profile."""
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        playwright.chromium.launch_persistent_context(profile, **chromium.find(playwright)) as browser,
    ):
        page = browser.pages[0]
        page.add_init_script(STOPWATCH)
        page.wait_for_timeout(1000)  # Let the browser finish its own start-up work.
        page.goto(url)
        first, painted = ready_at(page), page.evaluate(_PAINTED_AT)
        if offline:
            page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
        page.wait_for_timeout(1000)  # Let it finish writing its caches.
        page.reload()
        return Visit(painted, first, ready_at(page))


def ready_at(page: Page) -> float:
    page.wait_for_selector("html[data-ready]", state="attached", timeout=120_000)
    return float(page.evaluate("readyAt"))
