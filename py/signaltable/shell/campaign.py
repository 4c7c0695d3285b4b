"""A campaign's map: which chapters are open, and starting one."""

from collections.abc import Mapping, Sequence
from typing import Any

from signaltable import games
from signaltable.core.turns import Tap
from signaltable.shell import new_match
from signaltable.shell.context import Context
from signaltable.shell.models import CampaignModel
from signaltable.shell.navigation import Navigation, Stay
from signaltable.shell.places import CampaignMap
from signaltable.shell.questions import StartOver
from signaltable.storage.evening import read_options
from signaltable.storage.results import Result, all_records


def open_chapters(game: str, results: Sequence[Result], context: Context) -> Mapping[str, Any]:
    """The options of each, by its name. A game with no campaign has none."""
    campaign = games.load(game).campaign
    return campaign.open_chapters(all_records(game, results), context.device.today()) if campaign else {}


def _game(place: CampaignMap, context: Context) -> str:
    """One that is not open yet gives way to the campaign whose map it is on."""
    is_open = open_chapters(place.game, context.stores.past.results, context)
    return place.game if is_open else games.offering(place.game)


def model(place: CampaignMap, context: Context) -> CampaignModel:
    game, results = _game(place, context), context.stores.past.results
    chapters, header = open_chapters(game, results, context), context.stores.running.waiting().get(game)
    saved = read_options(games.load(game), header.options) if header else None
    waiting = next((name for name, options in chapters.items() if options == saved), "")
    chosen = next(name for name in (place.chosen, waiting, *reversed([*chapters])) if name in chapters)
    return CampaignModel(
        game, all_records(game, results), tuple(chapters), chosen, waiting, context.device.today()
    )


def handle(place: CampaignMap, tap: Tap, context: Context) -> Navigation | None:
    """Any tap but Start chooses the chapter that its `arg` names."""
    game = _game(place, context)
    chapters = open_chapters(game, context.stores.past.results, context)
    if tap.action != "start":
        return Stay(CampaignMap(game, tap.arg)) if tap.arg in chapters else None
    setup = new_match.chapter_setup(game, chapters[model(place, context).chosen], context)
    return new_match.start(StartOver(game, alone=setup), context)
