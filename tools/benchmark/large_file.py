"""Importing the largest file, and exporting again: how long the page is held up at most."""

import json
from collections.abc import Iterator

from tools.benchmark.driver import Driver
from tools.benchmark.report import Row
from tools.headless import HeadlessApp

GAMES = 300
_WATCH = """() => {
  window.longest = 0;
  const note = (task) => (longest = Math.max(longest, task.duration));
  new PerformanceObserver((tasks) => tasks.getEntries().forEach(note)).observe({ type: "longtask" });
}"""


def measure(driver: Driver) -> Iterator[Row]:
    file, page = _file(), driver.page
    driver.open({})
    driver.tap("files")
    page.evaluate(_WATCH)
    before = driver.busy()
    page.set_input_files("input[type=file]", {"name": "all.json", "mimeType": "text/plain", "buffer": file})
    page.wait_for_selector('[data-screen="transfer"]')
    page.wait_for_selector('[data-screen="files"]', timeout=300_000)
    yield Row(f"importing {GAMES} nine-seat games, {len(file) / 1e6:.1f} MB", "ms", driver.busy() - before)
    yield Row("its longest task", "ms", page.evaluate("longest"), max_value=1000)
    page.evaluate("longest = 0")
    before = driver.busy()
    with page.expect_download(timeout=300_000):
        driver.tap("export")
    yield Row("exporting the full archive", "ms", driver.busy() - before)
    yield Row("its longest task", "ms", page.evaluate("longest"), max_value=1000)


def _file() -> bytes:
    app = HeadlessApp().start("pulse_trail", player_count=9).play()
    for action in ("home", "files", "export"):
        app.settle()
        app.send(action)
    bundle = json.loads(app.downloads[-1])
    (game,) = bundle["games"]
    (result,) = bundle["results"]
    ids = [f"{n:016x}" for n in range(GAMES)]
    bundle["games"] = [game | {"save": game["save"] | {"id": each}} for each in ids]
    bundle["results"] = [result | {"id": result["id"].replace(game["save"]["id"], each)} for each in ids]
    return json.dumps(bundle, ensure_ascii=False, separators=(",", ":")).encode()
