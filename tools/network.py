"""A relay in memory, which can drop, repeat, delay and reorder messages. Encryption is the real thing."""

import hashlib
import heapq
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import count
from random import Random

import segno
from nacl import bindings
from nacl.exceptions import CryptoError

from signaltable.core.units import Milliseconds
from signaltable.room.transport import Heard, Libraries, Linked, RelayFault

_NONCE_SIZE = bindings.crypto_box_NONCEBYTES


class SeededLibraries:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def random(self, size: int) -> bytes:
        return self._rng.randbytes(size)

    def hash(self, data: bytes) -> bytes:
        return hashlib.sha512(data).digest()

    def public_key(self, secret: bytes) -> bytes:
        return bindings.crypto_scalarmult_base(secret)

    def shared_key(self, their_public: bytes, our_secret: bytes) -> bytes | None:
        with suppress(CryptoError):
            return bindings.crypto_box_beforenm(their_public, our_secret)
        return None

    def seal(self, shared: bytes, plain: bytes) -> bytes:
        nonce = self.random(_NONCE_SIZE)
        return nonce + bindings.crypto_box_afternm(plain, nonce, shared)

    def unseal(self, shared: bytes, sealed: bytes) -> bytes | None:
        with suppress(CryptoError):
            return bindings.crypto_box_open_afternm(sealed[_NONCE_SIZE:], sealed[:_NONCE_SIZE], shared)
        return None

    def qr_code(self, text: str) -> tuple[str, ...]:
        return _qr_code(text)


@cache
def _qr_code(text: str) -> tuple[str, ...]:
    return tuple("".join(map(str, row)) for row in segno.make(text, error="L", mask=0).matrix)


@dataclass
class Weather:
    drop: float = 0
    repeat: float = 0
    longest_delay: int = 0  # milliseconds


class Network:
    def __init__(self, seed: int = 1) -> None:
        self.time = 0
        self.weather = Weather()
        self.rng = Random(seed)
        self.sent: list[tuple[str, bytes]] = []
        self.ports: list[Port] = []
        self._events: list[tuple[int, int, Callable[[], None]]] = []
        self._order = count()

    @property
    def next_event(self) -> int | None:
        return self._events[0][0] if self._events else None

    def later(self, event: Callable[[], None], delay: int = 0) -> None:
        heapq.heappush(self._events, (self.time + delay, next(self._order), event))

    def deliver(self) -> None:
        """Run whatever is due by now."""
        while self._events and self._events[0][0] <= self.time:
            heapq.heappop(self._events)[2]()

    def publish(self, topic: str, message: bytes) -> None:
        self.sent.append((topic, message))
        weather, rng = self.weather, self.rng
        for _ in range((rng.random() >= weather.drop) + (rng.random() < weather.repeat)):
            # Most messages are quick, and a few are very late.
            self.later(
                lambda: self._hand_over(topic, message), int(weather.longest_delay * rng.random() ** 6)
            )

    def _hand_over(self, topic: str, message: bytes) -> None:
        for port in self.ports:
            port.receive(topic, message)


class Port:
    """One device's way to the network: its `Transport`, and also its one `Connection`."""

    sites: tuple[str, ...] = ("https://example.test/",)
    can_share = True

    def __init__(self, network: Network, tick: Callable[[], None] = lambda: None) -> None:
        self._tick = tick
        self.app_version, self.updates_sought = "1", 0
        self.can_load = True
        self._network, self.is_online = network, True
        self._subscription: tuple[Sequence[str], Heard, Linked] | None = None
        self.fault: RelayFault = "offline"  # what it reports while it is not online
        self.interval = 0  # milliseconds that the relay takes over each message; the others queue
        self._page = self._free_at = 0
        network.ports.append(self)

    @property
    def is_subscribed(self) -> bool:
        return self._subscription is not None

    @property
    def is_busy(self) -> bool:
        return self._free_at > self._network.time

    def date(self) -> Milliseconds:
        return Milliseconds(self._network.time)

    def load(self, loaded: Callable[[Libraries | None], None]) -> None:
        self._later(lambda: loaded(SeededLibraries(self._network.rng) if self.can_load else None))

    def connect(self, topics: Sequence[str], heard: Heard, linked: Linked, largest: int) -> "Port":
        self._subscription = topics, heard, linked
        self._later(lambda: self.set_online(self.is_online))
        return self

    def look_for_update(self) -> None:
        self.updates_sought += 1

    def publish(self, topic: str, message: bytes) -> None:
        network = self._network
        if self.is_online and self._subscription and self.interval:
            self._free_at = max(self._free_at, network.time) + self.interval
            network.later(lambda: network.publish(topic, message), self._free_at - network.time)
            network.later(self._tick, self._free_at - network.time)
        elif self.is_online and self._subscription:
            network.publish(topic, message)

    def close(self) -> None:
        """Also what happens to a page that is killed."""
        self._subscription = None
        self._page += 1

    def set_online(self, is_online: bool) -> None:
        self.is_online = is_online
        if self._subscription:
            self._subscription[2](None if is_online else self.fault)

    def receive(self, topic: str, message: bytes) -> None:
        if self.is_online and self._subscription and topic in self._subscription[0]:
            self._subscription[1](topic, message)
            self._tick()

    def _later(self, event: Callable[[], None]) -> None:
        page = self._page
        self._network.later(lambda: event() if page == self._page else None)
