"""Open table behind the `Game` interface."""

from dataclasses import replace
from random import Random

from signaltable.core.actions import Action
from signaltable.core.game import Bots, Flag, Game, Phones, Practice
from signaltable.core.outcome import Rounds
from signaltable.core.players import Players
from signaltable.core.turns import Turn, Viewpoint
from signaltable.core.units import Milliseconds
from signaltable.games.pulse_trail.game import PulseTrail
from signaltable.games.pulse_trail.open_table import (
    changes,
    dealing,
    draft,
    host,
    options,
    rules,
    turns,
    view,
)
from signaltable.games.pulse_trail.open_table.actions import ACTIONS, DealRound
from signaltable.games.pulse_trail.open_table.bots import bot_move
from signaltable.games.pulse_trail.open_table.draft import TableDraft
from signaltable.games.pulse_trail.open_table.lessons import lessons
from signaltable.games.pulse_trail.open_table.options import PLAYER_COUNTS, SMALLEST_TEAM, Options
from signaltable.games.pulse_trail.open_table.random_play import random_move
from signaltable.games.pulse_trail.open_table.report import report
from signaltable.games.pulse_trail.open_table.state import State
from signaltable.games.pulse_trail.open_table.view import View


def _view_from(state: State, viewpoint: Viewpoint, _turn: Turn, _phones: frozenset[int]) -> View:
    return view.view(state, viewpoint.seat)


def _form(form: str, players: int) -> dict[str, object]:
    if form not in ("together", "teams"):
        raise ValueError(f"--open-table must be together or teams, not {form!r}")
    if form == "teams" and players < 2 * SMALLEST_TEAM:
        raise ValueError(f"two teams take at least {2 * SMALLEST_TEAM} players, not {players}")
    return {"form": form, "facts_only": True}


def _opinions(_value: str, players: int) -> dict[str, bool]:
    if players < 2:
        raise ValueError(f"opinions take at least 2 players, not {players}")
    return {"facts_only": False}


def _careful_move(state: State, rng: Random) -> Action:
    from signaltable.games.pulse_trail.open_table.careful_play import careful_move

    return careful_move(state, rng)


class OpenTable(Game[Options, State, View, TableDraft]):
    name = "open_table"
    player_counts = PLAYER_COUNTS
    levels = PulseTrail.levels
    options_type = Options
    view_type = View
    draft_type = TableDraft
    actions = ACTIONS
    fewest_words = PulseTrail.fewest_words
    has_clocks = True
    takes_newcomers = True

    bots = Bots(bot_move, Milliseconds(1200))
    phones = Phones(_view_from, rules.may_send, stand_in=turns.stand_in)
    practice = Practice(lessons)
    flags = (
        Flag("--open-table", "the variant", _form, "{together,teams}"),
        Flag(
            "--opinions", "Open table with opinions, between simulated people", _opinions, "", _careful_move
        ),
    )

    fit = staticmethod(options.fit)
    choose = staticmethod(options.choose)
    seconds = staticmethod(options.seconds)
    start = staticmethod(rules.start)
    apply = staticmethod(rules.apply)
    outcome = staticmethod(rules.outcome)
    chance = staticmethod(dealing.chance)
    host_steps = staticmethod(host.steps)
    changes = staticmethod(changes.changes)
    on_lift = staticmethod(turns.on_lift)
    turns = staticmethod(turns.turns)
    view = staticmethod(view.view)
    clean_draft = staticmethod(draft.clean_draft)
    on_timeout = staticmethod(draft.on_timeout)
    tap = staticmethod(draft.tap)
    report = staticmethod(report)
    random_move = staticmethod(random_move)

    def cards(self, action: Action) -> tuple[str, ...]:
        return action.panel + action.hand if isinstance(action, DealRound) else ()

    def players(self, state: State) -> Players:
        return state.players

    def keep_sides(self, options: Options, state: State) -> Options:
        teams = tuple(tuple(state.players[seat].key for seat in team) for team in state.teams)
        return replace(options, teams=teams) if len(teams) > 1 else options

    def rounds(self, state: State) -> Rounds:
        table = self.view(state, None)
        return Rounds(table.rounds, table.round, len(table.past))


GAME = OpenTable()
