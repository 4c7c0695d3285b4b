"""The few functions that every game has. All are pure: chance comes in as a `Random`."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from signaltable.core.actions import Action, HostAction, Refusal
from signaltable.core.card_pool import CardPool
from signaltable.core.codec import Json
from signaltable.core.lesson import Lesson
from signaltable.core.outcome import Outcome
from signaltable.core.players import Player, Players, Seat
from signaltable.core.turns import Tap, Turn, Viewpoint
from signaltable.core.units import Milliseconds, Seconds

Options = TypeVar("Options")
State = TypeVar("State")
View = TypeVar("View")
Draft = TypeVar("Draft")


class Game(ABC, Generic[Options, State, View, Draft]):
    """Options, views, drafts and actions are frozen dataclasses that `codec` can read."""

    name: str
    player_counts: range  # how many can play, bots included
    levels: tuple[str, ...]
    options_type: type[Options]  # every field has a default, and one is `level`
    view_type: type[View]
    draft_type: type[Draft]  # every field has a default
    actions: tuple[type[Action], ...]  # besides the host's
    fewest_words: int  # the shortest list of own words that can be dealt from
    bot_pause: Milliseconds  # before a bot moves, so that people can follow

    # Set-up. `people` is the party in seating order, one name each.

    @abstractmethod
    def fit(self, options: Options, people: Players) -> Options:
        """`options`, changed where they do not suit these people."""

    @abstractmethod
    def choose(self, options: Options, people: Players, tap: Tap) -> Options:
        """The options after a tap on the set-up screen."""

    def seat(self, options: Options, people: Players) -> Players:
        """The seats that these people take. Several people may share one."""
        return people

    def rotate(self, options: Options, people: Players, played: Sequence[Options]) -> Options:
        """The options for a next game with the roles changed, given the evening's games so far."""
        return options

    @abstractmethod
    def seconds(self, options: Options, people: Players, phones: Collection[int] = ()) -> Seconds:
        """The estimated length of a match. `phones` are the places in `people` of those who have one."""

    def bot_refusal(self, options: Options, own_words: bool) -> Refusal[str] | None:
        """Why bots cannot play this set-up, or None if they can."""
        return None

    @abstractmethod
    def lessons(self, pupil: Player, tutors: Players) -> tuple[Lesson, ...]:
        """The practice, which teaches each role. `tutors` are three bots to fill the seats with."""

    @abstractmethod
    def alone(self, person: Player, bots: Players) -> tuple[Players, Options]:
        """The seats and options for one person who plays with some of these three bots."""

    # Rules.

    @abstractmethod
    def start(self, players: Players, options: Options) -> State | Refusal[str]: ...

    @abstractmethod
    def apply(self, state: State, action: Action) -> State | Refusal[str]:
        """The next state, or a refusal if the action is illegal, untrue, stale or repeated. Never raises."""

    def host_steps(self, state: State, action: HostAction) -> tuple[Action, ...]:
        """The actions that carry out the host's choice, such as a reveal before an early end."""
        return (action,)

    @abstractmethod
    def chance(self, state: State, pool: CardPool, rng: Random) -> Action | None:
        """The random action that is due now, such as a deal, or None."""

    @abstractmethod
    def cards(self, action: Action) -> tuple[str, ...]:
        """The cards that this action dealt."""

    @abstractmethod
    def turns(self, state: State) -> tuple[Turn, ...]:
        """Every turn that can be played now, in any order; none once the match is over.

        On one tablet they are played in the order returned. Host actions carry the first one's key.
        """

    @abstractmethod
    def on_lift(self, state: State, seat: Seat | None, paused: Seconds | None) -> Action | None:
        """What to log when a seat's curtain is lifted. `paused` is None the first time in a turn."""

    @abstractmethod
    def skip_on_phone(self, state: State, turn: Turn) -> Action | None:
        """What to play at once for a seat on a phone, if the turn exists only for the tablet's hand-over."""

    @abstractmethod
    def players(self, state: State) -> Players: ...

    @abstractmethod
    def outcome(self, state: State) -> Outcome:
        """How the match ended. Until it has, there are no winners and no record."""

    @abstractmethod
    def report(self, state: State) -> Json: ...

    # Screens.

    @abstractmethod
    def view(self, state: State, seat: Seat | None) -> View:
        """All that `seat` may know, and nothing else. None is the public."""

    @abstractmethod
    def view_from(self, state: State, seat: Seat | None, viewpoint: Viewpoint) -> View:
        """`view` for one device of several: it tells of no open turn but the viewpoint's."""

    def is_foreseeable(self, state: State, after: State) -> bool:
        """Whether the mover already knows all that the table will show after this move."""
        return False

    @abstractmethod
    def may_send(self, state: State, player: int, action: Action) -> bool:
        """Whether this is a move that the player could make for themselves. `apply` still checks it."""

    @abstractmethod
    def clean_draft(self, view: View, draft: Draft) -> Draft:
        """The draft without what belongs to an earlier turn, or is impossible because a save was damaged."""

    @abstractmethod
    def tap(self, view: View, draft: Draft, tap: Tap) -> tuple[Draft, Action | None]:
        """The draft after a tap, and the action that the tap confirms, if any."""

    # Bots and simulations.

    @abstractmethod
    def bot_move(self, view: View, seat: int, rng: Random) -> Action:
        """The move of the bot at `seat`, from that seat's view alone."""

    @abstractmethod
    def random_move(self, state: State, rng: Random) -> Action:
        """A legal move in the first turn: arbitrary, a time-out, or informed by the secrets."""


AnyGame: TypeAlias = Game[Any, Any, Any, Any]
