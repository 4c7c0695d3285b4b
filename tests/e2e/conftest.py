"""The built site on loopback, and tablets that visit it."""

import contextlib
import os
from pathlib import Path

import pytest

from e2e.tablet import UNHEARD, UNPAINTED, Tablet
from signaltable.hosting.folder import read_site
from signaltable.hosting.server import Server
from tools.build.site import build


@pytest.fixture(scope="session")
def site_files():
    """The site's content by address. SIGNAL_TABLE_SITE may name a folder that is already built."""
    built = os.environ.get("SIGNAL_TABLE_SITE")
    return read_site(Path(built)) if built else build()


@pytest.fixture(scope="session")
def site(site_files):
    """The site's base URL, ending in a slash."""
    with Server(site_files).in_background() as server:
        yield server.url()


@pytest.fixture
def visitor(browser):
    """Makes a page with its own storage and cache; the arguments are those of `new_context`."""
    with contextlib.ExitStack() as opened:

        def make(**options):
            context = opened.enter_context(browser.new_context(**options))
            context.add_init_script(UNPAINTED + UNHEARD)
            return context.new_page()

        yield make


@pytest.fixture
def new_tablet(browser, site):
    """Makes tablets, not yet opened. A console error on any of them fails the test."""
    tablets = []

    def make(url=site, **options):
        tablets.append(Tablet.new(browser, url, **options))
        return tablets[-1]

    yield make
    for tablet in tablets:
        tablet.close()
    assert [error for tablet in tablets for error in tablet.errors] == []


@pytest.fixture(scope="session")
def kept_open(browser, site):
    return Tablet.new(browser, site).open()


@pytest.fixture
def tablet(kept_open):
    """A first visit's home screen, on a page that tests share. To patch the page, use `new_tablet`."""
    yield kept_open.start_afresh()
    vars(kept_open).pop("tap", None)
    assert kept_open.errors == []
