"""First Contact behind the `Game` interface."""

from random import Random

from signaltable.core.actions import Action
from signaltable.core.card_pool import CardPool
from signaltable.core.game import Bots, Flag, Game, Phones, Practice
from signaltable.core.players import Players
from signaltable.core.units import Milliseconds
from signaltable.games.first_contact import (
    build_view,
    changes,
    draft,
    host,
    options,
    result,
    rules,
    taps,
    turns,
)
from signaltable.games.first_contact.actions import ACTIONS, Deal, DealField
from signaltable.games.first_contact.bots import bot_move
from signaltable.games.first_contact.dealing import deal, deal_field
from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.lessons import lessons
from signaltable.games.first_contact.options import LEVELS, PLAYER_COUNTS, Options
from signaltable.games.first_contact.random_play import random_move
from signaltable.games.first_contact.report import report
from signaltable.games.first_contact.state import CELLS, State
from signaltable.games.first_contact.view import View


class FirstContact(Game[Options, State, View, Draft]):
    name = "first_contact"
    player_counts = PLAYER_COUNTS
    levels = LEVELS
    options_type = Options
    view_type = View
    draft_type = Draft
    actions = ACTIONS
    fewest_words = CELLS
    flags = (
        Flag("--expedition", "three fields, one language", lambda _value, _players: {"expedition": True}),
    )

    bots = Bots(bot_move, Milliseconds(1100), refusal=host.bot_refusal)
    phones = Phones(
        build_view.view_from,
        rules.may_send,
        turns.skip_on_phone,
        host.stand_in,
        turns.unattended,
        turns.cue_key,
    )
    practice = Practice(lessons)

    fit = staticmethod(options.fit)
    choose = staticmethod(options.choose)
    rotate = staticmethod(options.rotate)
    seconds = staticmethod(options.seconds)
    start = staticmethod(rules.start)
    apply = staticmethod(rules.apply)
    host_steps = staticmethod(host.steps)
    guesses = staticmethod(changes.guesses)
    changes = staticmethod(changes.changes)
    on_lift = staticmethod(turns.on_lift)
    turns = staticmethod(turns.turns)
    outcome = staticmethod(result.outcome)
    view = staticmethod(build_view.view)
    clean_draft = staticmethod(draft.clean_draft)
    tap = staticmethod(taps.tap)
    report = staticmethod(report)
    random_move = staticmethod(random_move)

    def chance(self, state: State, pool: CardPool, rng: Random) -> Action | None:
        if state.phase != "deal":
            return None
        return deal_field(state, pool, rng) if state.deal.field else deal(state, pool, rng)

    def cards(self, action: Action) -> tuple[str, ...]:
        return action.field if isinstance(action, Deal | DealField) else ()

    def better_record(self, score: int, other: int, /) -> int:
        """A record is a number of rounds."""
        return min(score, other)

    def players(self, state: State) -> Players:
        return state.players


GAME = FirstContact()
