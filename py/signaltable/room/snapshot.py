"""All that one device is told. After the first, only its changes are sent."""

from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from signaltable import games
from signaltable.core import codec
from signaltable.core.players import Player, Players
from signaltable.session.model import AnyMatchModel, MatchModel, Stop

Standing: TypeAlias = Literal["visitor", "asking", "refused", "member", "removed", "closed"]
Elsewhere: TypeAlias = Literal["tablet", "crew", "bot", "away", "next_game"]
"""Why a member is only watching this match."""


@dataclass(frozen=True)
class Lobby:
    standing: Standing
    you: Player | None = None
    party: Players = ()  # the people, without bots
    taken: tuple[str, ...] = ()  # the ids of those who are on a phone
    match: str = ""  # the id of the match on the tablet's screen
    elsewhere: Elsewhere | None = None
    stop: Stop | None = None
    not_saving: bool = False
    hints: bool = False


@dataclass(frozen=True)
class Snapshot:
    lobby: Lobby
    frame: AnyMatchModel | None = None  # without its view and its seconds, and with its draft as JSON
    view: Any = None

    @staticmethod
    def of(lobby: Lobby, model: AnyMatchModel) -> "Snapshot":
        frame = replace(model, view=None, draft=codec.encode(model.draft), seconds=None)
        return Snapshot(lobby, frame, model.view)

    def changes(self, old: "Snapshot | None", encoded: dict[int, codec.Json]) -> codec.Json:
        return {
            "lobby": codec.changes(old and old.lobby, self.lobby, encoded),
            "frame": self.frame and codec.changes(old and old.frame, self.frame, encoded),
            "view": self.view and codec.changes(old and old.view, self.view, encoded),
        }


def patched(old: Snapshot | None, changes: codec.Json) -> Snapshot:
    lobby = codec.patched(Lobby, old.lobby if old else None, changes["lobby"])
    if changes["frame"] is None:
        return Snapshot(lobby)
    frame = codec.patched(MatchModel, old.frame if old else None, changes["frame"])
    return Snapshot(
        lobby, frame, codec.patched(games.load(frame.game).view_type, old and old.view, changes["view"])
    )
