"""A screen, and what a game gives the shell: its tile, its guide, and the functions that draw its screens."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeAlias, TypeVar

from signaltable import games
from signaltable.core.actions import Refusal
from signaltable.shell.models import CampaignModel, PastGame
from signaltable.ui.tags import Node

if TYPE_CHECKING:  # not imported at run time, to keep start-up short
    from signaltable.session.model import AnyMatchModel
    from signaltable.shell.match_setup import MatchSetup
    from signaltable.shell.questions import DeletePastGame
    from signaltable.ui.result_picture import SharedResult

Cue: TypeAlias = Literal[
    "", "turn", "event", "reveal", "victory", "lock", "miss",
    "count-0", "count-1", "count-2", "count-3", "solved-1", "solved-2", "solved-3",
]  # fmt: skip
Name_co = TypeVar("Name_co", bound=str, covariant=True)


@dataclass(frozen=True)
class Screen(Generic[Name_co]):
    name: Name_co  # the page's `data-screen`; each game lists its own in a `Literal`
    title: str  # on a private screen, the role of the seat that it belongs to; "" for a page with no bar
    body: Node
    subtitle: str = ""
    hint: str = ""  # one line for a first game
    spoken: str = ""  # announced to screen readers whenever it changes
    cue: Cue = ""  # the sound to play when it appears; private screens play none
    event: object = None  # the public event that it animates, which is animated only the first time
    private: bool = False  # on a phone: it holds secrets, so it can be hidden
    owner: Node = None  # the avatar of a team's private screen
    game: str = ""  # the game that one of the shell's screens is about
    part: str = ""  # which of its pages is shown; each starts at the top
    result: SharedResult | None = None  # what its Share button makes a picture of


ShellScreen: TypeAlias = Screen[str]


@dataclass(frozen=True)
class Way:
    """A game or a variant as one of the ways to play that set-up offers."""

    title: str
    line: str  # who it is for
    age: int = 0  # of the youngest who can play it; 0 to say nothing
    length: str = ""  # how long it takes, if its game gives no estimate


@dataclass(frozen=True)
class Tile:
    """A game on the home screen, which is drawn before the games load. So its module imports no game."""

    title: str
    tagline: str
    player_counts: range
    art: Node
    has_practice: bool = False
    has_bots: bool = False
    has_campaign: bool = False  # a variant's is offered on its game's tile, in place of Play with bots
    way: Way | None = None


@dataclass(frozen=True)
class RulesPage:
    title: str
    picture: Node
    text: Node


@dataclass(frozen=True)
class Summary:
    """A result in the list of past games."""

    played: str  # usually the number of players
    tags: Node  # usually the winners and their scores


@dataclass(frozen=True)
class Coaching:
    step: int
    steps: int
    text: str


@dataclass(frozen=True)
class GameScreens:
    names: tuple[str, ...]  # every `Screen.name` that `play` can return
    play: Callable[[AnyMatchModel], Screen[str]]
    # `play` stands in for these two.
    replay: Callable[[AnyMatchModel], Screen[str]] | None = None  # any past turn, from any seat's view
    phone: Callable[[AnyMatchModel], Screen[str]] | None = None  # any turn, for the model's `holder`
    # The seats whose view a replay offers, with their names. Without it: every seat, by its players' names.
    viewpoints: Callable[[AnyMatchModel], dict[int, str]] | None = None


@dataclass(frozen=True)
class Guide:
    """A game's texts for the shell's screens. It is imported apart from the match's own screens."""

    rules: Callable[[], list[RulesPage]]
    options: Callable[[MatchSetup], Node] = lambda _setup: None  # called only for a party that fits
    etiquette: Callable[[], str] = str  # who may speak, said before play
    # For the question before a host's action.
    changes: Callable[[], Mapping[Any, str]] = dict  # a sentence for each of `Game.changes`, in reading order
    secret_winner: Callable[[], str] = str  # which secret decides who wins, in a game that has `guesses`
    # From the table's view: the teams that share a score, by name. Without them, each seat has its own.
    sides: Callable[[Any], dict[str, tuple[int, ...]]] = lambda _view: {}
    no_bots: Callable[[Refusal[Any]], str] | None = None  # `Bots.refusal` in words
    lesson: Callable[[], str] | None = None  # what comes next, between two parts of the practice
    tempo: Callable[[Any], Node] = lambda _tempo: None  # the choice of tempo, in a game that has clocks
    # Buttons for options that are offered as ways to play, in place of the game's own; and if it is chosen.
    ways: Callable[[MatchSetup, bool], Node] | None = None
    campaign_map: Callable[[CampaignModel], ShellScreen] | None = None
    # Each of these may have words of the game's own, in place of the usual ones.
    summary: Callable[[PastGame], Summary | None] = lambda _game: None
    record_lost: Callable[[DeletePastGame], str] | None = None  # what goes with a past game, besides wins
    unfinished: Callable[[Any], str] | None = None  # what starting over loses, from that match's options


def tile(game: str) -> Tile:
    made: Tile = import_module(f"signaltable.ui.{games.package(game)}.tile").tile()
    return made


def guide(game: str) -> Guide:
    found: Guide = import_module(f"signaltable.ui.{games.package(game)}.guide").GUIDE
    return found


def coaching(model: AnyMatchModel, pupil: object) -> Coaching:
    said: Coaching = import_module(f"signaltable.ui.{games.package(model.game)}.coach").coach(model, pupil)
    return said


def screens(game: str) -> GameScreens:
    found: GameScreens = import_module(f"signaltable.ui.{games.package(game)}.screens").SCREENS
    return found
