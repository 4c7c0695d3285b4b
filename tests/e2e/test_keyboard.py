"""Whole games by Tab, Enter and Space, with the focus always in sight and no secret spoken in public.

They run with an iPad's `navigator`, which saves playing each game again for that.
"""

import pytest

from e2e import contact_player, pulse_player
from e2e.keyboard import Keyboard
from e2e.tablet import IPAD
from signaltable import deck


@pytest.fixture
def keys(browser, site):
    keyboard = Keyboard.new(browser, site, has_touch=False)
    keyboard.page.add_init_script(IPAD)
    yield keyboard.open()
    faults = keyboard.focus_faults
    keyboard.close()
    assert keyboard.errors == []
    assert faults == []


def said_on(keys, screen):
    """Return what the live region announced on this screen since the last call."""
    heard, keys.heard = keys.heard, []
    return [text for shown, _seat, text in heard if shown == screen]


def test_pulse_trail_by_keyboard(keys):
    keys.set_up(pulse_player.GAME)
    keys.type("rename", 0, "Ann")
    keys.tap("start")
    announced = set()
    while keys.screen != "final":
        pulse_player.play_turn(keys)
        match = keys.match(pulse_player.GAME)
        for text in said_on(keys, "table")[-1:]:
            # The table announces only who is next: no card, no count, no "solved".
            assert not any(deck.card_name(card, "en") in text.split() for card in match.state.round.panel)
            assert not any(character.isdigit() for character in text)
            assert "solved" not in text
            if match.turn.actor is not None:
                name = match.state.players[match.turn.actor].name
                assert text.startswith(f"{name}. ")
                announced.add(name)
    assert announced == {"Ann", "Owl", "Panda", "Frog"}
    assert keys.report(pulse_player.GAME)["winners"]
    assert "Ann" in keys.page.text_content("#announcer")
    keys.tap("home")
    lose_controls_on_a_phone(keys)  # here, to avoid starting the app again


@pytest.mark.parametrize("player_count", [2, pytest.param(3, marks=pytest.mark.long)])
def test_first_contact_by_keyboard(keys, player_count):
    contact_player.start(keys, player_count)
    announced = set()
    while keys.screen != "final":
        contact_player.play_turn(keys)
        state = keys.match(contact_player.GAME).state
        for text in said_on(keys, "table")[-1:]:
            words = set(text.replace(",", " ").replace(".", " ").split())
            assert not words & {deck.trait_name(trait, "en") for trait in state.deal.language}
            if state.phase in ("vote", "open"):  # neither a need nor a vote that has been cast
                assert not words & {deck.card_name(card, "en") for card in state.deal.field}
            if state.actor is not None:
                assert f"{state.players[state.actor].name}. " in text
                announced.add(state.phase)
    assert announced >= {"question", "answer", "message", "vote"}
    assert keys.report(contact_player.GAME)["earthling_winners"]
    assert state.players[0].name in keys.page.text_content("#announcer")


def lose_controls_on_a_phone(keys):
    """Check that the focus is kept when its control is removed, and is never under the sticky Start bar."""
    keys.page.set_viewport_size({"width": 390, "height": 844})
    keys.set_up(pulse_player.GAME, 12)  # the last tap disables its own button
    for action, arg in (("person", 11), ("remove", 11), ("avatar", 0), ("quicken", None), ("rules", None)):
        keys.tap(action, arg)
    for page in (1, 0):
        keys.tap("page", f"pulse_trail:{page}")
    keys.tap("back")
    keys.tap("start")
    while keys.match(pulse_player.GAME).state.phase != "attempt":
        pulse_player.play_turn(keys)
    for action in ("lift", "card", "slot", "cover"):
        keys.tap(action)
    assert keys.focus_faults == []

    keys.page.evaluate("document.activeElement.blur(); checkFocus()")
    assert keys.page.evaluate("focusFaults.pop()").startswith("lost")
