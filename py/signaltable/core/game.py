"""What a game is: rules, views and taps, and the parts that it may add.

All its functions are pure: chance comes in as a `Random`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from signaltable.core import codec
from signaltable.core.actions import Action, HostAction, Refusal
from signaltable.core.card_pool import CardPool
from signaltable.core.lesson import Lesson
from signaltable.core.outcome import Outcome, Records, Rounds
from signaltable.core.players import Player, Players, Seat
from signaltable.core.turns import Tap, Turn, Viewpoint
from signaltable.core.units import Milliseconds, Seconds

Options = TypeVar("Options")
State = TypeVar("State")
View = TypeVar("View")
Draft = TypeVar("Draft")


@dataclass(frozen=True)
class Bots(Generic[Options, View]):
    move: Callable[[View, int, Random], Action]
    """The move of the bot at this seat, from that seat's view alone."""
    pause: Milliseconds
    """Before a bot moves, so that people can follow."""
    alone: Callable[[Player, Players], tuple[Players, Options]] | None = None
    """For Play with bots: the seats and options for one person who plays with some of these three bots."""
    refusal: Callable[[Options, bool], Refusal[str] | None] = lambda _options, _own_words: None
    """Why bots cannot play with these options, with or without own words; None if they can."""


@dataclass(frozen=True)
class Phones(Generic[State, View]):
    view: Callable[[State, Viewpoint, Turn, frozenset[int]], View]
    """`Game.view` while these players are on phones. It tells of no open turn but the one given.

    The view's `seat` is the private screen that the viewpoint's player sees, which may be a team's.
    """
    may_send: Callable[[State, int, Action], bool]
    """Whether this is a move that the player could make for themselves. `Game.apply` still checks it."""
    skip: Callable[[State, int], Action | None] = lambda _state, _player: None
    """What to play at once for a player on a phone, in place of a step of the tablet's hand-over."""
    stand_in: Callable[[State, int], Action | None] = lambda _state, _player: None
    """What to play in the player's turns while the table goes on without them; None if it cannot.

    If that makes them leave, they come back with their phone.
    """
    unattended: Callable[[State], Action | None] = lambda _state: None
    """What to play after a moment if everyone is on a phone, in a turn that waits for a tap on the table."""
    cue_key: Callable[[State, Turn], str] = lambda _state, turn: turn.key
    """A phone announces its turn whenever this changes, so an interruption should leave it as it is."""


@dataclass(frozen=True)
class Practice:
    lessons: Callable[[Player, Players], tuple[Lesson, ...]]
    """They teach the pupil each role. The other seats are filled from these three bots."""


@dataclass(frozen=True)
class Campaign(Generic[Options]):
    """A map of chapters, which set-up leads on to. The party's people share one seat."""

    open_chapters: Callable[[Records, str], Mapping[str, Options]]
    """The chapters that can be played after these records, on this date. The last is offered first.

    A chapter is named by the kind of its record.
    """


@dataclass(frozen=True)
class Flag:
    """A flag of `simulate`. Giving one that belongs to a variant plays that variant."""

    name: str
    help: str
    options: Callable[[str, int], Mapping[str, object]]
    """The options that its value sets, for this many players. Raises a `ValueError` if it cannot."""
    metavar: str = ""  # "" for a flag that takes no value
    careful_move: Callable[[Any, Random], Action] | None = None
    """If bots cannot play with this flag: the move, from the state, of the people who take their seats."""


