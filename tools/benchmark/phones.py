"""Pulse Trail with twelve phones, beside the same taps on one tablet; then a limited broker."""

import statistics
import subprocess
from collections import Counter
from pathlib import Path

from playwright.sync_api import Browser, Page, WebSocket

from signaltable.games.pulse_trail.state import State
from signaltable.hosting import relay_site
from signaltable.hosting.server import LOOPBACK, Server
from signaltable.storage import saves
from tools.benchmark.report import Row
from tools.build.site import build
from tools.packages import node, node_modules

_GAME = "pulse_trail"
_PHONES, _SPECTATORS = 12, 6
_ROUNDS = 3  # with no limit on the broker, and as many again with one

_PLACE = """route => {
  const last = [...document.querySelectorAll(".route [data-drag]")].map(card => +card.dataset.drag);
  if (String(last) === String(route)) route = [...route.slice(1), route[0]];
  for (const card of [...last, ...route])
    document.querySelector(`[data-action=card][data-arg="${card}"]`).click();
}"""

# Milliseconds from Confirm to the end of the frame that shows the count.
_ATTEMPT = """async route => {
  const frame = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  (PLACE)(route);
  await frame();
  const start = performance.now();
  await new Promise(counted => {
    const observer = new MutationObserver(() => {
      if (document.querySelector(".count:not(.waiting)")) counted(observer.disconnect());
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    document.querySelector("[data-action=confirm]").click();
  });
  await frame();
  return performance.now() - start;
}""".replace("PLACE", _PLACE)


_WATCH_SOCKETS = """window.WebSocket = class extends WebSocket {
  constructor(...options) {
    super(...options);
    this.addEventListener("message", () => (window.lastMessage = Date.now()));
  }
};"""

