"""Importing large files, and exporting again: how the time grows, and the page's longest task."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from tools.benchmark.driver import Driver
from tools.benchmark.report import Row
from tools.headless import HeadlessApp

_WATCH = """() => {
  window.longest = 0;
  const note = (task) => (longest = Math.max(longest, task.duration));
  new PerformanceObserver((tasks) => tasks.getEntries().forEach(note)).observe({ type: "longtask" });
}"""
_FILL = """() => {
  for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(`other${key++}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


def measure(driver: Driver) -> Iterator[Row]:
    bundle, page = _bundle(), driver.page
    kinds: tuple[tuple[str, int, Callable[[Any, int], Any], bool], ...] = (
        ("results, into full storage", 400, _results, True),
        ("results whose wins were reset", 400, _reset_results, False),
        ("games set aside", 20, _set_aside, False),
        ("nine-seat games", 30, _games, False),
    )
    for name, usual, make, is_full in kinds:
        small, large = (_import(driver, bundle | make(bundle, n), is_full) for n in (usual, 10 * usual))
        yield Row(f"importing {10 * usual} {name}", "ms", large)
        yield Row(f"that against {usual}", "×", large / small, max_value=10)
        yield Row("its longest task", "ms", page.evaluate("longest"), max_value=1000)
    page.evaluate("longest = 0")
    before = driver.busy()
    with page.expect_download(timeout=300_000):
        driver.tap("export")
    yield Row("exporting the full archive", "ms", driver.busy() - before)
    yield Row("its longest task", "ms", page.evaluate("longest"), max_value=1000)


def _import(driver: Driver, bundle: Any, is_full: bool) -> float:
    file, page = json.dumps(bundle, ensure_ascii=False, separators=(",", ":")).encode(), driver.page
    driver.open({})
    driver.tap("files")
    if is_full:
        page.evaluate(_FILL)
    page.evaluate(_WATCH)
    before = driver.busy()
    page.set_input_files("input[type=file]", {"name": "all.json", "mimeType": "text/plain", "buffer": file})
    page.wait_for_selector(".imported", timeout=300_000)
    return driver.busy() - before


def _bundle() -> Any:
    """The export of one finished game."""
    app = HeadlessApp().start("pulse_trail", player_count=9).play()
    for action in ("home", "files", "export"):
        app.settle()
        app.send(action)
    return json.loads(app.downloads[-1])


def _ids(count: int) -> list[str]:
    return [f"{n:016x}" for n in range(count)]


def _results(bundle: Any, count: int) -> Any:
    (result,) = bundle["results"]
    ending = result["id"].partition("-")[2]
    return {"games": [], "results": [result | {"id": f"{each}-{ending}"} for each in _ids(count)]}


def _reset_results(bundle: Any, count: int) -> Any:
    results = _results(bundle, count)
    return results | {"reset": [result["id"] for result in results["results"]]}


def _games(bundle: Any, count: int) -> Any:
    (game,) = bundle["games"]
    games = [game | {"save": game["save"] | {"id": each}} for each in _ids(count)]
    return _results(bundle, count) | {"games": games}


def _set_aside(bundle: Any, count: int) -> Any:
    save = bundle["games"][0]["save"]
    begun = save | {"over": False, "log": save["log"][:100]}
    return {"aside": [json.dumps(begun | {"id": each, "desk": {}}) for each in _ids(count)]}
