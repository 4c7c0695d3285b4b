"""Missions behind the `Game` interface."""

from random import Random
from typing import TypeVar

from signaltable.core.actions import Action, Refusal
from signaltable.core.card_pool import CardPool
from signaltable.core.game import Bots, Campaign, Flag, Game
from signaltable.core.players import Players
from signaltable.core.units import Milliseconds
from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.missions import rules, taps
from signaltable.games.first_contact.missions.actions import (
    ACTIONS,
    DealMission,
    DealNextField,
    DealRequests,
    Options,
)
from signaltable.games.first_contact.missions.bots import bot_move, random_move
from signaltable.games.first_contact.missions.campaign import NAME, open_missions
from signaltable.games.first_contact.missions.dealing import deal, deal_field
from signaltable.games.first_contact.missions.report import report
from signaltable.games.first_contact.missions.state import State
from signaltable.games.first_contact.missions.terms import MISSIONS, NUMBERS
from signaltable.games.first_contact.missions.view import View, view

AnyOptions = TypeVar("AnyOptions")


def _mission(number: str, _players: int) -> dict[str, int]:
    if number not in map(str, NUMBERS):
        raise ValueError(f"--mission must be from 1 to {NUMBERS[-1]}, not {number}")
    return {"mission": int(number)}


class AnyMission(Game[AnyOptions, State, View, Draft]):
    """What the twelve and a day's signal share."""

    player_counts = range(1, 8)  # that it suits; a larger party shares the seat too
    view_type = View
    draft_type = Draft
    actions = ACTIONS

    bots = Bots(bot_move, Milliseconds(700))

    apply = staticmethod(rules.apply)
    turns = staticmethod(rules.turns)
    outcome = staticmethod(rules.outcome)
    view = staticmethod(view)
    clean_draft = staticmethod(taps.clean_draft)
    tap = staticmethod(taps.tap)
    report = staticmethod(report)
    random_move = staticmethod(random_move)

    def chance(self, state: State, pool: CardPool, rng: Random) -> Action | None:
        if state.contact.phase != "deal":
            return None
        return deal_field(state, pool, rng) if state.grades else deal(state, pool, rng)

    def cards(self, action: Action) -> tuple[str, ...]:
        return action.deal.field if isinstance(action, DealMission | DealNextField | DealRequests) else ()

    def players(self, state: State) -> Players:
        return state.contact.players

    def changes(self, before: State, after: State) -> tuple[str, ...]:
        return ("given_up",) if after.contact.ended_early else ()


class Missions(AnyMission[Options]):
    name = NAME
    options_type = Options
    campaign = Campaign(open_missions)
    flags = (Flag("--mission", f"a mission, from 1 to {NUMBERS[-1]}", _mission, "N"),)

    def seat(self, options: Options, people: Players) -> Players:
        return rules.seat(MISSIONS[options.mission - 1], people)

    def start(self, players: Players, options: Options) -> State | Refusal[str]:
        if options.mission not in NUMBERS:
            return Refusal("bad_options")
        return rules.start(players, MISSIONS[options.mission - 1], mission=options.mission)


GAME = Missions()
