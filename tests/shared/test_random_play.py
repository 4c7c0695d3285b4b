"""What every game must do, whatever is played."""

from random import Random

import pytest

from signaltable import deck, games
from signaltable.core import codec
from signaltable.core.actions import ComeBack, DealAgain, EndEarly, HandToBot, Leave, Refusal
from signaltable.core.card_pool import CardPool
from signaltable.core.players import Strength
from signaltable.simulate import new_match
from signaltable.storage import saves
from signaltable.storage.saves import Save, SaveHeader
from tools.headless import with_setup

LONGEST = 3000


def host_action(match, rng):
    key, seat = match.turn.key, rng.randrange(len(match.players))
    kinds = [
        Leave(key, seat),
        ComeBack(key, seat),
        HandToBot(key, seat, Strength.SKILLED),
        DealAgain(key),
        EndEarly(key),
    ]
    return rng.choices(kinds, [4, 8, 2, 2, 1])[0]


def seat_count(game, seed):
    """The largest party first, with and without the host's actions, and then the smallest ones."""
    return game.player_counts[-1 if seed < 2 else seed - 2]


@pytest.mark.parametrize(
    ("name", "seed", "options"),
    [
        *((name, seed, {}) for name in with_setup() for seed in range(6)),
        *(
            ("missions", seed, {"mission": mission})
            for seed, mission in enumerate((9, 12, 1, 5, 6, 8, 4, 11))
        ),
        ("daily", 0, {"day": "2027-03-01"}),
        *(("first_contact", seed, {"expedition": True}) for seed in (1, 3, 4, 5)),
        *(("open_table", seed, {"form": "teams"}) for seed in (0, 1, 5)),
        *(("open_table", seed, {"facts_only": True}) for seed in (0, 1, 3)),
    ],
)
def test_random_play_ends_and_refusals_repeats_and_saves_change_nothing(name, seed, options):
    game, rng, pool = games.load(name), Random(seed), CardPool(deck.card_ids())
    level = {"level": game.levels[seed % len(game.levels)]} if game.levels else {}
    match = new_match(game, seat_count(game, seed), **level, **options)
    save = Save.of(SaveHeader(name, "test", "2026-12-25", match.players, codec.encode(match.options)), match)
    while match.turn:
        assert len(match.log) < LONGEST
        action = game.chance(match.state, pool, rng)
        if action is None and seed % 2 and rng.random() < 0.05:
            action = host_action(match, rng)
            if isinstance(match.play(action), Refusal):
                action = None
            else:
                *before, action = game.host_steps(match.state, action)
                match = match.replay(before)
        match = match.must_play(action or game.random_move(match.state, rng))

        assert isinstance(match.play(match.log[-1]), Refusal)
        save = save.advanced(match)
        # The state is read back from the text, so this also shows that the refusal above changed nothing.
        # Reading replays the whole log, so a long one is read back only now and then.
        if len(match.log) < 200 or len(match.log) % 25 == 0:
            assert saves.read(save.text).match == match
    assert all(isinstance(match.play(action), Refusal) for action in match.log)
    assert saves.read(save.text).match == match
    assert game.report(match.state)["game"] == games.base(name)
