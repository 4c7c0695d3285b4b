"""Chromium with an iPad's `navigator`, on which Pyodide takes another path, and with its reported limits.

test_keyboard.py plays the main games on it.
"""

import json

import pytest

from e2e.matches import download, moment, play_each_variant, put_on
from e2e.tablet import IPAD, Tablet

INSTALLED = """
  navigator.standalone = true;
  Object.defineProperty(document, "fullscreenEnabled", { value: false });
  Object.defineProperty(document, "webkitFullscreenEnabled", { value: false });
  navigator.canShare = ({ files }) => files[0] instanceof File;
  navigator.share = async ({ files }) => {
    if (window.refusal) throw new DOMException("", refusal);
    window.shared = { file: files[0], duringTap: window.event?.type === "click" };
  };
"""
TOUCH_THE_PAD = """() => !document.querySelector("[data-pen]")
  .dispatchEvent(new TouchEvent("touchstart", { cancelable: true, bubbles: true }))"""


@pytest.fixture(scope="module")
def kept_open(browser, site):
    """So `tablet` is an iPad here, and one that blocks new windows."""
    tablet = Tablet.new(browser, site)
    tablet.page.add_init_script(f"{IPAD} window.open = () => null;")
    yield tablet.open()
    tablet.close()


def test_a_whole_game_of_each_variant(tablet):
    play_each_variant(tablet)


def test_an_installed_app_shares_its_export_and_offers_nothing_that_cannot_work(new_tablet):
    tablet = new_tablet()
    tablet.page.add_init_script(IPAD + INSTALLED)
    tablet.open().tap("menu")
    assert (tablet.has("fullscreen"), tablet.has("spectate"), "auto-lock" in tablet.text) == (
        False,
        False,
        True,
    )
    tablet.tap("files")
    tablet.wait(1000)
    tablet.tap("export")
    name, text, during_tap = tablet.page.evaluate(
        "async () => [shared.file.name, await shared.file.text(), shared.duringTap]"
    )
    assert (name.endswith(".json"), json.loads(text)["format"], during_tap) == (True, "signal-table", True)

    tablet.page.evaluate("window.refusal = 'NotAllowedError'")
    tablet.wait(1000)
    assert download(tablet, "export") == text.encode()


def test_scribble_and_pull_to_refresh_are_held_off_and_a_blocked_window_is_explained(tablet):
    put_on(tablet, moment("first_contact", lambda match: match.state.phase == "answer", drawn=True))
    tablet.tap("lift")
    tablet.tap("trait")
    assert tablet.page.evaluate(TOUCH_THE_PAD)
    for element in ("html", "body"):
        assert (
            tablet.page.eval_on_selector(element, "each => getComputedStyle(each).overscrollBehaviorY")
            == "none"
        )
    tablet.wait(1000)
    tablet.tap("menu")
    tablet.tap("settings")
    tablet.tap("spectate")
    assert tablet.screen == "blocked"


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16"])
def test_a_file_of_words_is_decoded_in_the_browser(tablet, encoding):
    words = [
        "выдра",
        "цапля",
        "крот",
        "тритон",
        "хорь",
        "зяблик",
        "заяц",
        "мышь",
        "жаба",
        "рысь",
        "лось",
        "сыч",
    ]
    tablet.tap("words")
    sheet = "Слово;Очки\r\n" + "".join(f"{word};10\r\n" for word in words)
    tablet.page.set_input_files(
        "input[type=file]", {"name": "a.csv", "mimeType": "text/csv", "buffer": sheet.encode(encoding)}
    )
    tablet.page.wait_for_selector("button.word-cell")
    assert tablet.page.locator("button.word-cell.chosen bdi").all_inner_texts() == words
    tablet.tap("keep-list")
