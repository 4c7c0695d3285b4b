"""Prints every figure beside its target."""

import argparse
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from tools import environment
from tools.benchmark.report import table
from tools.project import ROOT, BuildError

PARTS = ("start", "taps", "first", "wear", "large", "serve", "bots", "missions", "phones")


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser("python -m tools.benchmark", description=__doc__)
    parser.add_argument("--runs", type=int, default=7, help="visits to each page (default: %(default)s)")
    parser.add_argument("--against", metavar="REV", help="for taps: build this commit, and time it in turns")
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
        _measure(part, args.runs, args.against)
    return 0


def _measure(part: str, runs: int, against: str | None) -> None:
    # These need the libraries of the checks' environment.
    from playwright.sync_api import sync_playwright

    from signaltable.hosting import Site
    from signaltable.hosting.server import Server
    from signaltable.ui import language
    from tools import chromium
    from tools.benchmark import (
        bot_moves,
        contact_bots,
        large_file,
        long_game,
        long_session,
        missions,
        open_table_bots,
        opinions,
        phones,
        pulse_bots,
        revision,
        serving,
        startup,
        taps,
        word_lists,
    )
    from tools.benchmark.driver import Driver
    from tools.build.catalogues import compile_catalogues
    from tools.build.site import build

    site = build()
    language.install(compile_catalogues())
    with sync_playwright() as playwright, ExitStack() as servers:

        def driver(served: Site) -> Driver:
            server = servers.enter_context(Server(served).in_background())
            return Driver(chromium.launch(playwright, "--disable-gpu"), server.url())

        match part:
            case "start":
                rows = startup.measure(playwright, site, runs)
            case "taps":
                theirs = driver(revision.site_of(against)) if against else None
                rows = list(taps.screen_changes(driver(site), theirs, runs))
            case "first":
                rows = list(taps.first_taps(driver(site), runs))
            case "wear":
                rows = list(long_session.measure(driver(site), runs))
            case "large":
                page = driver(site)
                rows = [*long_game.measure(runs), *word_lists.measure(page, runs), *large_file.measure(page)]
            case "serve":
                rows = list(serving.measure(site, runs))
            case "bots":
                rows = list(bot_moves.measure(driver(site)))
            case "missions":
                rows = list(bot_moves.mission_deals(driver(site)))
            case _:
                rows = phones.measure(chromium.launch(playwright, "--disable-gpu"))
    print(table(rows), end="\n\n", flush=True)
    if part == "bots":
        print(*pulse_bots.lines(), "", *open_table_bots.lines(), "", *contact_bots.lines(), sep="\n")
        print("", *opinions.lines(), sep="\n")
    if part == "missions":
        print(*missions.lines(), sep="\n")


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except BuildError as error:
        sys.exit(str(error))
