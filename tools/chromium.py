"""Finding and starting the Chromium that the tests and the benchmark drive."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

from tools.project import BuildError

SETTING = "SIGNAL_TABLE_CHROMIUM"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def find(playwright: Playwright) -> str:
    """Chromium's path: the one named by the environment variable, else one on PATH, else Playwright's own."""
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return found
        raise BuildError(f"{SETTING} is set to {chosen}, which is not a program.")
    for found in (*map(shutil.which, _NAMES), playwright.chromium.executable_path):
        if found and Path(found).exists():
            return found
    raise BuildError(
        f"No Chromium was found. Put `chromium` or `google-chrome` on PATH, or set {SETTING} to the program, "
        f'or fetch Playwright\'s own with:\n  "{sys.executable}" -m playwright install chromium'
    )


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=find(playwright), args=list(flags))


if __name__ == "__main__":
    with sync_playwright() as driver:
        try:
            print(f"Chromium: {find(driver)}")
        except BuildError as error:
            sys.exit(str(error))
