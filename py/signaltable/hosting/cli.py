"""The flags that `python serve.py` and `signal-table` share."""

import argparse
import contextlib
import io
import sys
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path

from signaltable.hosting import HostingError, Site
from signaltable.hosting.folder import write_site
from signaltable.hosting.server import EVERY_NETWORK, LOOPBACK, Server

# Saves belong to an address, port included, so a busy port is reported and never swapped for a free one.
DEFAULT_PORT = 8000


def main(argv: list[str], load_site: Callable[[], Site], prog: str, epilog: str | None = None) -> int:
    parser = argparse.ArgumentParser(prog, description="Serve Signal Table to a browser.", epilog=epilog)
    parser.add_argument("--port", type=_port, default=DEFAULT_PORT, metavar="N", help="default: %(default)s")
    parser.add_argument("--lan", action="store_true", help="let tablets on this network connect")
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")
    parser.add_argument("--build", type=Path, metavar="DIR", help="write the static site to DIR and exit")
    flags = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Show the address at once even through a pipe, and never fail on a folder name's encoding.
        sys.stdout.reconfigure(line_buffering=True, errors="replace")
    try:
        if flags.build is None:
            _serve(load_site(), flags.port, lan=flags.lan, open_browser=not flags.no_open)
        else:
            write_site(load_site(), flags.build)
            print(f"The site is in {flags.build}")
    except HostingError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _serve(site: Site, port: int, *, lan: bool, open_browser: bool) -> None:
    with (
        Server(site, port, EVERY_NETWORK if lan else LOOPBACK) as server,
        contextlib.suppress(KeyboardInterrupt),
    ):
        print(f"Signal Table is at {server.url()} (Ctrl+C stops it)")
        if lan:
            from signaltable.hosting.lan import addresses, announce  # Only this needs libraries.

            announce([server.url(address) for address in addresses()])
        if open_browser:
            # A text-mode browser blocks until it exits, so the server would never start.
            threading.Thread(target=webbrowser.open, args=[server.url()], daemon=True).start()
        server.serve_forever()


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a port: give a number from 0 (any free one) to 65535"
        )
    return int(text)
