"""The next page is worked out between taps."""

import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from app.monkey import step
from signaltable.shell import ahead
from signaltable.storage.past_games import RESULTS_AT_A_TIME
from tools.headless import HeadlessApp, with_setup
from tools.project import ROOT


def next_models(app):
    return list(filter(None, ahead.next_models(app.shell.place, app.shell.context)))


@pytest.mark.parametrize("game", with_setup())
def test_looking_ahead_changes_nothing_that_is_shown_stored_or_dealt(game):
    looking, plain = (HeadlessApp().start(game) for _ in range(2))
    rngs = Random(1), Random(1)
    for _ in range(150):
        next_models(looking)
        for app, rng in zip((looking, plain), rngs, strict=True):
            step(app, rng, app.controls())
        assert (looking.html, looking.storage.texts) == (plain.html, plain.storage.texts)


@pytest.mark.parametrize("game", with_setup())
def test_the_page_behind_the_curtain_is_foreseen_exactly(game):
    app, lifted = HeadlessApp().start(game), 0
    for _ in range(30):
        app.settle()
        if "lift" in dict(app.controls()):
            foreseen = next_models(app)
            app.wait(3000)
            app.tap("lift")
            assert foreseen == [app.shell.page_model().content]
            lifted += 1
        app.play(1)
    assert lifted > 5


def test_the_home_screen_imports_no_game_and_no_other_screen():
    script = """
import sys
sys.path.insert(0, "py")
from signaltable.shell.models import HomeModel, PageModel
from signaltable.shell.shell import Shell
from signaltable.ui.render import render
render(PageModel(HomeModel(), "", None), "en")
print(*sys.modules)
"""
    imported = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert [name for name in imported if name.startswith(("signaltable.games.", "signaltable.room"))] == []
    screens = {name.rpartition(".")[2] for name in imported if name.startswith("signaltable.ui.shell.")}
    assert screens == {"home", "late"}


@pytest.fixture
def many_results():
    """An app that has just started on Home, and the wins that Home showed before."""
    app = HeadlessApp().start("pulse_trail").play()
    app.tap("home")
    (result,) = app.stores.past.results
    for number in range(3 * RESULTS_AT_A_TIME):
        app.stores.past.add(replace(result, id=f"{number}-0"))
    wins, results = app.shell.page_model().content.wins, app.stores.past.results
    assert wins[0][1] == len(results)
    app.kill()
    return app, wins, results


def test_home_opens_without_reading_thousands_of_results_and_gets_its_wins_in_a_few_ticks(many_results):
    app, wins, results = many_results
    before = app.shell.fingerprint()
    assert (app.shell.page_model().content.wins, next_models(app), app.shell.needs_ticks) == ((), [], True)
    app.wait(3)
    assert (app.shell.fingerprint() != before, app.shell.needs_ticks) == (True, False)
    assert (app.shell.page_model().content.wins, app.stores.past.results) == (wins, results)


def test_a_tap_that_comes_while_results_are_being_read_gets_all_of_them(many_results):
    app, wins, results = many_results
    app.wait(1)
    app.send("setup", "pulse_trail")
    assert app.stores.past.results == results
    app.send("back")
    assert app.shell.page_model().content.wins == wins


def test_a_tap_in_a_match_writes_its_clocks_and_drafts_at_most_once(monkeypatch):
    app, written = HeadlessApp().start("pulse_trail"), []
    write = app.storage.set
    monkeypatch.setattr(app.storage, "set", lambda key, text: (written.append(key), write(key, text)))
    for action in ("lift", "packet", "confirm"):
        app.settle()
        written.clear()
        app.tap(action)
        assert written.count("signaltable.desk.pulse_trail") == 1
