"""A room in real browsers, through a real broker on loopback. Each device's clock is moved by hand."""

import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager

import pytest

from e2e.hand_clock import HandClockTablet
from e2e.tablet import UNPAINTED
from signaltable.hosting import broker
from signaltable.hosting.server import LOOPBACK
from tools.packages import node_modules

PATIENCE_MS = 15_000


class Aedes(ExitStack):
    def __init__(self):
        super().__init__()
        self.port = 0
        self.start()

    def start(self):
        self.port = self.enter_context(broker.running(node_modules(), LOOPBACK, self.port))


@contextmanager
def mosquitto(folder):
    """Yield the port of its WebSocket listener."""
    program = shutil.which("mosquitto") or shutil.which("/usr/sbin/mosquitto")
    if not program:
        pytest.fail("No Mosquitto was found. On Debian run `apt-get install mosquitto`.", pytrace=False)
    with socket.create_server((LOOPBACK, 0)) as one, socket.create_server((LOOPBACK, 0)) as other:
        plain, port = one.getsockname()[1], other.getsockname()[1]
    listeners = f"listener {plain} {LOOPBACK}", f"listener {port} {LOOPBACK}"
    settings = "allow_anonymous true", *listeners, "protocol websockets", "socket_domain ipv4", ""
    (folder / "mosquitto.conf").write_text("\n".join(settings))
    with subprocess.Popen(
        [program, "-c", folder / "mosquitto.conf"], stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            assert any("running" in line for line in process.stderr)
            yield port
        finally:
            process.terminate()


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
        self.tablet = self.device(url, (1024, 768))

    def device(self, url, size, language="en"):
        options = {
            "has_touch": True,
            "reduced_motion": "reduce",
            "service_workers": "block",
            "locale": language,
        }
        context = self._browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        context.add_init_script(UNPAINTED)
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

    def wait(self, milliseconds):
        for device in self.devices:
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
