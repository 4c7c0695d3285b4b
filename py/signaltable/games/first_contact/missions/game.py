"""Missions behind the `Game` interface. Dealing, bots and reports are imported on first use."""

from random import Random

from signaltable.core.actions import Action
from signaltable.core.card_pool import CardPool
from signaltable.core.codec import Json
from signaltable.core.game import Bots, Campaign, Flag, Game
from signaltable.core.players import Players
from signaltable.core.units import Milliseconds
from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.missions import rules, taps
from signaltable.games.first_contact.missions.actions import ACTIONS, DealMission, DealNextField, Options
from signaltable.games.first_contact.missions.bots import bot_move, random_move
from signaltable.games.first_contact.missions.campaign import NAME, open_missions
from signaltable.games.first_contact.missions.dealing import deal, deal_field
from signaltable.games.first_contact.missions.report import report
from signaltable.games.first_contact.missions.state import State
from signaltable.games.first_contact.missions.terms import NUMBERS
from signaltable.games.first_contact.missions.view import View, view


def _mission(number: str, _players: int) -> dict[str, int]:
    if number not in map(str, NUMBERS):
        raise ValueError(f"--mission must be from 1 to {NUMBERS[-1]}, not {number}")
    return {"mission": int(number)}


class Missions(Game[Options, State, View, Draft]):
    name = NAME
    player_counts = rules.PLAYER_COUNTS
    options_type = Options
    view_type = View
    draft_type = Draft
    actions = ACTIONS

    bots = Bots(bot_move, Milliseconds(700))
    campaign = Campaign(open_missions)
    flags = (Flag("--mission", f"a mission, from 1 to {NUMBERS[-1]}", _mission, "N"),)

    seat = staticmethod(rules.seat)
    start = staticmethod(rules.start)
    apply = staticmethod(rules.apply)
    turns = staticmethod(rules.turns)
    outcome = staticmethod(rules.outcome)
    view = staticmethod(view)
    clean_draft = staticmethod(taps.clean_draft)
    tap = staticmethod(taps.tap)

    def chance(self, state: State, pool: CardPool, rng: Random) -> Action | None:
        if state.contact.phase != "deal":
            return None
        return deal_field(state, pool, rng) if state.grades else deal(state, pool, rng)

    def cards(self, action: Action) -> tuple[str, ...]:
        return action.deal.field if isinstance(action, DealMission | DealNextField) else ()

    def players(self, state: State) -> Players:
        return state.contact.players

    def changes(self, before: State, after: State) -> tuple[str, ...]:
        return ("given_up",) if after.contact.ended_early else ()

    def report(self, state: State) -> Json:
        return report(state)

    def random_move(self, state: State, rng: Random) -> Action:
        return random_move(state, rng)


GAME = Missions()
