"""Pulse Trail with twelve phones, beside the same taps on one tablet; then a limited broker.

The board and some phones are pages, one for each core, since more would only measure their wait for the
machine. The other devices are headless.
"""

import os
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from playwright.sync_api import Browser, Page, WebSocket

from signaltable.games.pulse_trail.facts import Route
from signaltable.games.pulse_trail.state import State
from signaltable.hosting import relay_site
from signaltable.hosting.server import LOOPBACK, Server
from signaltable.room.models import GuestModel
from signaltable.storage import saves
from tools.benchmark.headless_guests import BrokerPipe, HeadlessGuest
from tools.benchmark.report import Row
from tools.build.site import build
from tools.packages import node, node_modules

_GAME = "pulse_trail"
_PHONES, _SPECTATORS = 12, 6
_PHONE_PAGES = min(_PHONES, max(1, (os.cpu_count() or 1) - 1))
_ROUNDS = 5  # with no limit on the broker, and as many again with one
_PATIENCE = 120  # seconds

Phone: TypeAlias = Page | HeadlessGuest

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


# When each new pulse and reveal appears in the page's heading.
_WATCH_HEADING = r"""() => {
  window.firstSeen = {};
  const step = () => document.querySelector(".heading p")?.textContent.match(/Round \d+ of .*/)?.[0];
  const atFirst = step();
  const note = () => {
    if (step() && step() !== atFirst) firstSeen[step()] ??= Date.now();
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
        pipe = BrokerPipe(broker.stdin, broker.stdout)
        with Server(site).in_background() as server, pipe.running():
            board, alone = _set_up(browser, server.url()), _set_up(browser, server.url())
            _tap(board, "phones")
            link = board.locator("[data-join]").get_attribute("data-join") or ""
            version = board.evaluate("signalTable.boot.plan.relay.build")
            traffic: Counter[str] = Counter()
            phones: list[Phone] = [_join(browser, link, traffic) for _ in range(_PHONE_PAGES)]
            phones += [_claim(pipe.join(link, version), seat) for seat in range(_PHONE_PAGES, _PHONES)]
            rows = _play(board, phones, alone, traffic)
            alone.close()
            spectators = [pipe.join(link, version) for _ in range(_SPECTATORS)]
            for spectator in spectators:
                _wait_until(spectator, lambda model: model.match is not None)
            pipe.limit_the_rate()
            return rows + _lag(board, phones, spectators)


def _state(board: Page) -> State:
    state: State = saves.read(board.evaluate(f"localStorage['signaltable.save.{_GAME}']")).match.state
    return state


def _lag(board: Page, phones: list[Phone], spectators: list[HeadlessGuest]) -> list[Row]:
    """All the Analysts confirm as nearly together as they can be driven."""
    pages = [phone for phone in phones if isinstance(phone, Page)]
    headless = [each for each in (*phones, *spectators) if isinstance(each, HeadlessGuest)]
    for page in (board, *pages):
        page.evaluate(_WATCH_HEADING)
    while len((state := _state(board)).past) < 2 * _ROUNDS:
        if state.phase == "choose" and state.actor is not None:
            _send_packet(phones[state.actor])
        elif state.phase == "attempt":
            analysts = [phones[seat] for seat in state.actors]
            for phone in analysts:
                _place(phone, state.round.route[::-1])
            for phone in analysts:
                _confirm(phone)
            for phone in analysts:
                _wait_for_turn(phone, has_turn=False)
        else:
            _tap(board, "continue")
    on_board = board.evaluate("firstSeen")
    drawn = [each for page in pages for each in page.evaluate("firstSeen").items()]
    received = [each for guest in headless for each in guest.received.items()]
    rows = []
    for what, seen in (
        (f"received by {len(headless)} headless devices", received),
        (f"drawn by the phones that are pages ({len(pages)})", drawn),
    ):
        lags = [max(0, at - on_board[step]) for step, at in seen if step in on_board]
        figure = f"{what}, behind the board, at 10 messages a second"
        rows += [
            Row(f"{figure} (median of {len(lags)})", "ms", statistics.median(lags)),
            Row(f"{figure} (slowest)", "ms", max(lags), max_value=1000),
        ]
    return rows


def _play(board: Page, phones: list[Phone], alone: Page, traffic: Counter[str]) -> list[Row]:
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
            _send_packet(phones[state.actor])
        elif state.phase == "attempt" and state.actor is not None:
            phone, route = phones[state.actor], state.round.route[::-1]
            if isinstance(phone, Page):
                _wait_for_turn(phone, has_turn=True)
                before = busy()
                on_phone.append(phone.evaluate(_ATTEMPT, route))
                work.append(busy() - before)
                on_tablet.append(_attempt_alone(alone))  # in turns, so that both meet the same load
            else:
                _place(phone, route)
                _confirm(phone)
                _wait_for_turn(phone, has_turn=False)
        else:
            _tap(board, "continue")
    return [
        Row(
            f"Confirm to its count: a phone, against one tablet (medians of {len(on_phone)})",
            "ms",
            statistics.median(on_phone),
            statistics.median(on_tablet),
            max_ratio=2,
        ),
        Row("the tablet's work for one Confirm (median)", "ms", statistics.median(work)),
        Row("the tablet's work for one Confirm (slowest)", "ms", max(work)),
        Row("received by a phone in a round", "kB", traffic["down"] / _PHONE_PAGES / _ROUNDS / 1000),
        Row("sent by a phone in a round", "kB", traffic["up"] / _PHONE_PAGES / _ROUNDS / 1000),
    ]


def _wait_until(guest: HeadlessGuest, is_so: Callable[[GuestModel], bool]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not is_so(guest.model):
        if time.monotonic() > deadline:
            raise TimeoutError(f"a headless device is stuck at {guest.model}")
        time.sleep(0.02)


def _wait_for_turn(phone: Phone, *, has_turn: bool) -> None:
    if isinstance(phone, Page):
        turn = "[data-screen=analyst], [data-screen=operator]"
        phone.wait_for_selector(turn, state="attached" if has_turn else "detached")
    else:
        _wait_until(phone, lambda model: model.match is not None and model.match.view.my_turn == has_turn)


def _send_packet(phone: Phone) -> None:
    _wait_for_turn(phone, has_turn=True)
    _tap(phone, "packet") if isinstance(phone, Page) else phone.tap("packet", 0)
    _confirm(phone)
    _wait_for_turn(phone, has_turn=False)


def _place(phone: Phone, route: Route) -> None:
    _wait_for_turn(phone, has_turn=True)
    if isinstance(phone, Page):
        phone.evaluate(_PLACE, route)
    elif match := phone.model.match:
        for card in (*match.draft.cards, *((*route[1:], route[0]) if route == match.draft.last else route)):
            phone.tap("card", card)


def _confirm(phone: Phone) -> None:
    _tap(phone, "confirm") if isinstance(phone, Page) else phone.tap("confirm")


def _claim(guest: HeadlessGuest, seat: int) -> HeadlessGuest:
    _wait_until(guest, lambda model: model.lobby is not None)
    lobby = guest.model.lobby
    assert lobby
    guest.tap("claim", lobby.party[seat].id)
    _wait_until(guest, lambda model: model.lobby is not None and model.lobby.you is not None)
    return guest


def _page(browser: Browser, width: int, height: int) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height}, reduced_motion="reduce", service_workers="block"
    )
    page.set_default_timeout(1000 * _PATIENCE)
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
