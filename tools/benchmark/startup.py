"""How soon the app is ready and how much it downloads, measured alternately with the stock page."""

import gzip
import statistics
import tempfile
from collections import UserDict
from collections.abc import Iterable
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


_ASKED_BEFORE = """ready => performance.getEntriesByType("resource")
  .filter((each) => each.startTime < ready && each.name.startsWith("http")).map((each) => each.name)"""


class Visit(NamedTuple):
    painted: float
    first: float
    reload: float


class _RecordingSite(UserDict[str, bytes]):
    """A site that records which files are requested."""

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self._asked: set[str] = set()

    def __getitem__(self, address: str) -> bytes:
        self._asked.add(address)
        return super().__getitem__(address)

    def megabytes(self) -> float:
        return _megabytes(self.data[address] for address in self._asked & self.keys())


def _megabytes(files: Iterable[bytes]) -> float:
    return sum(len(gzip.compress(file, 6)) for file in files) / 1e6


def needed_to_start(playwright: Playwright, site: Site) -> list[bytes]:
    """The files that a first visit, in Russian, has asked for by the time that it is ready."""
    with Server(site).in_background() as server, chromium.launch(playwright) as browser:
        page = browser.new_page(locale="ru")
        page.add_init_script(STOPWATCH)
        page.goto(server.url())
        asked = page.evaluate(_ASKED_BEFORE, ready_at(page))
        return [site["index.html"], *(site[url.removeprefix(server.url())] for url in set(asked))]


def measure(playwright: Playwright, site: Site, runs: int) -> list[Row]:
    stock_files, needed = _RecordingSite(stock.build()), _megabytes(needed_to_start(playwright, site))
    with Server(site).in_background() as app, Server(stock_files).in_background() as plain:
        turns = [
            (_visit(playwright, app.url(), offline=True), _visit(playwright, plain.url(), offline=False))
            for _ in range(1 + runs)
        ][1:]  # The first turn only warms up the two servers.
    ours, theirs = (
        Visit(*map(statistics.median, zip(*visits, strict=True))) for visits in zip(*turns, strict=True)
    )
    return [
        Row("ready on a first visit, against the stock page", "ms", ours.first, theirs.first, max_ratio=0.55),
        Row("ready on a reload, against the stock page", "ms", ours.reload, theirs.reload, max_ratio=0.55),
        Row(
            "home screen painted, against the stock page ready",
            "ms",
            ours.painted,
            theirs.first,
            max_ratio=0.1,
        ),
        Row("downloaded before it is ready, gzipped", "MB", needed, stock_files.megabytes(), max_value=4.8),
        Row("the whole offline site, gzipped", "MB", _megabytes(site.values()), max_value=6),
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
