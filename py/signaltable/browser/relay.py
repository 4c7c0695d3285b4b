"""A room's transport in the browser: MQTT.js, TweetNaCl.js and uqr, fetched when a room first needs them."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

from signaltable.browser.dom import Guard, options
from signaltable.room.transport import Libraries

_NONCE_SIZE = 24
_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")


class _Libraries:
    def __init__(self, module: Any) -> None:
        self._nacl, self._uqr = module.nacl, module.uqr

    def random(self, size: int) -> bytes:
        return bytes(self._nacl.randomBytes(size).to_bytes())

    def public_key(self, secret: bytes) -> bytes:
        return bytes(self._nacl.box.keyPair.fromSecretKey(to_js(secret)).publicKey.to_bytes())

    def shared_key(self, their_public: bytes, our_secret: bytes) -> bytes | None:
        return bytes(self._nacl.box.before(to_js(their_public), to_js(our_secret)).to_bytes())

    def seal(self, shared: bytes, plain: bytes) -> bytes:
        nonce = self._nacl.randomBytes(_NONCE_SIZE)
        return bytes(nonce.to_bytes() + self._nacl.box.after(to_js(plain), nonce, to_js(shared)).to_bytes())

    def unseal(self, shared: bytes, sealed: bytes) -> bytes | None:
        if len(sealed) <= _NONCE_SIZE:
            return None
        box, nonce = to_js(sealed[_NONCE_SIZE:]), to_js(sealed[:_NONCE_SIZE])
        plain = self._nacl.box.open.after(box, nonce, to_js(shared))
        return bytes(plain.to_bytes()) if plain else None

    def qr_code(self, text: str) -> tuple[str, ...]:
        rows = self._uqr.encode(text, options(border=0)).data.to_py()
        return tuple("".join("01"[dark] for dark in row) for row in rows)


class _Connection:
    def __init__(self, client: Any) -> None:
        self._client = client

    def publish(self, topic: str, message: bytes) -> None:
        if self._client.connected and not self._client.disconnecting:
            self._client.publish(topic, to_js(message))

    def close(self) -> None:
        self._client.end(not self._client.connected)


class Relay:
    def __init__(self, guarded: Guard, changed: Callable[[], None]) -> None:
        """`changed` is called after every event from the network, so that the page can be drawn again."""
        self._guarded, self._changed = guarded, changed
        self._plan = js.signalTable.boot.plan.relay
        self._module: Any = None

    @property
    def site(self) -> str:
        here = js.location
        # To a phone, localhost is the phone itself.
        return str(
            self._plan.lan if self._plan.lan and here.hostname in _LOOPBACK else here.origin + here.pathname
        )

    @property
    def app_version(self) -> str:
        return str(self._plan.build)

    def load(self, loaded: Callable[[Libraries | None], None]) -> None:
        def done(module: Any) -> None:
            self._module = module
            loaded(_Libraries(module))

        js.signalTable.roomLibraries().then(self._handler(done), self._handler(lambda _: loaded(None)))

    def connect(
        self, topic: str, heard: Callable[[bytes], None], linked: Callable[[bool], None], largest: int
    ) -> _Connection:
        settings = options(
            keepalive=30,  # seconds; long enough to outlast a stall, as the room's own pings find a loss
            reconnectPeriod=1000,
            reconnectOnConnackError=True,
            connectTimeout=5000,
            resubscribe=False,
            queueQoSZero=False,
            timerVariant="native",  # The default timer is a blob worker, which the page's policy blocks.
        )
        client = self._module.mqtt.connect(self._plan.url, settings)
        subscribed = create_proxy(self._handler(lambda error, *_: linked(not error)))
        self._module.onMessage(
            client, largest, create_proxy(self._handler(lambda data: heard(data.to_bytes())))
        )
        listeners = {
            "connect": lambda *_: client.subscribe(topic, subscribed),
            "close": self._handler(lambda *_: linked(False)),
            "error": lambda *_: None,  # "close" follows, and an error with no listener is thrown
        }
        for event, listener in listeners.items():
            client.on(event, create_proxy(listener))
        return _Connection(client)

    def look_for_update(self) -> None:
        js.signalTable.lookForUpdate()

    def _handler(self, handle: Callable[..., None]) -> Callable[..., None]:
        def run(*arguments: Any) -> None:
            handle(*arguments)
            self._changed()

        return self._guarded(run)
