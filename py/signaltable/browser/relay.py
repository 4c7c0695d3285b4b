"""A room's transport in the browser: MQTT.js, TweetNaCl.js and uqr, fetched when a room first needs them."""

from collections.abc import Callable, Sequence
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

from signaltable.browser.dom import Guard, options
from signaltable.core.units import SECOND, Milliseconds
from signaltable.room.transport import Heard, Libraries, Linked, RelayFault

_NONCE_SIZE = 24
_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_WRONG_PASSWORD = (4, 5)  # MQTT's codes for a bad name or password, and for a client that is not authorized
_DEAD_AFTER = 10 * SECOND  # with no receipt for this long, the socket is replaced


class _Libraries:
    def __init__(self, module: Any) -> None:
        self._nacl, self._uqr = module.nacl, module.uqr

    def random(self, size: int) -> bytes:
        return bytes(self._nacl.randomBytes(size).to_bytes())

    def hash(self, data: bytes) -> bytes:
        return bytes(self._nacl.hash(to_js(data)).to_bytes())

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
    """One message at a time asks the broker for a receipt, which shows both its pace and a dead socket."""

    def __init__(
        self,
        module: Any,
        url: str,
        topics: Sequence[str],
        heard: Heard,
        linked: Linked,
        largest: int,
        guarded: Guard,
    ) -> None:
        self._linked, self._is_closed = linked, False
        self._fault: RelayFault = "offline"
        self._unconfirmed_since: int | None = None
        self._with_receipt = options(qos=1)

        def proxy(handle: Callable[..., None]) -> Any:
            return create_proxy(guarded(lambda *arguments: None if self._is_closed else handle(*arguments)))

        self._on_receipt, subscribed = create_proxy(self._confirm), proxy(self._subscribed)
        self._wake, self._is_awaited = guarded(lambda: None), False
        settings = options(
            keepalive=30,  # seconds; long enough to outlast a stall, as the room's own pings find a loss
            reconnectPeriod=1000,
            reconnectOnConnackError=True,
            connectTimeout=5000,
            resubscribe=False,
            queueQoSZero=False,
            timerVariant="native",  # The default timer is a blob worker, which the page's policy blocks.
        )
        client = self._client = module.mqtt.connect(url, settings)
        module.onMessage(client, largest, proxy(lambda topic, data: heard(topic, data.to_bytes())))
        client.on("connect", proxy(lambda *_: client.subscribe(to_js(list(topics)), subscribed)))
        client.on("error", proxy(self._note_error))
        client.on("close", proxy(self._lost))

    @property
    def is_busy(self) -> bool:
        self._is_awaited = self._is_unconfirmed()
        return self._is_awaited

    def publish(self, topic: str, message: bytes) -> None:
        is_unconfirmed = self._is_unconfirmed()
        if not self._client.connected or self._client.disconnecting:
            return
        if is_unconfirmed:
            self._client.publish(topic, to_js(message))
        else:
            self._unconfirmed_since = js.Date.now()
            self._client.publish(topic, to_js(message), self._with_receipt, self._on_receipt)

    def close(self) -> None:
        self._is_closed = True
        self._client.end(not self._client.connected)

    def _is_unconfirmed(self) -> bool:
        if self._unconfirmed_since and js.Date.now() - self._unconfirmed_since > _DEAD_AFTER:
            self._unconfirmed_since = None
            self._client.onKeepaliveTimeout()  # It closes the socket, and connects again.
        return self._unconfirmed_since is not None

    def _confirm(self, *_: Any) -> None:
        """The app is woken only if it has been held up, since that costs it a drawing."""
        self._unconfirmed_since = None
        if self._is_awaited:
            self._is_awaited = False
            self._wake()

    def _subscribed(self, error: Any, *_: Any) -> None:
        self._fault = "offline"
        self._linked("offline" if error else None)

    def _note_error(self, error: Any) -> None:
        if getattr(error, "code", None) in _WRONG_PASSWORD:
            self._fault = "wrong_password"
            self._linked(self._fault)

    def _lost(self, *_: Any) -> None:
        self._unconfirmed_since = None
        self._linked(self._fault)


class _NoConnection:
    is_busy = False

    def publish(self, topic: str, message: bytes) -> None:
        pass

    def close(self) -> None:
        pass


class Relay:
    def __init__(self, guarded: Guard, changed: Callable[[], None]) -> None:
        """`changed` is called after every event from the network, so that the page can be drawn again."""
        self._guarded, self._changed = guarded, changed
        self._plan = js.signalTable.boot.plan.relay
        self._module: Any = None

    @property
    def sites(self) -> tuple[str, ...]:
        here = js.location
        # To a phone, localhost is the phone itself.
        is_local = self._plan.lan and here.hostname in _LOOPBACK
        return tuple(self._plan.lan.split()) if is_local else (here.origin + here.pathname,)

    @property
    def can_share(self) -> bool:
        return hasattr(js.navigator, "share")

    @property
    def app_version(self) -> str:
        return str(self._plan.build)

    def date(self) -> Milliseconds:
        return Milliseconds(int(js.Date.now()))

    def load(self, loaded: Callable[[Libraries | None], None]) -> None:
        def done(module: Any) -> None:
            self._module = module
            loaded(_Libraries(module))

        js.signalTable.roomLibraries().then(self._handler(done), self._handler(lambda _: loaded(None)))

    def connect(
        self, topics: Sequence[str], heard: Heard, linked: Linked, largest: int
    ) -> _Connection | _NoConnection:
        # Browsers refuse this, but WebKit does not say why.
        if js.location.protocol == "https:" and self._plan.url.startswith("ws:"):
            js.Promise.resolve().then(self._handler(lambda _: linked("insecure")))
            return _NoConnection()
        return _Connection(self._module, self._plan.url, topics, heard, linked, largest, self._handler)

    def look_for_update(self) -> None:
        js.signalTable.lookForUpdate()

    def _handler(self, handle: Callable[..., None]) -> Callable[..., None]:
        def run(*arguments: Any) -> None:
            handle(*arguments)
            self._changed()

        return self._guarded(run)
