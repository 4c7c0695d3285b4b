"""The system's WebKit and Firefox, adapted to the few parts of Playwright's page that `Tablet` uses."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from e2e.tablet import UNPAINTED

_VIEWPORT = {"width": 1024, "height": 768}
# Motion is reduced in every engine: animations do not follow a test's clock, and a button may wait for one.
_PAGE = {"viewport": _VIEWPORT, "locale": "en", "reduced_motion": "reduce"}

_HEAR_ERRORS = """
  const heard = (window.heard = []);
  console.error = (...parts) => heard.push(parts.join(" "));
  addEventListener("error", event => heard.push(event.message));
  addEventListener("unhandledrejection", event => heard.push(String(event.reason)));
"""


class Page:
    def __init__(self, driver):
        self.driver, self.goto, self.reload = driver, driver.get, driver.refresh
        self.mouse = SimpleNamespace(click=self._click)
        self._complain = None

    def on(self, event, handler):
        if event == "pageerror":
            self._complain = handler

    def evaluate(self, expression, argument=None):
        value, heard = self.driver.execute_script(
            f"const value = ({expression});"
            "const result = typeof value === 'function' ? value(arguments[0]) : value;"
            "return [result, window.heard?.splice(0) ?? []];",
            argument,
        )
        for error in heard:
            self._complain(error)
        return value

    def wait_for_selector(self, selector, *, state, timeout):
        WebDriverWait(self.driver, timeout / 1000, 0.1).until(
            lambda it: it.find_elements("css selector", selector)
        )
        self.driver.execute_script(f"if (!window.heard) {{ {_HEAR_ERRORS} {UNPAINTED} }}")

    def _click(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()


@contextmanager
def _page(driver):
    with driver:
        driver.set_window_size(**_VIEWPORT)
        frame = driver.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        driver.set_window_size(*map(sum, zip(_VIEWPORT.values(), frame, strict=True)))
        yield Page(driver)


@contextmanager
def _desktop():
    """An X server of our own for WebKitGTK, with animations, GPU emulation and optimizing off for speed."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1300x24", "-nolisten", "tcp"]
    with (
        TemporaryDirectory() as config,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server,
    ):
        try:
            Path(config, "gtk-3.0").mkdir()
            Path(config, "gtk-3.0", "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
            yield {
                "DISPLAY": f":{server.stdout.readline().strip()}",
                "GDK_BACKEND": "x11",
                "JSC_useFTLJIT": "0",
                "JSC_useOMGJIT": "0",
                "LANGUAGE": "en",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
                "XDG_CONFIG_HOME": config,
            }
        finally:
            server.terminate()


@contextmanager
def webkit(playwright):
    """Debian's WebKitGTK, or else Playwright's own WebKit. It accepts a test's self-signed certificate."""
    with ExitStack() as opened:
        if (program := shutil.which("WebKitWebDriver")) and shutil.which("Xvfb"):
            settings = os.environ | opened.enter_context(_desktop())
            service = webdriver.WebKitGTKService(program, env=settings)
            options = webdriver.WebKitGTKOptions()
            options.accept_insecure_certs = True
            yield opened.enter_context(_page(webdriver.WebKitGTK(options, service)))
        elif Path(playwright.webkit.executable_path).exists():
            browser = opened.enter_context(playwright.webkit.launch())
            yield browser.new_page(**_PAGE, ignore_https_errors=True)
        else:
            pytest.fail(
                "No WebKit was found. On Debian or Ubuntu run `apt-get install webkit2gtk-driver xvfb`; "
                f'elsewhere `"{sys.executable}" -m playwright install webkit`.',
                pytrace=False,
            )


@contextmanager
def firefox(playwright, settings=()):
    """The system's Firefox, or else Playwright's own. `settings` are those of about:config."""
    program, driver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    if program and driver:
        options = webdriver.FirefoxOptions()
        options.binary_location = program
        options.add_argument("-headless")
        options.preferences.update({"ui.prefersReducedMotion": 1, **dict(settings)})
        with _page(webdriver.Firefox(options, webdriver.FirefoxService(driver))) as page:
            yield page
    elif Path(playwright.firefox.executable_path).exists():
        with playwright.firefox.launch(firefox_user_prefs=dict(settings)) as browser:
            yield browser.new_page(**_PAGE)
    else:
        pytest.fail(
            "No Firefox was found. Put `firefox` and `geckodriver` (conda-forge has it) on PATH, "
            f'or run `"{sys.executable}" -m playwright install firefox`.',
            pytrace=False,
        )