class Game(ABC, Generic[Options, State, View, Draft]):
    """Options, views, drafts and actions are frozen dataclasses that `codec` can read."""

    name: str
    player_counts: range  # how many can play, bots included
    options_type: type[Options]  # every field has a default
    view_type: type[View]
    draft_type: type[Draft]  # every field has a default
    actions: tuple[type[Action], ...]  # besides the host's
    levels: tuple[str, ...] = ()  # the values of `Options.level`, if it has one
    fewest_words: int = 0  # the shortest list of own words that can be dealt from

    # Whether turns are timed. Then options and views have a `tempo`, the turns follow each player's `time`,
    # and the rules accept `SetTempo` and `SetTime` between rounds.
    has_clocks: bool = False

    # Whether people can join a running match. One who does is added to its players as away, and comes
    # back, so a log must replay the same with such a player added.
    takes_newcomers: bool = False

    bots: Bots[Options, View] | None = None
    phones: Phones[State, View] | None = None
    practice: Practice | None = None
    campaign: Campaign[Options] | None = None
    flags: tuple[Flag, ...] = ()

    # What every game has.

    @abstractmethod
    def start(self, players: Players, options: Options) -> State | Refusal[str]: ...

    @abstractmethod
    def apply(self, state: State, action: Action) -> State | Refusal[str]:
        """The next state, or a refusal if the action is illegal, untrue, stale or repeated. Never raises."""

    @abstractmethod
    def turns(self, state: State) -> tuple[Turn, ...]:
        """Every turn that can be played now, in any order; none once the match is over.

        On one tablet they are played in the order returned. Host actions carry the first one's key.
        """

    @abstractmethod
    def players(self, state: State) -> Players: ...

    @abstractmethod
    def outcome(self, state: State) -> Outcome:
        """How the match ended. Until it has, there are no winners and no record."""

    @abstractmethod
    def view(self, state: State, seat: Seat | None) -> View:
        """All that `seat` may know, and nothing else. None is the public."""

    @abstractmethod
    def tap(self, view: View, draft: Draft, tap: Tap) -> tuple[Draft, Action | None]:
        """The draft after a tap, and the action that the tap confirms, if any."""

    # Set-up. `people` is the party in seating order, one name each.

    def fit(self, options: Options, people: Players) -> Options:
        """`options`, changed where they do not suit these people."""
        return options

    def choose(self, options: Options, people: Players, tap: Tap) -> Options:
        """The options after a tap on the set-up screen."""
        return options

    def seat(self, options: Options, people: Players) -> Players:
        """The seats that these people take. Several people may share one."""
        return people[: self.player_counts[-1]]

    def rotate(self, options: Options, people: Players, played: Sequence[Options]) -> Options:
        """The options for a next game with the roles changed, given the evening's games so far."""
        return options

    def keep_sides(self, options: Options, state: State) -> Options:
        """The options for a rematch, in which people are on the sides that they ended this match on."""
        return options

    def seconds(self, options: Options, people: Players, phones: Collection[int] = ()) -> Seconds:
        """The estimated length of a match, or 0 for none. `phones` are the places of those who have one."""
        return Seconds(0)

    # Rules and drafts that not every game needs.

    def chance(self, state: State, pool: CardPool, rng: Random) -> Action | None:
        """The action that is due now and is nobody's choice, such as a deal, or None."""
        return None

    def cards(self, action: Action) -> tuple[str, ...]:
        """The cards that this action dealt, and whatever else should not soon come again."""
        return ()

    def better_record(self, score: int, other: int, /) -> int:
        """The better of two scores in records of one kind."""
        return max(score, other)

    def host_steps(self, state: State, action: HostAction) -> tuple[Action, ...]:
        """The actions that carry out the host's choice, such as a reveal before an early end."""
        return (action,)

    def on_lift(self, state: State, seat: Seat | None, paused: Seconds | None) -> Action | None:
        """What to log when a seat's curtain is lifted. `paused` is None the first time in a turn."""
        return None

    def on_timeout(self, view: View, draft: Draft) -> Action | None:
        """What to play in place of the turn's `timeout`, if a draft counts without being confirmed."""
        return None

    def clean_draft(self, view: View, draft: Draft) -> Draft:
        """The draft without what belongs to an earlier turn, or is impossible because a save was damaged."""
        return draft

    # For the question before a host's action, which applies it and compares the states.

    def rounds(self, state: State) -> Rounds:
        return Rounds()

    def changes(self, before: State, after: State) -> Iterable[str]:
        """The names of the differences that points, rounds and winners do not show."""
        return ()

    def guesses(self, state: State) -> tuple[State, ...]:
        """The state with the secrets that could change the outcome at each of their extremes."""
        return (state,)

    # Reports and simulations.

    def report(self, state: State) -> codec.Json:
        return {"game": self.name, "table": codec.encode(self.view(state, None))}

    def random_move(self, state: State, rng: Random) -> Action:
        """A legal move in the first turn: arbitrary, a time-out, or informed by the secrets."""
        raise NotImplementedError(f"{self.name} has no random_move, so it cannot be simulated")


AnyGame: TypeAlias = Game[Any, Any, Any, Any]
