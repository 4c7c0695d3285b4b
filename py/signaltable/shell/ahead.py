"""The pages that the next tap is likely to bring, worked out on copies so that nothing changes.

The browser draws them to text between taps, and the tap then only has to show one.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

from signaltable import games
from signaltable.core.turns import Tap
from signaltable.shell import screens
from signaltable.shell.context import Context
from signaltable.shell.models import Model
from signaltable.shell.places import Home, Place, Playing, Setup

# The taps that end a turn or open one.
ONWARD = ("lift", "confirm", "pass", "reveal", "open", "continue", "done")
# In the order of their layers, so that each import is a short step.
_FOR_A_GAME = (
    "deck", "games.{}.state", "games.{}.rules", "games.{}.game", "shell.setup", "ui.shell.setup",
    "ui.{}.guide", "games.{}.dealing", "session.match_session", "shell.playing", "ui.match", "ui.{}.table",
    "ui.{}.screens",
)  # fmt: skip


class Foreseen(NamedTuple):
    model: Model
    is_known: bool = False  # it is a public screen, and tells whoever is about to tap nothing new


def next_models(place: Place, context: Context, actions: Collection[str]) -> Iterator[Foreseen | None]:
    """`actions` are those on screen. None marks a step that has no page."""
    match place:
        case Home():
            for game in games.NAMES:
                yield from _imports(game)
                yield Foreseen(screens.model(Setup(game), context))
        case Setup(game):
            yield from _imports(game)
        case Playing() if not place.tablet.session.phones:
            yield from (_after(place, Tap(action), context) for action in ONWARD if action in actions)


def _imports(game: str) -> Iterator[None]:
    for module in _FOR_A_GAME:
        import_module(f"signaltable.{module.format(game)}")
        yield


def _after(place: Playing, tap: Tap, context: Context) -> Foreseen | None:
    from signaltable.session.recorders import TrialRecorder
    from signaltable.shell import playing

    recorder = TrialRecorder()
    trial = replace(place, tablet=place.tablet.copy(recorder))
    playing.handle(trial, tap, context)
    if recorder.dealt:
        return None
    model, before, after = (
        playing.model(trial, context),
        place.tablet.session.match,
        trial.tablet.session.match,
    )
    tells_nothing = after.state is before.state or before.game.is_foreseeable(before.state, after.state)
    return Foreseen(model, tells_nothing and model.match.seat is None and model.ignoring_taps)


def sample_matches(context: Context) -> Iterator[Model | None]:
    """A made-up first table of each game. Drawing one fills the caches that a first Start would wait for."""
    from signaltable.core.match import Match
    from signaltable.session.match_session import MatchSession
    from signaltable.session.recorders import TrialRecorder
    from signaltable.session.tablet import PassAndPlay
    from signaltable.shell import new_match
    from signaltable.shell.models import PlayingModel
    from signaltable.storage.progress import TurnProgress

    for name in games.NAMES:
        setup = new_match.current_setup(name, context)
        if not setup.obstacle:
            match = Match.must_begin(setup.game, setup.game.seat(setup.options, setup.people), setup.options)
            session = MatchSession(match, TurnProgress(), TrialRecorder())
            yield None
            yield PlayingModel(PassAndPlay(session, context.device, resumed=False).model(), True, hints=True)
