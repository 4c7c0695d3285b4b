"""Prints every figure beside its target."""

import argparse
import subprocess
import sys
from pathlib import Path

from tools import environment
from tools.benchmark.report import table
from tools.project import ROOT, BuildError


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser("python -m tools.benchmark", description=__doc__)
    parser.add_argument("--runs", type=int, default=7, help="visits to each page (default: %(default)s)")
    runs = parser.parse_args(argv).runs
    if runs < 1:
        parser.error("--runs must be at least 1")
    python = environment.prepare()
    if Path(sys.prefix) != python.parent.parent:
        return subprocess.call([python, "-m", "tools.benchmark", *argv], cwd=ROOT)

    # These need the libraries of that environment.
    from playwright.sync_api import sync_playwright

    from tools.benchmark import startup
    from tools.site import build

    site = build()
    with sync_playwright() as playwright:
        rows = startup.measure(playwright, site, runs)
    print(table(rows))
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except BuildError as error:
        sys.exit(str(error))
