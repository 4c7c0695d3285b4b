"""Whatever is typed as a name stays text, from the set-up to the archive."""

import pytest

from e2e.matches import ONE_GAME_IN_CI, end_early, play_turn

NAMES = (
    "<img src=x onerror=a(1)>",
    "{0} %s {name} $&",
    '"O\'Neil" &amp; \\',
    "👩‍👩‍👧 🦊",
    "שלום, עולם!",
    "W" * 24,
)

STRAYS = """() => ({
  elements: document.querySelectorAll("#app :is(img, script, [onerror]), #announcer *").length,
  sideways: document.documentElement.scrollWidth - document.documentElement.clientWidth,
})"""


@pytest.mark.parametrize("game", ONE_GAME_IN_CI)
def test_odd_names_are_shown_as_typed_run_nothing_and_push_nothing_sideways(tablet, game):
    tablet.page.set_viewport_size({"width": 390, "height": 844})
    tap, shown = tablet.tap, set()

    def tap_and_look(action, arg=None):
        tap(action, arg)
        assert tablet.page.evaluate(STRAYS) == {"elements": 0, "sideways": 0}, tablet.screen
        text = tablet.page.text_content("main")
        shown.update(name for name in NAMES if name in text)

    tablet.tap = tap_and_look
    tablet.set_up(game, len(NAMES))
    tablet.type("rename", 0, "<img src=x onerror=alert(1)>")
    tablet.tap("person", 0)
    assert tablet.page.input_value("#rename-0") == "<img src=x onerror=alert(1)>"
    assert "24" in tablet.page.inner_text("#rename-0-fault")
    for place, name in enumerate(NAMES):
        tablet.type("rename", place, name)
    tablet.tap("start")
    assert tuple(player.name for player in tablet.match(game).players) == NAMES
    for _ in range(14):
        play_turn(tablet, game)
    assert shown == set(NAMES)

    tablet.tap("menu")
    for seat, name in enumerate(NAMES):
        tablet.tap("ask", f"leave:{seat}")
        assert name in tablet.text
        tablet.tap("back")
    tablet.tap("back")
    end_early(tablet, game)
    for action in ("home", "archive", "watch"):
        tablet.tap(action)
    assert tuple(tablet.page.locator("#viewpoint option").all_text_contents()[1:]) == NAMES


def test_typing_replaces_a_default_name_but_adds_to_a_chosen_one(tablet):
    tablet.set_up("pulse_trail")
    for keys, name in (("Mary", "Mary"), (" Ann", "Mary Ann")):
        tablet.touch("rename", 0)
        tablet.page.keyboard.type(keys)
        tablet.page.keyboard.press("Enter")
        assert tablet.page.input_value("#rename-0") == name
