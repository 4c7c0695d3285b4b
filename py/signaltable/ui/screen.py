"""What a game gives the shell: its cover, its guide, and the functions that draw its screens."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Literal, TypeAlias

from signaltable.table.lobby import Lobby
from signaltable.table.stage import AnyStage
from signaltable.ui.ambient import current
from signaltable.ui.tags import Node

Cue: TypeAlias = Literal["", "turn", "news", "reveal", "victory"]


@dataclass(frozen=True)
class Screen:
    name: str  # the page's `data-screen`
    title: str  # on a private screen the shell shows whose it is, with this as their role
    body: Node
    subtitle: str = ""
    hint: str = ""  # one line for a first game and the practice
    spoken: str = ""  # announced to screen readers whenever it changes
    cue: Cue = ""  # a sound for the screen's arrival; only public screens make one
    news: object = None  # the public event that its motion is about; shown again, it stands still
    owner: Node = None  # whose private screen it is, if a team's


@dataclass(frozen=True)
class Cover:
    """A game on the home screen. It must not import the game, which loads only when it is chosen."""

    title: str
    tagline: str
    heads: range
    art: Node


@dataclass(frozen=True)
class RulesPage:
    title: str
    picture: Node
    text: Node


@dataclass(frozen=True)
class GameScreens:
    play: Callable[[AnyStage], Screen]
    replay: Callable[[AnyStage], Screen]  # any turn of a finished match, from any seat's view


@dataclass(frozen=True)
class Guide:
    """What a game has to say before and around a match. It loads apart from the match's own screens."""

    options: Callable[[Lobby], Node]  # called only for a party that fits
    rules: Callable[[], list[RulesPage]]
    etiquette: Callable[[], str]  # who may speak, said before play
    redeal: Callable[[], str]  # what dealing again takes away
    comeback: Callable[[], str]  # when someone who comes back plays again
    no_bots: Callable[[str], str] | None = None  # the cause that `Game.bars_bots` gave, in words
    lesson: Callable[[], str] | None = None  # what comes next, between two parts of the practice


def cover(game: str) -> Cover:
    return _cover(game, current().language)


@cache
def _cover(game: str, _language: str) -> Cover:
    made: Cover = import_module(f"signaltable.ui.{game}.cover").cover()
    return made


def guide(game: str) -> Guide:
    found: Guide = import_module(f"signaltable.ui.{game}.guide").GUIDE
    return found


def screens(game: str) -> GameScreens:
    found: GameScreens = import_module(f"signaltable.ui.{game}.screens").SCREENS
    return found
