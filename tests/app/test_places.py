"""Screens are types: a form lasts as long as its place, and drawing changes nothing."""

from random import Random

import pytest

from app.monkey import step
from signaltable import games
from signaltable.core.match import Match
from tools.headless import FakeStorage, HeadlessApp


def parts(value):
    """A value and all that it holds."""
    yield value
    if isinstance(value, tuple):
        for item in value:
            yield from parts(item)
    elif hasattr(value, "__dataclass_fields__"):
        for name in value.__dataclass_fields__:
            yield from parts(getattr(value, name))


@pytest.mark.parametrize("game", games.playable())
def test_a_model_is_frozen_holds_no_state_and_writes_nothing(game):
    app, rng = HeadlessApp().start(game), Random(1)
    secret = (Match, type(app.match.state))
    for _ in range(300):
        step(app, rng, app.controls())
        stored = dict(app.storage.texts)
        model = app.shell.page_model()
        assert [part for part in parts(model) if isinstance(part, (*secret, list, dict, set))] == []
        hash(model)
        assert app.storage.texts == stored


@pytest.mark.parametrize("screen", ["archive", "words", "files", "settings"])
def test_drawing_damaged_data_writes_nothing(screen):
    texts = {f"signaltable.{key}": "{oops" for key in ("result.1", "resets", "words", "evening", "settings")}
    app = HeadlessApp(FakeStorage(texts))
    stored = dict(app.storage.texts)
    app.tap("menu" if screen == "settings" else screen)
    assert (app.screen, app.storage.texts) == (screen, stored)


def test_a_form_outlasts_a_screen_opened_over_it_but_not_being_left():
    app = HeadlessApp()
    app.tap("words")
    app.tap("list-text", content="half a list")
    app.tap("rules")
    app.tap("back")
    assert "half a list" in app.html
    app.tap("back")
    app.tap("agree")
    app.tap("words")
    assert "half a list" not in app.html
