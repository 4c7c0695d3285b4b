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
from signaltable.storage.evening import read_options
from signaltable.storage.results import Result, all_records


def open_chapters(game: str, results: Sequence[Result], context: Context) -> Mapping[str, Any]:
    """The options of each, by its name. A game with no campaign has none."""
    campaign = games.load(game).campaign
    return campaign.open_chapters(all_records(game, results), context.device.today()) if campaign else {}


def model(place: CampaignMap, context: Context) -> CampaignModel:
    game, results = place.game, context.stores.past.results
    chapters, header = open_chapters(game, results, context), context.stores.running.waiting().get(game)
    saved = read_options(games.load(game), header.options) if header else None
    waiting = next((name for name, options in chapters.items() if options == saved), "")
    chosen = next(name for name in (place.chosen, waiting, *reversed([*chapters])) if name in chapters)
    return CampaignModel(game, all_records(game, results), tuple(chapters), chosen, waiting)


def handle(place: CampaignMap, tap: Tap, context: Context) -> Navigation | None:
    """Any tap but Start chooses the chapter that its `arg` names."""
    chapters = open_chapters(place.game, context.stores.past.results, context)
    if tap.action != "start":
        return Stay(CampaignMap(place.game, tap.arg)) if tap.arg in chapters else None
    person, _ = new_match.person_and_bots(context)
    return new_match.start_alone(place.game, (person,), chapters[model(place, context).chosen], context)
