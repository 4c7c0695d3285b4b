"""Whatever happened to what was stored, it loads or is refused, and nothing crashes."""

from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.mutations import mutated
from signaltable import games
from signaltable.storage import export_file, saves
from signaltable.storage.documents import Unreadable
from tools.headless import FakeStorage, HeadlessApp

steady = settings(deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))


@cache
def played(game):
    app = HeadlessApp().start(game).play()
    app.tap("rematch")
    app.play(9).settle()
    app.send("lift")
    app.send(*app.controls()[8])
    return app


@pytest.mark.parametrize("game", games.NAMES)
@settings(steady, max_examples=400)
@given(data=st.data())
def test_a_mutated_save_loads_or_is_refused(game, data):
    text = data.draw(mutated(played(game).storage.texts[f"signaltable.save.{game}"]))
    try:
        save = saves.read(text)
    except saves.Broken as broken:
        save = broken.salvage
    except Unreadable:
        return
    assert saves.read(save.text).match == save.match


@pytest.mark.parametrize("game", games.NAMES)
@settings(steady, max_examples=150)
@given(data=st.data())
def test_the_app_starts_and_plays_on_with_any_key_mutated(game, data):
    texts = dict(played(game).storage.texts)
    key = data.draw(st.sampled_from([key for key, text in sorted(texts.items()) if text.startswith("{")]))
    texts[key] = data.draw(mutated(texts[key]))
    app = HeadlessApp(FakeStorage(texts))
    for tap in (("lift",), ("home",), ("archive",), ("setup", game), ("files",), ("resume-game", game)):
        app.settle()
        app.send(*tap)
        assert app.screen
    if app.shell.context.match:
        assert app.play(3).screen


@pytest.mark.parametrize("game", games.NAMES)
@settings(steady, max_examples=80)
@given(data=st.data())
def test_a_mutated_file_is_merged_or_refused(game, data):
    app = HeadlessApp()
    app.tap("files")
    app.tap("import", content=data.draw(mutated(export_file.export(played(game).stores))).encode())
    assert app.screen in ("files", "refused")
    app.send("setup", game)
    assert app.screen == "setup"
