"""A room in real browsers, through a real broker on loopback. Each device's clock is moved by hand."""

import getpass
import re
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager

import pytest

from e2e.hand_clock import HandClockTablet
from e2e.tablet import UNHEARD, UNPAINTED
from signaltable.hosting import broker
from signaltable.hosting.server import LOOPBACK
from tools.packages import node_modules

PATIENCE_MS = 15_000

# The wake lock is Safari's: it is granted only inside a tap.
SPIES = """
  window.spied = { vibrations: 0, tones: 0, locks: 0 };
  navigator.vibrate = () => ++spied.vibrations;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { spied.tones++; start.call(this, at); };
  navigator.wakeLock ??= { async request() {
    if (!["pointerup", "click"].includes(window.event?.type)) throw new DOMException("", "NotAllowedError");
    return (spied.locks++, { released: false, async release() {} });
  } };
"""


class Aedes(ExitStack):
    def __init__(self):
        super().__init__()
        self.port = 0
        self.start()

    def start(self):
        self.port = self.enter_context(broker.running(node_modules(), LOOPBACK, self.port))


@contextmanager
def mosquitto(folder, settings="listener 1883\nlistener 8884\nprotocol websockets\nallow_anonymous true"):
    """Yield the port of its WebSocket listener. The two listeners are moved to free ports on loopback."""
    program = shutil.which("mosquitto") or shutil.which("/usr/sbin/mosquitto")
    if not program:
        pytest.fail("No Mosquitto was found. On Debian run `apt-get install mosquitto`.", pytrace=False)
    with socket.create_server((LOOPBACK, 0)) as one, socket.create_server((LOOPBACK, 0)) as other:
        plain, port = one.getsockname()[1], other.getsockname()[1]
    settings = re.sub("listener 1883.*", f"listener {plain} {LOOPBACK}", settings)
    settings = settings.replace("listener 8884", f"listener {port} {LOOPBACK}\nsocket_domain ipv4")
    # Started by root, it would become a user who cannot read the folder.
    (folder / "mosquitto.conf").write_text(f"user {getpass.getuser()}\n{settings}\n")
    with subprocess.Popen(
        [program, "-c", folder / "mosquitto.conf"], stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            assert any("running" in line for line in process.stderr)
            yield port
        finally:
            process.terminate()


class BareClient(ExitStack):
    """An MQTT client over a WebSocket, which reads only when it is told to."""

    def __init__(self, port, wrap=lambda connection: connection):
        super().__init__()
        self.socket = self.enter_context(wrap(socket.create_connection((LOOPBACK, port), timeout=20)))
        headers = "Host: localhost", "Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13"
        more = f"Sec-WebSocket-Key: {'A' * 22}==", "Sec-WebSocket-Protocol: mqtt"
        self.socket.sendall("\r\n".join(("GET / HTTP/1.1", *headers, *more, "\r\n")).encode())
        assert b" 101 " in self.socket.recv(1000)
        self._send(0x10, b"\0\4MQTT\4\2\0\0\0\0")
        self.is_accepted = self.socket.recv(1000).endswith(b"\x20\2\0\0")

    def subscribe(self, topic):
        self._send(0x82, b"\0\1" + len(topic).to_bytes(2) + topic + b"\0")
        assert self.socket.recv(1000)

    def publish(self, topic, message):
        self._send(0x30, len(topic).to_bytes(2) + topic + message)

    def _send(self, kind, body):
        digits = [len(body) >> shift & 127 for shift in range(0, len(body).bit_length(), 7)]
        packet = bytes([kind, *(digit | 128 for digit in digits[:-1]), digits[-1]]) + body
        size = bytes([128 + len(packet)]) if len(packet) < 126 else b"\xff" + len(packet).to_bytes(8)
        self.socket.sendall(b"\x82" + size + bytes(4) + packet)


class Device(HandClockTablet):
    """A tablet, a phone or a spectator. What the network brings is waited for."""

    def shows(self, *screens):
        self.sees(", ".join(f'[data-screen="{screen}"] > :not(.settling)' for screen in screens))
        return self

    def sees(self, selector):
        self.page.wait_for_selector(selector, state="attached", timeout=PATIENCE_MS)
        return self

    def tap_when_offered(self, action, arg=None):
        self.sees(f'[data-action="{action}"]:enabled').wait(700)  # past the filter for double taps
        self.tap(action, arg)

    def spied(self, what):
        return self.page.evaluate("what => spied[what]", what)

    def click(self, *taps):
        """Several taps in one call, with no pointer."""
        selectors = [
            f'[data-action="{action}"]' + (f'[data-arg="{arg}"]' if arg != "" else "") for action, arg in taps
        ]
        self.page.evaluate(
            "each => each.forEach(selector => document.querySelector(selector).click())", selectors
        )


class Room(ExitStack):
    def __init__(self, browser, url):
        super().__init__()
        self._browser, self.devices = browser, []
        self.tablet = self.device(url, (1024, 690))

    def device(self, url, size, language="en"):
        options = {
            "has_touch": True,
            "reduced_motion": "reduce",
            "service_workers": "block",
            "locale": language,
        }
        context = self._browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        context.add_init_script(UNPAINTED + UNHEARD)
        context.add_init_script(SPIES)
        self.devices.append(Device(self.enter_context(context).new_page(), url).open())
        return self.devices[-1]

    def open(self, game, player_count):
        self.tablet.set_up(game, player_count)
        self.tablet.tap("phones")
        self.link = self.tablet.sees(".room-count").page.evaluate(
            "document.querySelector('[data-join]').dataset.join"
        )
        return self

    def join(self, name, language="en"):
        phone = self.device(self.link, (390, 664), language).shows("join")
        phone.page.locator("[data-action=claim]", has_text=name).click()
        return phone.shows("joined")

    def wait(self, milliseconds, but=None):
        """The clock of `but` stands still, as a sleeping phone's does."""
        for device in self.devices:
            if device is not but:
                device.wait(milliseconds)

    @property
    def errors(self):
        """Without the browser's own reports of a relay that is down."""
        return [
            error
            for device in self.devices
            for error in device.errors
            if "WebSocket connection to" not in error
        ]
