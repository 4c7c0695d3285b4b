"""Whatever happened to what was stored, it loads or is refused, and the rest is kept."""

from functools import cache

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from app.mutations import mutated
from app.tablets import export, go
from signaltable import games
from signaltable.storage import documents, saves
from signaltable.storage.documents import Unreadable
from tools.headless import FakeStorage, HeadlessApp

steady = settings(deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))


@cache
def played(game):
    app = HeadlessApp().start(game).play()
    app.tap("rematch")
    app.play(9).settle()
    app.send("lift")
    app.send(*app.controls()[:9][-1])
    return app


@cache
def exported(game):
    return export(HeadlessApp(FakeStorage(played(game).storage.texts)))


@pytest.mark.parametrize("game", games.playable())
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


def contents(app, game):
    """What the app has read, by the key that it is stored under."""
    stores = app.stores
    past = {f"result.{result.id}": result for result in stores.past.results}
    past |= {f"replay.{ending}": stores.past.replay_text(ending) for ending in stores.past.with_replay}
    kept = {"settings": stores.settings, "evening": stores.evening, "seen": stores.seen}
    return past | kept | {f"save.{game}": saves.try_read(stores.running.text(game) or "")}


@cache
def undamaged(game):
    return contents(played(game), game)


@cache
def with_its_own_game(game):
    app = HeadlessApp(seed=2).start(game).play(3)
    own = app.match
    app.tap("home")
    return app.storage.texts, own


def is_newer(text):
    try:
        documents.parse(text)
    except Unreadable as error:
        return error.cause == "newer"
    return False


@pytest.mark.parametrize("game", games.playable())
@settings(steady, max_examples=150)
@given(data=st.data())
def test_damage_to_one_key_costs_nothing_else_and_its_text_is_kept(game, data):
    source = played(game)
    texts = dict(source.storage.texts)
    key = data.draw(st.sampled_from([key for key, text in sorted(texts.items()) if text.startswith("{")]))
    damaged = texts[key] = data.draw(mutated(texts[key]))
    assume(not is_newer(damaged))
    key = key.removeprefix("signaltable.")
    app = HeadlessApp(FakeStorage(texts))

    before, after = undamaged(game), contents(app, game)
    for other in before.keys() - {key}:
        if not (key == f"save.{game}" and other in ("seen", "evening")):  # it may deal again, or end
            assert after[other] == before[other]
    if key == f"save.{game}" and saves.try_read(damaged) is None:
        assert damaged in app.storage.texts.values()
    elif key != f"save.{game}":
        assert app.match.log == source.match.log
        assert app.match == source.match or key == "evening"  # a match takes its names from the party

    for tap, screen in (
        (("home",), "home"),
        (("archive",), "archive"),
        (("setup", game), "setup"),
        (("files",), "files"),
    ):
        app.settle()
        app.send(*tap)
        assert app.screen == screen
    app.send("resume-game", game)
    if app.in_match and not app.match.over:
        moves = len(app.match.log)
        assert len(app.play(3).match.log) > moves
        assert saves.read(app.stores.running.text(game)).match == app.match


@pytest.mark.parametrize("game", games.playable())
@settings(steady, max_examples=80)
@given(data=st.data())
def test_a_mutated_file_is_merged_or_refused_and_the_tablets_own_game_stays(game, data):
    texts, own = with_its_own_game(game)
    app = go(HeadlessApp(FakeStorage(texts), seed=2), "files")
    names = [person.name for person in app.party.people]
    stored = dict(app.storage.texts)
    app.tap("import", content=data.draw(mutated(exported(game))).encode())
    if app.screen == "who-is-who":
        app.tap("agree")
    assert app.screen == "files" or (app.screen, app.storage.texts) == ("refused", stored)
    assert [person.name for person in app.party.people][: len(names)] == names
    app.send("setup", game)
    assert app.screen == "setup"
    app.send("resume-game", game)
    assert app.match == own
