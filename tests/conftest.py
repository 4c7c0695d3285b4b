"""What tests in several folders share: the compiled catalogues, and one browser."""

import gc

import pytest
from playwright.sync_api import sync_playwright

from signaltable.ui import language
from tools import chromium
from tools.build.catalogues import compile_catalogues

LONGEST = ("test_engines", "test_keyboard", "test_phones", "test_reloads")

language.install(compile_catalogues())


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    """Chromium. It finds tablet.test on loopback, and treats it as it would a plain-http LAN address."""
    # Most pages live for seconds, too short to repay an emulated GPU or optimized WebAssembly.
    thrifty = "--disable-gpu", "--js-flags=--liftoff-only"
    return chromium.launch_for_tests(
        playwright, "--host-resolver-rules=MAP tablet.test 127.0.0.1", "--no-proxy-server", *thrifty
    )


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no worker is left alone with one at the end."""
    items.sort(key=lambda item: item.path.stem not in LONGEST)
    for item in items:
        if item.get_closest_marker("long"):
            item.add_marker(pytest.mark.timeout(0))


def pytest_addoption(parser):
    parser.addoption("--scenes", default="", help="lay out only the scenes that match; skips the second tap")


def pytest_collection_finish():
    gc.freeze()  # or every full collection looks through all the modules and tests
    gc.set_threshold(50_000)  # replays make many objects, and few cycles
