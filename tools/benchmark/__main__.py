"""Prints every figure beside its target."""

import argparse
import subprocess
import sys
from pathlib import Path

from tools import environment
from tools.benchmark.report import table
from tools.project import ROOT, BuildError

PARTS = ("start", "taps", "wear", "bots", "phones")


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser("python -m tools.benchmark", description=__doc__)
    parser.add_argument("--runs", type=int, default=7, help="visits to each page (default: %(default)s)")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    args = parser.parse_args(argv)
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"no part is called {', '.join(sorted(unknown))}")
    if args.runs < 1:
        parser.error("--runs must be at least 1")
    python = environment.prepare()
    if Path(sys.prefix) != python.parent.parent:
        return subprocess.call([python, "-m", "tools.benchmark", *argv], cwd=ROOT)

    for part in args.parts or PARTS:
        _measure(part, args.runs)
    return 0


def _measure(part: str, runs: int) -> None:
    # These need the libraries of the checks' environment.
    from playwright.sync_api import sync_playwright

    from signaltable.hosting.server import Server
    from signaltable.ui import language
    from tools import chromium
    from tools.benchmark import contact_bots, long_session, phones, pulse_bots, startup, taps
    from tools.benchmark.driver import Driver
    from tools.build.catalogues import compile_catalogues
    from tools.build.site import build

    site = build()
    language.install(compile_catalogues())
    with sync_playwright() as playwright, Server(site).in_background() as server:
        if part == "start":
            rows = startup.measure(playwright, site, runs)
        elif part == "phones":
            rows = phones.measure(chromium.launch(playwright, "--disable-gpu"))
        else:
            driver = Driver(chromium.launch(playwright, "--disable-gpu"), server.url())
            rows = list(
                {
                    "taps": taps.paint(driver),
                    "wear": long_session.measure(driver, runs),
                    "bots": taps.bots(driver),
                }[part]
            )
    print(table(rows), end="\n\n", flush=True)
    if part == "bots":
        print(*pulse_bots.lines(), "", *contact_bots.lines(), sep="\n")


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except BuildError as error:
        sys.exit(str(error))
