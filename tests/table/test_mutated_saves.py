"""Whatever happened to what was stored, it loads or is refused, and nothing crashes."""

from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from signaltable import games
from signaltable.table import bundle, saves
from signaltable.table.documents import Unreadable
from table.bench import Bench, Storage
from table.mutations import mutated

steady = settings(deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))


@cache
def played(game):
    bench = Bench().start(game).play()
    bench.tap("rematch")
    bench.play(9).settle()
    bench.send("lift")
    bench.send(*bench.controls()[8])
    return bench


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
    bench = Bench(Storage(texts))
    for tap in (("lift",), ("home",), ("archive",), ("setup", game), ("files",), ("resume-game", game)):
        bench.settle()
        bench.send(*tap)
        assert bench.screen
    if bench.table.sitting:
        assert bench.play(3).screen


@pytest.mark.parametrize("game", games.NAMES)
@settings(steady, max_examples=80)
@given(data=st.data())
def test_a_mutated_file_is_merged_or_refused(game, data):
    bench = Bench()
    bench.tap("files")
    bench.tap("import", content=data.draw(mutated(bundle.export(played(game).table.memory))).encode())
    assert bench.screen in ("files", "refused")
    bench.send("setup", game)
    assert bench.screen == "setup"
