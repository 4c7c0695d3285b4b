"""All that one device is told. After the first, only its changes are sent."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from signaltable.core import codec
from signaltable.core.players import Player, Players
from signaltable.session import snapshot
from signaltable.session.model import AnyMatchModel

Standing: TypeAlias = Literal["visitor", "asking", "member", "removed", "closed"]
News: TypeAlias = Literal["refused", "removed", "replaced", "unlisted"]
"""What the tablet did to a phone. "unlisted" means that its person left the party, or became a bot."""
Elsewhere: TypeAlias = Literal["no_phones", "tablet", "crew", "bot", "away", "next_game", "resting"]
"""Why a member is only watching this match."""


@dataclass(frozen=True)
class Lobby:
    standing: Standing
    you: Player | None = None
    can_rename: bool = False
    news: News | None = None
    party: Players = ()  # the people, without bots
    taken: tuple[str, ...] = ()  # the ids of those who are on a phone
    resting: tuple[str, ...] = ()  # the ids of those who sit out
    wins: tuple[int, ...] = ()  # one for each of `party`, between games
    site: str = ""  # where the link leads
    dark: bool = True  # the tablet's theme
    match: str = ""  # the id of the match on the tablet's screen
    elsewhere: Elsewhere | None = None
    not_saving: bool = False
    hints: bool = False


@dataclass(frozen=True)
class Snapshot:
    lobby: Lobby
    match: AnyMatchModel | None = None

    def changes(self, old: "Snapshot | None", encoded: dict[int, codec.Json]) -> codec.Json:
        return {
            "lobby": codec.changes(old and old.lobby, self.lobby, encoded),
            "match": snapshot.changes(old.match if old else None, self.match, encoded),
        }


def patched(old: Snapshot | None, changes: codec.Json) -> Snapshot:
    return Snapshot(
        codec.patched(Lobby, old.lobby if old else None, changes["lobby"]),
        snapshot.patched(old.match if old else None, changes["match"]),
    )
