"""First Contact as the table sees it. What only some matches need is imported when they do."""

from random import Random

from signaltable.core.actions import Action
from signaltable.core.codec import Json
from signaltable.core.game import Game, Lesson
from signaltable.core.players import Player, Players
from signaltable.core.shoe import Shoe
from signaltable.games.first_contact import draft, gate, host, options, result, rules, turns
from signaltable.games.first_contact.actions import ACTIONS, Deal
from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.options import HEADS, LEVELS, Options
from signaltable.games.first_contact.state import CELLS, State
from signaltable.games.first_contact.view import View


class FirstContact(Game[Options, State, View, Draft]):
    name = "first_contact"
    heads = HEADS
    levels = LEVELS
    options_type = Options
    view_type = View
    draft_type = Draft
    actions = ACTIONS
    fewest_words = CELLS
    bot_pause = 1100

    fit = staticmethod(options.fit)
    choose = staticmethod(options.choose)
    rotate = staticmethod(options.rotate)
    seconds = staticmethod(options.seconds)
    bars_bots = staticmethod(host.bars_bots)
    start = staticmethod(rules.start)
    apply = staticmethod(rules.apply)
    turn = staticmethod(turns.turn)
    lifted = staticmethod(turns.lifted)
    winners = staticmethod(result.winners)
    record = staticmethod(result.record)
    view = staticmethod(gate.view)
    tidy = staticmethod(draft.tidy)
    tap = staticmethod(draft.tap)

    def lessons(self, pupil: Player, tutors: Players) -> tuple[Lesson, ...]:
        from signaltable.games.first_contact.lessons import lessons

        return lessons(pupil, tutors[0])

    def chance(self, state: State, shoe: Shoe, rng: Random) -> Action | None:
        if state.stage != "deal":
            return None
        from signaltable.games.first_contact.dealing import deal

        return deal(state, shoe, rng)

    def cards(self, action: Action) -> tuple[str, ...]:
        return action.field if isinstance(action, Deal) else ()

    def players(self, state: State) -> Players:
        return state.players

    def report(self, state: State) -> Json:
        from signaltable.games.first_contact.report import report

        return report(state)

    def bot_move(self, view: View, seat: int, rng: Random) -> Action:
        from signaltable.games.first_contact.bots import bot_move

        return bot_move(view, seat, rng)

    def random_move(self, state: State, rng: Random) -> Action:
        from signaltable.games.first_contact.random_play import random_move

        return random_move(state, rng)


GAME = FirstContact()
