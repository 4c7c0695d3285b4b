"""A start that cannot finish says so, and offers to try again."""

import io
import zipfile
import zlib

import pytest
from playwright.sync_api import expect

from e2e.booting import PATIENCE_MS, wait_until_ready
from signaltable.hosting.server import Server
from signaltable.ui import boot
from tools.build import archives, bytecode
from tools.build.catalogues import compile_catalogues
from tools.build.site import build

MESSAGES = boot.messages(compile_catalogues())


def expect_failure(page, cause, language="en"):
    panel = page.locator('main[data-screen="failed"]')
    expect(panel.locator("p")).to_have_text(MESSAGES[language][cause], timeout=PATIENCE_MS)
    expect(panel.locator("button")).to_have_text(MESSAGES[language]["retry"])


@pytest.mark.parametrize(
    "name",
    [
        "*.wasm",
        "stdlib.bin",
        "app.bin",
        "pyodide.asm.js",
        "core-*.js",
        "error-*.js",
        "updates.js",
    ],
)
def test_a_download_that_fails_gets_a_message(visitor, site, name):
    page = visitor()
    page.route(f"**/{name}", lambda route: route.abort())
    page.goto(site)
    expect_failure(page, "failed")


def test_a_sign_in_page_in_place_of_a_file_is_a_failure_and_retry_starts_the_app(visitor, site):
    page = visitor(locale="ru-RU")
    page.route("**/app.bin", lambda route: route.fulfill(body="<h1>Hotel Wi-Fi</h1>"), times=1)
    page.goto(site)
    expect_failure(page, "failed", "ru")
    with page.expect_navigation():
        page.click("main button")
    wait_until_ready(page)


def test_a_download_that_stalls_gets_a_message_and_may_still_finish(visitor, site):
    page = visitor()
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.clock.install()
    page.goto(site)
    page.wait_for_function("() => document.getElementById('boot-progress')?.value > 0.05")
    # Each chunk of the other downloads resets the watchdog, so keep advancing until they have finished.
    while not page.locator('[data-screen="failed"]').count():
        page.clock.fast_forward(31_000)
    expect_failure(page, "stalled")
    held[0].continue_()
    page.wait_for_selector('html[data-ready] main[data-screen="home"]', timeout=PATIENCE_MS)


CHROME_111 = "window.FormData = class extends FormData { constructor(form) { super(form); } }"


@pytest.mark.parametrize(
    "age", ["delete window.WebAssembly", "delete window.DecompressionStream", CHROME_111]
)
def test_a_browser_that_is_too_old_is_told_so(visitor, site, age):
    page = visitor()
    page.add_init_script(age)
    page.goto(site)
    expect_failure(page, "too_old")


def test_an_exception_while_python_starts_gets_the_message(visitor, monkeypatch):
    whole = archives.build(compile_catalogues())
    files = zipfile.ZipFile(io.BytesIO(zlib.decompress(whole.app)))
    broken = {name: files.read(name) for name in files.namelist() if name != "signaltable/browser/main.pyc"}
    monkeypatch.setattr(
        archives, "build", lambda *_, **__: whole._replace(app=zlib.compress(bytecode.pack(broken)))
    )
    with Server(build()).in_background() as server:
        page = visitor()
        page.goto(server.url())
        expect_failure(page, "failed")


def test_the_page_explains_itself_even_when_the_boot_guard_never_comes(visitor, site):
    page = visitor()
    page.route("**/guard.js", lambda route: route.abort())
    page.goto(site)
    notice = page.get_by_text(MESSAGES["ru"]["failed"])
    expect(notice).to_be_hidden()
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    expect(notice).to_be_visible()


def test_a_browser_with_scripts_off_is_told_so(visitor, site):
    page = visitor(java_script_enabled=False)
    page.goto(site)
    assert MESSAGES["en"]["no_script"] in page.inner_text("body")
    assert MESSAGES["en"]["failed"] not in page.inner_text("body")
