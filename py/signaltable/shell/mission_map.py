"""The map of missions: which are open, their stars, and starting one."""

from collections.abc import Collection

from signaltable import games
from signaltable.core.turns import Tap
from signaltable.games.first_contact.missions.actions import Options
from signaltable.games.first_contact.missions.terms import NUMBERS
from signaltable.shell import new_match
from signaltable.shell.context import Context
from signaltable.shell.match_setup import MatchSetup
from signaltable.shell.models import MissionMapModel
from signaltable.shell.navigation import Navigation, Stay
from signaltable.shell.places import MissionMap
from signaltable.shell.questions import StartOver
from signaltable.storage.evening import read_options
from signaltable.storage.results import stars


def last_open(won: Collection[int]) -> int:
    """Every mission up to the one after the furthest win is open, even if an earlier win was deleted."""
    return min(max((number for number in won if number in NUMBERS), default=0) + 1, NUMBERS[-1])


def model(place: MissionMap, context: Context) -> MissionMapModel:
    best, header = stars(context.stores.past.results), context.stores.running.waiting().get(games.MISSIONS)
    waiting = read_options(games.load(games.MISSIONS), header.options).mission if header else 0
    furthest = last_open(best)
    chosen = next(each for each in (place.chosen, waiting, furthest) if each in NUMBERS[:furthest])
    return MissionMapModel(tuple(best.get(number, 0) for number in NUMBERS), furthest, chosen, waiting)


def handle(place: MissionMap, tap: Tap, context: Context) -> Navigation | None:
    shown = model(place, context)
    match tap.action:
        case "mission" if number := tap.index(shown.last_open + 1):
            return Stay(MissionMap(number))
        case "start":
            return start(shown.chosen, context, replace_waiting=False)
    return None


def start(mission: int, context: Context, *, replace_waiting: bool) -> Navigation:
    person, _ = new_match.person_and_bots(context)
    setup = MatchSetup(games.load(games.MISSIONS), (person,), Options(mission), 1, "", ())
    question = StartOver(games.MISSIONS, mission=mission)
    return new_match.start_as(setup, question, context, replace_waiting=replace_waiting)
