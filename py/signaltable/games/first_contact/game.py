"""First Contact as the table sees it. Dealing, bots and simulation load on first use, for a quicker start."""

from collections.abc import Sequence
from random import Random

from signaltable.core.actions import Action, Refusal
from signaltable.core.codec import Json
from signaltable.core.game import Game, Lesson
from signaltable.core.players import Player, Players, Seat
from signaltable.core.shoe import Shoe
from signaltable.core.turns import Tap, Turn
from signaltable.games.first_contact import draft as drafting
from signaltable.games.first_contact import gate, host, lessons, report, result, rules, turns
from signaltable.games.first_contact import options as setup
from signaltable.games.first_contact.actions import ACTIONS, Deal
from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.options import Options
from signaltable.games.first_contact.state import CELLS, State
from signaltable.games.first_contact.view import View


class FirstContact(Game[Options, State, View, Draft]):
    name = "first_contact"
    heads = setup.HEADS
    levels = setup.LEVELS
    options_type = Options
    view_type = View
    draft_type = Draft
    actions = ACTIONS
    fewest_words = CELLS
    bot_pause = 1100

    def fit(self, options: Options, people: Players) -> Options:
        return setup.fit(options, people)

    def choose(self, options: Options, people: Players, tap: Tap) -> Options:
        return setup.choose(options, people, tap)

    def rotate(self, options: Options, people: Players, played: Sequence[Options]) -> Options:
        return setup.rotate(options, people, played)

    def seconds(self, options: Options, people: Players) -> int:
        return setup.seconds(options, people)

    def bars_bots(self, options: Options, own_words: bool) -> str | None:
        return host.bars_bots(options, own_words)

    def lessons(self, pupil: Player, tutors: Players) -> tuple[Lesson, ...]:
        return lessons.lessons(pupil, tutors[0])

    def start(self, players: Players, options: Options) -> State | Refusal:
        return rules.start(players, options)

    def apply(self, state: State, action: Action) -> State | Refusal:
        return rules.apply(state, action)

    def chance(self, state: State, shoe: Shoe, rng: Random) -> Action | None:
        if state.stage != "deal":
            return None
        from signaltable.games.first_contact.dealing import deal

        return deal(state, shoe, rng)

    def cards(self, action: Action) -> tuple[str, ...]:
        return action.field if isinstance(action, Deal) else ()

    def turn(self, state: State) -> Turn | None:
        return turns.turn(state)

    def lifted(self, state: State, paused: int | None) -> Action | None:
        return turns.lifted(state, paused)

    def players(self, state: State) -> Players:
        return state.players

    def winners(self, state: State) -> tuple[int, ...]:
        if state.stage != "over":
            return ()
        return result.alien_winners(state) + result.earthling_winners(state)

    def record(self, state: State) -> tuple[str, int] | None:
        return result.record(state)

    def report(self, state: State) -> Json:
        return report.report(state)

    def view(self, state: State, seat: Seat | None) -> View:
        return gate.view(state, seat)

    def tidy(self, view: View, draft: Draft) -> Draft:
        return drafting.tidy(view, draft)

    def tap(self, view: View, draft: Draft, tap: Tap) -> tuple[Draft, Action | None]:
        return drafting.tap(view, draft, tap)

    def bot_move(self, view: View, seat: int, rng: Random) -> Action:
        from signaltable.games.first_contact.bots import bot_move

        return bot_move(view, seat, rng)

    def random_move(self, state: State, rng: Random) -> Action:
        from signaltable.games.first_contact.random_play import random_move

        return random_move(state, rng)


GAME = FirstContact()
