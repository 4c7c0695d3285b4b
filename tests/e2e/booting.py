"""What the start-up and offline tests share."""

from playwright.sync_api import expect

PATIENCE_MS = 60_000
A_GAME = '[data-action][data-arg="pulse_trail"]'


def wait_until_ready(page):
    page.wait_for_selector('html[data-ready], [data-screen="failed"]', state="attached", timeout=PATIENCE_MS)
    expect(page.locator("html[data-ready]")).to_be_attached()


def start(page, url):
    page.goto(url)
    wait_until_ready(page)


def open_a_game(page):
    page.locator(A_GAME).first.click()
    expect(page.locator("main")).to_have_attribute("data-screen", "setup")


def complaints(page):
    """A list that fills with the page's console errors and uncaught exceptions."""
    heard = []
    page.on("console", lambda message: heard.append(message.text) if message.type == "error" else None)
    page.on("pageerror", lambda error: heard.append(str(error)))
    return heard
