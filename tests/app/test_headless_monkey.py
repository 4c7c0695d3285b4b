"""A seeded monkey on the headless app, where it is a hundred times quicker."""

import json
import re
from random import Random

import pytest

from app.monkey import pages
from signaltable import games
from signaltable.core import codec
from signaltable.session import snapshot
from signaltable.ui.spectator import spectator_page
from tools.headless import HeadlessApp


def monkey(seed, steps, game=None, *options):
    app, rng, screens = HeadlessApp(seed=seed), Random(seed), set()
    app.start(game or games.main_games()[seed % len(games.main_games())], *options)
    for page in pages(app, rng, steps):
        screens.add(re.search('data-screen="(.*?)"', page.html)[1])
        if app.shell.context.match and rng.random() < 0.1:
            public = app.model(public=True)
            assert (
                snapshot.patched(None, json.loads(codec.dumps(snapshot.changes(None, public, {})))) == public
            )
            assert "data-action" not in spectator_page(public, "ru").html
    return screens


@pytest.mark.parametrize("seed", range(4))
def test_a_monkey_breaks_nothing(seed):
    assert {"home", "setup", "table", "rules", "menu"} <= monkey(seed, 1000)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 12))])
@pytest.mark.parametrize(
    ("clues", "operator"), [("facts-only", "open-operator"), ("opinions", "open-opinions")]
)
def test_a_monkey_breaks_nothing_at_the_open_table(seed, clues, operator):
    assert {operator, "open-attempt", "open-count"} <= monkey(seed, 1500, "open_table", (clues, ""))


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 12))])
def test_a_monkey_breaks_nothing_in_missions(seed):
    assert {"table", "final"} <= monkey(seed, 1000, "missions")


@pytest.mark.long
@pytest.mark.parametrize("seed", range(4, 24))
def test_many_monkeys_break_nothing(seed):
    assert "final" in monkey(seed, 5000)
