"""A seeded monkey on the table and the screens, without a browser, where it is a hundred times quicker."""

import json
from random import Random

import pytest

from signaltable import games
from signaltable.core import codec
from signaltable.table import stage
from signaltable.ui.spectator import spectator_page
from table.bench import Bench
from table.monkey import step


def monkey(seed, steps):
    bench, rng, screens = Bench(seed=seed), Random(seed), set()
    bench.start(games.NAMES[seed % len(games.NAMES)])
    for _ in range(steps):
        step(bench, rng)
        screens.add(bench.screen)
        if bench.table.sitting and rng.random() < 0.1:
            public = bench.table.stage(public=True)
            assert stage.unpack(json.loads(codec.dumps(stage.pack(public)))) == public
            assert "data-action" not in spectator_page(public, "ru").html
    return screens


@pytest.mark.parametrize("seed", range(4))
def test_a_monkey_breaks_nothing(seed):
    assert {"home", "setup", "table", "rules", "menu"} <= monkey(seed, 1000)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(4, 24))
def test_many_monkeys_break_nothing(seed):
    assert "final" in monkey(seed, 5000)
