"""Phones and spectators with no browser, in a real room. They run in real time, on a thread of their own."""

import select
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from signaltable.core.turns import Tap
from signaltable.core.units import Milliseconds
from signaltable.room.guest import PREFIX, Guest
from signaltable.room.models import GuestModel
from signaltable.storage.safe_storage import SafeStorage
from signaltable.ui.pulse_trail.parts import progress
from tools.headless import FakeStorage
from tools.network import Network, Port

_TICK = 0.05  # seconds


def now() -> Milliseconds:
    """By the calendar, which the pages share."""
    return Milliseconds(int(time.time() * 1000))


class HeadlessGuest:
    def __init__(self, relay: "BrokerPipe", link: str, app_version: str) -> None:
        self.received: dict[str, int] = {}  # when each pulse first came, by the board's heading for it
        self._relay, port = relay, Port(relay, self._note_pulse)
        port.app_version = app_version
        storage = SafeStorage(FakeStorage(), PREFIX)
        storage.claim(0)
        self.guest = Guest(link[link.index("#") :], now, storage, port)
        self.guest.start()

    @property
    def model(self) -> GuestModel:
        with self._relay.lock:
            return self.guest.model()

    def tap(self, action: str, arg: object = "") -> None:
        with self._relay.lock:
            self.guest.tap(Tap(action, str(arg)))

    def _note_pulse(self) -> None:
        if match := self.guest.model().match:
            self.received.setdefault(progress(match.view), now())


class BrokerPipe(Network):
    """The guests' network is the standard input and output of `limited_broker.mjs`."""

    def __init__(self, to_broker: IO[bytes], from_broker: IO[bytes]) -> None:
        super().__init__()
        self.lock = threading.Lock()
        self._to_broker, self._from_broker = to_broker, from_broker
        self._guests: list[HeadlessGuest] = []

    def join(self, link: str, app_version: str) -> HeadlessGuest:
        with self.lock:
            self._guests.append(HeadlessGuest(self, link, app_version))
        return self._guests[-1]

    def publish(self, topic: str, message: bytes) -> None:
        self._to_broker.write(f"{topic} {message.hex()}\n".encode())

    def limit_the_rate(self) -> None:
        with self.lock:
            self._to_broker.write(b"limit\n")

    @contextmanager
    def running(self) -> Iterator[None]:
        stop = threading.Event()
        thread = threading.Thread(target=self._run, args=(stop,))
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()

    def _run(self, stop: threading.Event) -> None:
        unread = b""
        while not stop.is_set():
            if select.select([self._from_broker], [], [], _TICK)[0]:
                unread += self._from_broker.read(1 << 20)
            *lines, unread = unread.split(b"\n")
            with self.lock:
                for topic, message in map(bytes.split, lines):
                    self._hand_over(topic.decode(), bytes.fromhex(message.decode()))
                self.deliver()
                for each in self._guests:
                    each.guest.tick()
