"""Finding and starting the Chromium that the tests and the benchmark drive."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Error, Playwright, sync_playwright

from tools.project import BuildError

SETTING = "SIGNAL_TABLE_CHROMIUM"
_CHANNELS = ("chrome", "msedge")
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def find(playwright: Playwright) -> dict[str, Any]:
    """Playwright's launch arguments for the first browser found.

    That is the one named by the environment variable, one on PATH, Playwright's own, or a Chrome or Edge
    in the place where macOS and Windows install them.
    """
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return {"executable_path": found}
        raise BuildError(f"{SETTING} is set to {chosen}, which is not a program.")
    for found in (*map(shutil.which, _NAMES), playwright.chromium.executable_path):
        if found and Path(found).exists():
            return {"executable_path": found}
    for channel in _CHANNELS:
        with suppress(Error):  # only launching tells whether a channel is installed
            playwright.chromium.launch(channel=channel).close()
            return {"channel": channel}
    raise BuildError(
        f"No Chromium, Chrome or Edge was found. Install one, or set {SETTING} to the program, "
        f'or fetch Playwright\'s own with:\n  "{sys.executable}" -m playwright install chromium'
    )


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(**find(playwright), args=list(flags))


def launch_for_tests(playwright: Playwright, *flags: str) -> Browser:
    """Prefers the headless shell. It opens no windows, so it is quicker, but it has no browser settings."""
    if not os.environ.get(SETTING) and (shell := shutil.which("chromium-headless-shell")):
        return playwright.chromium.launch(executable_path=shell, args=list(flags))
    return launch(playwright, *flags)


if __name__ == "__main__":
    with sync_playwright() as driver:
        try:
            print("Chromium:", *find(driver).values())
        except BuildError as error:
            sys.exit(str(error))
