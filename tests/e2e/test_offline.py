"""The service worker: one whole version offline, and a new one only between games."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from e2e.booting import PATIENCE_MS, complaints, open_a_game, start, wait_until_ready
from signaltable import deck
from signaltable.hosting.server import Server
from signaltable.ui import icons
from tools.build.site import build

# Checks for an update, and resolves to the new worker's state once it has stopped installing.
FETCH_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
  return worker?.state ?? "redundant";
}"""
# `countLooks` first lets a look that has begun get its registration.
COUNT_LOOKS = """{
  let looks = 0;
  const [update, fetch] = [window.ServiceWorkerRegistration?.prototype.update, window.fetch];
  if (update) ServiceWorkerRegistration.prototype.update = function () { return looks++, update.call(this); };
  window.fetch = (address, ...more) => ((looks += address === location.pathname), fetch(address, ...more));
  window.countLooks = async () => (await navigator.serviceWorker?.getRegistration(), looks);
}"""
IS_WAITING = "navigator.serviceWorker.ready.then((registration) => registration.waiting !== null)"


@pytest.fixture(scope="module")
def next_version():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(icons, "ICONS", (*icons.ICONS, "washing-machine"))
        patch.setattr(icons, "PICTURES", (*icons.PICTURES, "clown-face"))
        return build()


@pytest.fixture
def host(site_files):
    with Server(site_files).in_background() as server:
        yield server


def install(page, url):
    start(page, url)
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    return page.evaluate("signalTable.version")


def test_after_one_visit_the_app_starts_with_every_picture_and_font_and_no_network(visitor, site_files):
    page = visitor(locale="ru-RU")
    with Server(site_files).in_background() as server:
        install(page, server.url())
        server.site = {}  # For a connection that the browser has kept open.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    heard = complaints(page)
    start(page, f"{server.url()}index.html?from=home-screen")
    open_a_game(page)
    page.wait_for_function("() => signalTable.boot.pictures")
    pictures = page.evaluate("[...signalTable.boot.pictures.cssRules].map((rule) => rule.selectorText)")
    assert {f".pic-{card}" for card in deck.pictures()} <= set(pictures)
    fonts = page.evaluate("Promise.all([...document.fonts].map(async (font) => (await font.load()).status))")
    assert fonts == ["loaded"] * 4
    assert heard == []


def test_a_new_version_waits_for_the_home_screen_and_keeps_what_is_stored(visitor, host, next_version):
    page = visitor()
    old = install(page, host.url())
    page.evaluate("localStorage.setItem('kept', 'a save')")
    open_a_game(page)
    host.site = next_version
    assert page.evaluate(FETCH_UPDATE) == "installed"
    assert page.evaluate("signalTable.version") == old
    assert page.evaluate(IS_WAITING)

    page.click('[data-action="back"]')
    page.wait_for_selector("#icon-washing-machine", state="attached", timeout=PATIENCE_MS)
    wait_until_ready(page)
    new = page.evaluate("signalTable.version")
    assert new != old
    assert page.evaluate("localStorage.getItem('kept')") == "a save"
    assert [name.split()[-1] for name in page.evaluate("caches.keys()")] == [new]


@pytest.mark.parametrize("name", ["localhost", "tablet.test"])
def test_an_open_page_looks_for_a_new_version_on_returning_home_at_most_hourly(
    visitor, host, next_version, name
):
    """tablet.test is a plain-http address, which has no service worker."""
    page = visitor()
    page.clock.install(time=0)
    page.add_init_script(COUNT_LOOKS)
    (install if name == "localhost" else start)(page, f"http://{name}:{urlsplit(host.url()).port}/")

    def looks_after_a_visit_to_set_up(minute):
        open_a_game(page)
        page.clock.set_system_time(60 * minute)
        page.keyboard.press("Escape")
        expect(page.locator("main")).to_have_attribute("data-screen", "home")
        return page.evaluate("countLooks()")

    assert [looks_after_a_visit_to_set_up(minute) for minute in (55, 65, 120)] == [0, 1, 1]

    host.site = next_version
    open_a_game(page)
    page.clock.set_system_time(60 * 130)
    page.press('[data-action="start"]', "Enter")
    page.wait_for_selector('[data-action="lift"]:enabled')
    assert page.evaluate("countLooks()") == 1
    page.click('[data-action="home"]')
    page.wait_for_selector("#icon-washing-machine", state="attached", timeout=PATIENCE_MS)
    wait_until_ready(page)
    expect(page.locator('[data-action="resume-game"]')).to_be_visible()


def test_a_new_version_waits_while_another_window_is_open(visitor, host, next_version):
    page = visitor()
    old = install(page, host.url())
    other = page.context.new_page()
    start(other, f"{host.url()}?screen=spectator")
    host.site = next_version
    assert page.evaluate(FETCH_UPDATE) == "installed"
    page.reload()
    wait_until_ready(page)
    assert page.evaluate("signalTable.version") == old
    assert page.evaluate(IS_WAITING)

    other.goto("about:blank")
    page.evaluate("signalTable.applyUpdate()")
    expect(page.locator("#icon-washing-machine")).to_be_attached(timeout=PATIENCE_MS)


def test_a_half_uploaded_version_is_never_installed(visitor, host, site_files, next_version):
    page = visitor()
    old = install(page, host.url())
    (pictures,) = next_version.keys() - site_files.keys()
    for wrong in ({pictures: b"<h1>Not found</h1>"}, {"index.html": site_files["index.html"]}):
        host.site = {**next_version, **wrong}
        assert page.evaluate(FETCH_UPDATE) == "redundant"
    page.reload()
    wait_until_ready(page)
    assert page.evaluate("signalTable.version") == old

    host.site = next_version
    page.evaluate("void navigator.serviceWorker.ready.then((registration) => registration.update())")
    expect(page.locator("#icon-washing-machine")).to_be_attached(timeout=PATIENCE_MS)


def test_the_site_is_stored_again_after_another_app_has_deleted_it(visitor, site):
    page = visitor()
    install(page, site)
    stored = (
        "caches.keys().then(async ([name]) => name ? (await (await caches.open(name)).keys()).length : 0)"
    )
    whole = page.evaluate(stored)
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    start(page, site)
    page.evaluate(f"async () => {{ while (await {stored} < {whole}) await fetch('sw.js'); }}")
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    start(page, site)
    open_a_game(page)
    assert page.evaluate(stored) == whole > 5


def test_the_browser_finds_the_app_installable(visitor, site):
    page = visitor()
    install(page, site)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    objections = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {objection["errorId"] for objection in objections} <= {"in-incognito"}
