"""Pulse Trail behind the `Game` interface."""

from random import Random

from signaltable.core.actions import Action
from signaltable.core.card_pool import CardPool
from signaltable.core.game import Bots, Game, Phones, Practice
from signaltable.core.outcome import Outcome, Rounds
from signaltable.core.players import Player, Players
from signaltable.core.units import Milliseconds
from signaltable.games.pulse_trail import changes, dealing, draft, host, options, rules, turns, view
from signaltable.games.pulse_trail.actions import ACTIONS, Deal
from signaltable.games.pulse_trail.bots import bot_move
from signaltable.games.pulse_trail.draft import Draft
from signaltable.games.pulse_trail.lessons import lessons
from signaltable.games.pulse_trail.options import LEVELS, PLAYER_COUNTS, Options
from signaltable.games.pulse_trail.random_play import random_move
from signaltable.games.pulse_trail.report import report
from signaltable.games.pulse_trail.state import State
from signaltable.games.pulse_trail.view import View


def _alone(person: Player, bots: Players) -> tuple[Players, Options]:
    return (person, *bots), Options(tempo="relaxed")


class PulseTrail(Game[Options, State, View, Draft]):
    name = "pulse_trail"
    player_counts = PLAYER_COUNTS
    levels = LEVELS
    options_type = Options
    view_type = View
    draft_type = Draft
    actions = ACTIONS
    fewest_words = 12
    has_clocks = True

    bots = Bots(bot_move, Milliseconds(120), _alone)
    phones = Phones(view.view_from, rules.may_send, turns.skip_on_phone, turns.stand_in, turns.unattended)
    practice = Practice(lessons)

    fit = staticmethod(options.fit)
    choose = staticmethod(options.choose)
    seat = staticmethod(options.seat)
    seconds = staticmethod(options.seconds)
    start = staticmethod(rules.start)
    apply = staticmethod(rules.apply)
    host_steps = staticmethod(host.steps)
    guesses = staticmethod(changes.guesses)
    changes = staticmethod(changes.changes)
    on_lift = staticmethod(turns.on_lift)
    turns = staticmethod(turns.turns)
    view = staticmethod(view.view)
    clean_draft = staticmethod(draft.clean_draft)
    tap = staticmethod(draft.tap)
    report = staticmethod(report)
    random_move = staticmethod(random_move)

    def chance(self, state: State, pool: CardPool, rng: Random) -> Action | None:
        return dealing.chance(state, pool, rng) or turns.skip_among_bots(state)

    def cards(self, action: Action) -> tuple[str, ...]:
        return action.panel if isinstance(action, Deal) else ()

    def players(self, state: State) -> Players:
        return state.players

    def outcome(self, state: State) -> Outcome:
        return Outcome(state.totals, state.winners, was_played=bool(state.past))

    def rounds(self, state: State) -> Rounds:
        table = self.view(state, None)
        return Rounds(table.rounds, table.round, len(table.past))


GAME = PulseTrail()