# When each new pulse and reveal appears in the page's heading, and when the last message before it came.
_WATCH_HEADING = r"""() => {
  window.firstSeen = {};
  const step = () => document.querySelector(".heading p")?.textContent.match(/Round \d+ of .*/)?.[0];
  const atFirst = step();
  const note = () => {
    if (step() && step() !== atFirst) firstSeen[step()] ??= { drawn: Date.now(), received: lastMessage };
  };
  new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def measure(browser: Browser) -> list[Row]:
    command = [node(), str(Path(__file__).with_name("limited_broker.mjs")), str(node_modules())]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as broker:
        assert broker.stdin
        assert broker.stdout
        site = relay_site.pointed_at(
            build(with_relay=True), f"ws://{LOOPBACK}:{int(broker.stdout.readline())}"
        )
        with Server(site).in_background() as server:
            board, alone = _set_up(browser, server.url()), _set_up(browser, server.url())
            _tap(board, "phones")
            link = board.locator("[data-join]").get_attribute("data-join") or ""
            traffic: Counter[str] = Counter()
            phones = [_join(browser, link, traffic) for _ in range(_PHONES)]
            rows = _play(board, phones, alone, traffic)
            alone.close()
            spectators = [_watch(browser, link) for _ in range(_SPECTATORS)]
            broker.stdin.write(b"limit")
            return rows + _lag(board, phones, spectators)


def _state(board: Page) -> State:
    state: State = saves.read(board.evaluate(f"localStorage['signaltable.save.{_GAME}']")).match.state
    return state


def _lag(board: Page, phones: list[Page], spectators: list[Page]) -> list[Row]:
    """All the Analysts confirm as nearly together as they can be driven."""
    guests = [*phones, *spectators]
    for page in (board, *guests):
        page.evaluate(_WATCH_HEADING)
    while len((state := _state(board)).past) < 2 * _ROUNDS:
        if state.phase == "choose" and state.actor is not None:
            _tap(phones[state.actor], "packet", "confirm")
            phones[state.actor].wait_for_selector("[data-screen=operator-waiting]")
        elif state.phase == "attempt":
            for seat in state.actors:
                phones[seat].wait_for_selector("[data-screen=analyst]")
                phones[seat].evaluate(_PLACE, state.round.route[::-1])
            for seat in state.actors:
                phones[seat].evaluate("document.querySelector('[data-action=confirm]').click()")
            for seat in state.actors:
                phones[seat].wait_for_selector("[data-screen=analyst]", state="detached")
        else:
            _tap(board, "continue")
    on_board = board.evaluate("firstSeen")
    seen = [each for page in guests for each in page.evaluate("firstSeen").items() if each[0] in on_board]
    rows = []
    for moment in ("received", "drawn"):
        lags = [max(0, times[moment] - on_board[step]["drawn"]) for step, times in seen]
        figure = f"{moment} by 12 phones and 6 spectators, behind the board, at 10 messages a second"
        rows += [
            Row(f"{figure} (median of {len(lags)})", "ms", statistics.median(lags)),
            Row(f"{figure} (slowest)", "ms", max(lags), max_value=1000),
        ]
    return rows


def _play(board: Page, phones: list[Page], alone: Page, traffic: Counter[str]) -> list[Row]:
    devtools = board.context.new_cdp_session(board)
    devtools.send("Performance.enable")

    def busy() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

    for page in (board, alone):
        _tap(page, "start")
    traffic.clear()
    on_phone, on_tablet, work = [], [], []
    while len((state := _state(board)).past) < _ROUNDS:
        if state.phase == "choose" and state.actor is not None:
            _tap(phones[state.actor], "packet", "confirm")
            phones[state.actor].wait_for_selector("[data-screen=operator-waiting]")
        elif state.phase == "attempt" and state.actor is not None:
            phones[state.actor].wait_for_selector("[data-screen=analyst]")
            before = busy()
            on_phone.append(phones[state.actor].evaluate(_ATTEMPT, state.round.route[::-1]))
            work.append(busy() - before)
            if len(on_phone) % 3 == 0:  # in turns, so that both meet the same load
                on_tablet.append(_attempt_alone(alone))
        else:
            _tap(board, "continue")
    return [
        Row(
            "Confirm to its count: a phone, against one tablet (medians)",
            "ms",
            statistics.median(on_phone),
            statistics.median(on_tablet),
            max_ratio=2,
        ),
        Row("the tablet's work for one Confirm (median)", "ms", statistics.median(work)),
        Row("the tablet's work for one Confirm (slowest)", "ms", max(work)),
        Row("received by a phone in a round", "kB", traffic["down"] / _PHONES / _ROUNDS / 1000),
        Row("sent by a phone in a round", "kB", traffic["up"] / _PHONES / _ROUNDS / 1000),
    ]


def _page(browser: Browser, width: int, height: int) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height}, reduced_motion="reduce", service_workers="block"
    )
    page.set_default_timeout(120_000)
    page.add_init_script(_WATCH_SOCKETS)
    return page


def _set_up(browser: Browser, url: str) -> Page:
    page = _page(browser, 1024, 768)
    page.goto(url)
    page.wait_for_selector("html[data-ready]", state="attached")
    _tap(page, "setup", "main-game", *["add"] * (_PHONES - 4))
    return page


def _join(browser: Browser, link: str, traffic: Counter[str]) -> Page:
    def count(socket: WebSocket) -> None:
        socket.on("framereceived", lambda frame: traffic.update(down=len(frame)))
        socket.on("framesent", lambda frame: traffic.update(up=len(frame)))

    page = _page(browser, 390, 664)
    page.on("websocket", count)
    page.goto(link)
    _tap(page, "claim")  # the first free name
    page.wait_for_selector("[data-screen=joined]")
    return page


def _watch(browser: Browser, link: str) -> Page:
    page = _page(browser, 960, 540)
    page.goto(link)
    _tap(page, "watch")
    return page


def _tap(page: Page, *actions: str) -> None:
    for action in actions:
        page.locator(f"[data-action={action}]:enabled").first.dispatch_event("click")


def _attempt_alone(page: Page) -> float:
    """Play on to the next attempt, time it, and hand the tablet on."""
    while (screen := page.get_attribute("main", "data-screen")) != "analyst":
        if screen == "operator":
            _tap(page, "packet", "confirm")
        else:
            page.locator(
                ":is([data-action=lift], [data-action=reveal], [data-action=continue]):enabled"
            ).dispatch_event("click")
    took: float = page.evaluate(_ATTEMPT, [0, 1, 2, 3])
    _tap(page, "pass")
    return took
