"""From the first byte to Python answering taps."""

import functools
import http.server
import json
import threading

import pytest
from playwright.sync_api import expect

from e2e.booting import A_GAME, complaints, open_a_game, start, wait_until_ready
from signaltable.hosting.folder import write_site

BLOCK_STORAGE = """
const refuse = { configurable: true, get() { throw new DOMException("Denied", "SecurityError"); } };
Object.defineProperties(window, { localStorage: refuse, sessionStorage: refuse, indexedDB: refuse });
Object.defineProperty(navigator, "serviceWorker", refuse);
"""

RARE_PATHS = r"""
import base64, gettext, importlib, json, pathlib, random, traceback, unicodedata, warnings
import js, signaltable

def rare_paths():
    package = pathlib.Path(signaltable.__file__).parent
    for file in package.rglob("*.pyc"):
        parts = file.relative_to(package.parent).with_suffix("").parts
        importlib.import_module(".".join(parts).removesuffix(".__init__"))
    for codec in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"):
        assert "ёж".encode(codec).decode(codec) == "ёж"
    for codec in ("ascii", "latin-1"):
        assert b"cat".decode(codec) == "cat"
    assert json.loads('"ёж"'.encode("utf-32")) == "ёж"
    assert unicodedata.normalize("NFC", "е\N{COMBINING DIAERESIS}") == "ё"
    assert base64.b64decode("YQ==") == b"a"
    assert random.Random("seed").random() == random.Random("seed").random() != random.SystemRandom().random()
    with (package / "ui/locale/ru.mo").open("rb") as catalogue:
        assert gettext.GNUTranslations(catalogue).plural(5) == 2
    assert "odd" in warnings.formatwarning("odd", UserWarning, "file.py", 1)
    try:
        json.lods
    except AttributeError:
        assert "Did you mean" in traceback.format_exc()

try:
    rare_paths()
    js.window.outcome = "fine"
except BaseException as error:
    js.window.outcome = f"line {error.__traceback__.tb_next.tb_lineno}: {error!r}"
"""

COMPILED_DATACLASSES = """
import dataclasses, importlib, sys, js

compiled = []
sys.addaudithook(lambda event, given: event == "compile" and compiled.append(str(given[0])))
importlib.reload(sys.modules["signaltable.shell.models"])
Unknown = dataclasses.make_dataclass("Unknown", ["unknown_to_the_build"], frozen=True)
js.window.outcome = str([sum("def __init__" in text for text in compiled), Unknown(1) == Unknown(1)])
"""


def hold_back(page, pattern):
    """Leave matching requests unanswered, and collect them in the returned list."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held


def test_the_app_starts_with_timers_paused_and_asks_only_its_own_origin_for_each_file_once(visitor, site):
    page = visitor()
    heard, asked = complaints(page), []
    page.on("request", lambda request: asked.append(request.url))
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    start(page, site)
    assert heard == []
    assert [url for url in asked if not url.startswith(site)] == []
    big = [url.split("/")[-1] for url in asked if url.endswith((".wasm", ".bin"))]
    assert sorted(big) == ["app.bin", "pyodide.asm.wasm", "stdlib.bin"]


def test_the_home_screen_and_progress_come_first_and_an_early_tap_opens_its_game(visitor, site):
    page = visitor()
    held = hold_back(page, "**/stdlib.bin")
    page.goto(site)
    page.wait_for_function("() => document.getElementById('boot-progress').value > 0.5")
    assert page.locator("#boot-progress").evaluate("bar => bar.value") < 0.85
    game = page.locator(A_GAME).first
    game.click()
    expect(game).to_have_attribute("aria-busy", "true")
    held[0].continue_()
    wait_until_ready(page)
    expect(page.locator("main")).to_have_attribute("data-screen", "setup")


@pytest.mark.parametrize(
    ("locale", "scheme", "stored", "expected"),
    [
        ("ru-RU", "dark", "null", ["ru", "dark"]),
        ("de-DE", "light", "{damaged", ["en", "dark"]),
        ("en-GB", "light", "null", ["en", "dark"]),
        ("ru-RU", "dark", '{"language": "en", "theme": "light"}', ["en", "light"]),
        ("ru-RU", "light", '{"language": "", "theme": "auto"}', ["ru", "light"]),
    ],
)
def test_the_first_paint_follows_the_settings_then_the_browser(
    visitor, site, locale, scheme, stored, expected
):
    page = visitor(locale=locale, color_scheme=scheme)
    page.route("**/*.wasm", lambda route: None)
    page.add_init_script(f"localStorage.setItem('signaltable.settings', {json.dumps(stored)})")
    page.goto(site)
    assert page.locator("html").evaluate("html => [html.lang, html.dataset.theme]") == expected
    assert ("а" in page.inner_text("main")) == (expected[0] == "ru")


def test_the_spectator_window_shows_only_progress_while_it_loads(visitor, site):
    page = visitor()
    hold_back(page, "**/*.wasm")
    page.goto(f"{site}?screen=spectator")
    expect(page.locator("#boot-progress")).to_be_visible()
    expect(page.locator("[data-action]")).to_have_count(0)


def test_the_cut_library_serves_every_module_and_the_rare_paths(visitor, site):
    page = visitor()
    start(page, site)
    page.add_script_tag(content=RARE_PATHS, type="py")
    assert page.wait_for_function("() => window.outcome").json_value() == "fine"


def test_only_a_dataclass_that_the_build_has_not_seen_is_compiled_in_the_browser(visitor, site):
    page = visitor()
    start(page, site)
    page.add_script_tag(content=COMPILED_DATACLASSES, type="py")
    assert page.wait_for_function("() => window.outcome").json_value() == "[1, True]"


def test_the_policy_blocks_an_injected_handler(visitor, site):
    page = visitor()
    hold_back(page, "**/*.wasm")
    page.goto(site)
    outcome = page.evaluate("""() => new Promise((resolve) => {
      window.ran = () => resolve("ran");
      document.onsecuritypolicyviolation = (event) => resolve(event.effectiveDirective);
      document.body.insertAdjacentHTML("beforeend", "<img src=missing onerror=ran()>");
    })""")
    assert outcome == "script-src-attr"


def test_the_app_starts_with_all_storage_blocked(visitor, site):
    page = visitor()
    heard = complaints(page)
    page.add_init_script(BLOCK_STORAGE)
    start(page, site)
    open_a_game(page)
    assert heard == []


def test_the_app_works_on_a_plain_http_address(visitor, site):
    page = visitor()
    heard = complaints(page)
    start(page, site.replace("127.0.0.1", "tablet.test"))
    assert page.evaluate("isSecureContext") is False
    open_a_game(page)
    assert heard == []


def test_the_app_works_in_a_sub_folder_of_a_host_that_knows_nothing_of_wasm(visitor, site_files, tmp_path):
    class PlainHost(http.server.SimpleHTTPRequestHandler):
        def guess_type(self, path):
            return super().guess_type(path).replace("wasm", "octet-stream")

    write_site(site_files, tmp_path / "игры" / "signal table")
    with http.server.ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(PlainHost, directory=tmp_path)
    ) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        page = visitor()
        heard = complaints(page)
        start(page, f"http://127.0.0.1:{host.server_port}/игры/signal table/")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        host.shutdown()
    page.reload()
    wait_until_ready(page)
    open_a_game(page)
    assert heard == []
