"""The pages that the next tap is likely to bring.

The browser draws them to text between taps, and the tap then only has to show one.
"""

from collections.abc import Iterator
from importlib import import_module
from random import Random

from signaltable import games
from signaltable.shell import screens
from signaltable.shell.context import Context
from signaltable.shell.models import Model, PlayingModel
from signaltable.shell.places import CampaignMap, Home, Place, Playing, Setup

# In the order of their layers, so that each import is a short step.
_FOR_A_GAME = (
    "deck", "games.{}.state", "games.{}.rules", "games.{}.game", "shell.setup", "ui.shell.setup",
    "ui.{}.guide", "games.{}.dealing", "session.runner", "shell.playing", "ui.match", "ui.{}.table",
    "ui.{}.screens",
)  # fmt: skip


def next_models(place: Place, context: Context) -> Iterator[Model | None]:
    """None marks a step that has no page."""
    match place:
        case Home():
            for game in games.main_games():
                yield from _imports(game)
                for way in games.ways_to_play(game):
                    games.load(way)
                    yield None
                yield screens.model(Setup(game), context)
        case Setup(game) | CampaignMap(game):
            yield from _imports(games.base(game))
            for way in games.ways_to_play(game):
                import_module(f"signaltable.ui.{games.package(way)}.screens")
                yield None
        case Playing(open_match) if viewpoint := open_match.tablet.next_viewpoint:
            from signaltable.shell import playing

            yield playing.model(place, context, viewpoint)


def _imports(game: str) -> Iterator[None]:
    for module in _FOR_A_GAME:
        import_module(f"signaltable.{module.format(game)}")
        yield


def sample_matches(context: Context) -> Iterator[Model | None]:
    """A made-up first table of each game. Drawing one fills the caches that a first Start would wait for."""
    from signaltable import deck
    from signaltable.core.card_pool import CardPool
    from signaltable.core.match import Match
    from signaltable.session.replay import MatchReplay
    from signaltable.shell import new_match

    for name in games.main_games():
        setup = new_match.current_setup(name, context)
        if not setup.obstacle:
            match = Match.must_begin(setup.game, setup.game.seat(setup.options, setup.people), setup.options)
            replay = MatchReplay(match.deal(CardPool(deck.card_ids()), Random(0)))
            yield None
            yield PlayingModel(replay.model(0, None, ""), ignoring_taps=True, hints=True)
