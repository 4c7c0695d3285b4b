"""What the tablet remembers between games: the party, their choices, and how they play."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from signaltable.core import codec
from signaltable.core.game import AnyGame
from signaltable.core.units import Seconds
from signaltable.storage.party import Party

RECENT = 12  # finished matches of each game that the estimate and the rotation of roles look at
SLOWEST, FASTEST = 2.0, 0.5  # one game left open over dinner must not spoil every estimate


@dataclass(frozen=True)
class Played:
    options: codec.Json
    estimate: Seconds  # 0 if the match was cut short, so that it does not affect later estimates
    seconds: Seconds
    ending: str = ""  # the id of its result


@dataclass(frozen=True)
class GameProfile:
    """One game's last options and recent matches on this tablet."""

    game: str
    options: codec.Json = None
    word_list: str = ""  # its id, or a themed deck's
    played: tuple[Played, ...] = ()

    @property
    def pace(self) -> float:
        """How much longer than estimated this table plays. The estimate itself counts as one match."""
        ratios = [min(SLOWEST, max(FASTEST, p.seconds / p.estimate)) for p in self.played if p.estimate > 0]
        return (1 + sum(ratios)) / (1 + len(ratios))

    def after(self, played: Played) -> GameProfile:
        others = (each for each in self.played if each.ending != played.ending)
        return replace(self, played=(*others, played)[-RECENT:])


@dataclass(frozen=True)
class Evening:
    party: Party = Party()  # noqa: RUF009 (it is frozen)
    games: tuple[GameProfile, ...] = ()
    ways_played: tuple[str, ...] = ()  # each way to play that was started here, the latest first

    def profile(self, game: str) -> GameProfile:
        return next((profile for profile in self.games if profile.game == game), GameProfile(game))

    def having_started(self, way: str) -> Evening:
        return replace(self, ways_played=tuple(dict.fromkeys((way, *self.ways_played))))

    def with_profile(self, profile: GameProfile) -> Evening:
        return replace(self, games=(*(other for other in self.games if other.game != profile.game), profile))


def read_options(game: AnyGame, data: codec.Json) -> Any:
    """Remembered options are only a convenience, so unreadable ones become the defaults."""
    with suppress(codec.Malformed):
        return codec.decode(game.options_type, data)
    return game.options_type()
