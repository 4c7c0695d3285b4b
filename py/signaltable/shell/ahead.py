"""The pages that the next tap is likely to bring.

The browser draws them to text between taps, and the tap then only has to show one.
"""

from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec

from signaltable import deck, games
from signaltable.shell import late, screens
from signaltable.shell.context import Context
from signaltable.shell.models import Model
from signaltable.shell.places import CampaignMap, Home, Place, Playing, Setup

# In the order of their layers, so that each import is a short step.
_FOR_A_GAME = (
    "games.{}.state", "games.{}.rules", "games.{}.game", "shell.setup", "ui.shell.setup",
    "ui.{}.guide", "session.runner", "shell.playing", "ui.match", "ui.{}.table", "ui.{}.screens",
)  # fmt: skip


def next_models(place: Place, context: Context) -> Iterator[Model | None]:
    """None marks a step that has no page."""
    match place:
        case Home() if not context.stores.past.is_slow_to_read:
            for game in games.main_games():
                yield from _imports(game)
                for way in games.ways_to_play(game):
                    games.load(way)
                    yield None
                yield screens.model(Setup(game), context)
            deck.card_ids()  # reads the deck's file
        case Setup(game) | CampaignMap(game):
            yield from _imports(games.base(game))
            for way in games.ways_to_play(game):
                import_module(f"signaltable.ui.{games.package(way)}.screens")
                yield None
        case Playing(open_match) if viewpoint := open_match.tablet.next_viewpoint:
            yield late.playing.model(place, context, viewpoint)


def _imports(game: str) -> Iterator[None]:
    for module in _FOR_A_GAME:
        if find_spec(name := f"signaltable.{module.format(game)}"):  # a small game has fewer files
            import_module(name)
            yield
