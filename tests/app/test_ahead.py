"""The next page is worked out between taps."""

import subprocess
import sys
from random import Random

import pytest

from app.monkey import step
from signaltable.shell import ahead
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
            step(app, rng)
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
