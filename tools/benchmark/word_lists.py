"""What a key costs in a long list of custom words, in the browser."""

from collections.abc import Iterator
from itertools import islice, product
from statistics import median

from tools.benchmark.driver import Driver
from tools.benchmark.report import Row

_KEYS = "abcdefghij"
_PASTE = """text => {
  const field = document.getElementById("list-text");
  field.focus();
  field.value = text;
  field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
}"""


def measure(driver: Driver, runs: int) -> Iterator[Row]:
    times = [[_typing(driver, count) for count in (5000, 50)] for _ in range(runs)]
    (key, pause), (short_key, _) = (
        [median(each) for each in zip(*side, strict=True)] for side in zip(*times, strict=True)
    )
    yield Row("a key in a list of 5,000 words, against 50", "ms", key, short_key, max_ratio=3)
    yield Row("reading the long list once the typing pauses", "ms", pause)


def _typing(driver: Driver, count: int) -> tuple[float, float]:
    """The main thread's milliseconds for a key, and for the second after the last key."""
    words = islice(product("бвгдзклмнпрст", "аоуие", repeat=3), count)
    driver.open({})
    driver.tap("words")
    driver.page.evaluate(_PASTE, "\n".join(map("".join, words)))
    if driver.page.query_selector("[data-action=show-text]"):
        driver.tap("show-text")
        driver.page.focus("#list-text")
    driver.page.wait_for_timeout(2000)
    before = driver.busy()
    driver.page.keyboard.type(_KEYS, delay=150)
    typed = driver.busy()
    driver.page.wait_for_timeout(1500)
    return (typed - before) / len(_KEYS), driver.busy() - typed
