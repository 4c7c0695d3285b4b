"""The flags that `python serve.py` and `signal-table` share."""

import argparse
import contextlib
import io
import sys
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path

from signaltable.hosting import HostingError, Site, broker, relay_site
from signaltable.hosting.folder import write_site
from signaltable.hosting.server import EVERY_NETWORK, LOOPBACK, Server

# Saves belong to an address, port included, so a busy port is reported and never swapped for a free one.
DEFAULT_PORT = 8000
_OWN_RELAY = "own"


def main(
    argv: list[str],
    load_site: Callable[[bool], Site],
    node_modules: Callable[[], Path],
    prog: str,
    epilog: str | None = None,
) -> int:
    """`load_site` is told whether the site is to have a relay. `node_modules` gives the relay's packages."""
    parser = argparse.ArgumentParser(prog, description="Serve Signal Table to a browser.", epilog=epilog)
    parser.add_argument("--port", type=_port, default=DEFAULT_PORT, metavar="N", help="default: %(default)s")
    parser.add_argument("--lan", action="store_true", help="let tablets on this network connect")
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")
    parser.add_argument("--build", type=Path, metavar="DIR", help="write the static site to DIR and exit")
    parser.add_argument(
        "--relay",
        nargs="?",
        const=_OWN_RELAY,
        type=_relay,
        metavar="URL",
        help="let phones join, through the MQTT broker at this ws:// or wss:// address; "
        "with no address, start one on the next port",
    )
    flags = parser.parse_args(argv)
    if flags.build and flags.relay == _OWN_RELAY:
        parser.error("with --build, --relay needs a broker's address, such as wss://broker.example/mqtt")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Show the address at once even through a pipe, and never fail on a folder name's encoding.
        sys.stdout.reconfigure(line_buffering=True, errors="replace")
    try:
        site = load_site(flags.relay is not None)
        if flags.build is None:
            _serve(site, flags, node_modules)
        else:
            write_site(relay_site.pointed_at(site, flags.relay) if flags.relay else site, flags.build)
            print(f"The site is in {flags.build}")
            if flags.relay and flags.relay.startswith("ws://"):
                print("Browsers refuse a ws:// relay on an https site. For one, give a wss:// address.")
    except HostingError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _serve(site: Site, flags: argparse.Namespace, node_modules: Callable[[], Path]) -> None:
    host = EVERY_NETWORK if flags.lan else LOOPBACK
    with (
        Server(site, flags.port, host) as server,
        contextlib.suppress(KeyboardInterrupt),
        contextlib.ExitStack() as relays,
    ):
        urls, relay = [], flags.relay
        if flags.lan:
            from signaltable.hosting import lan  # Only this needs libraries.

            urls = [server.url(address) for address in lan.addresses()]
        if relay == _OWN_RELAY:
            port = relays.enter_context(broker.running(node_modules(), host, flags.port and flags.port + 1))
            relay = f"ws://{relay_site.SAME_HOST}:{port}"
        if relay:
            server.site = relay_site.pointed_at(site, relay, urls)
        server.compress_ahead()
        print(f"Signal Table is at {server.url()} (Ctrl+C stops it)")
        if flags.lan:
            lan.announce(urls)
            print("Phones can join from set-up." if relay else "To let phones join as well, add --relay.")
        elif relay:
            print("Only this computer can open it. For phones to join, add --lan.")
        if not flags.no_open:
            # A text-mode browser blocks until it exits, so the server would never start.
            threading.Thread(target=webbrowser.open, args=[server.url()], daemon=True).start()
        server.serve_forever()


def _relay(text: str) -> str:
    address = text if text == _OWN_RELAY else relay_site.address(text)
    if address is None:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a broker's WebSocket address, such as wss://broker.example:8884/mqtt"
        )
    return address


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a port: give a number from 0 (any free one) to 65535"
        )
    return int(text)
