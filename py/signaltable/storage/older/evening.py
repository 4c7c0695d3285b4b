"""The evening as versions 1 and 2 stored it, with wins and records as numbers.

Version 1's people get ids that are derived from all these fields, so neither they nor their order may change.
"""

from dataclasses import dataclass

from signaltable.core import codec
from signaltable.core.outcome import Record
from signaltable.core.players import Strength
from signaltable.core.units import Seconds


@dataclass(frozen=True)
class OldPerson:
    name: str
    avatar: str
    typed: bool = False
    bot: Strength | None = None
    resting: bool = False
    wins: int = 0
    id: str = ""
    other_ids: tuple[str, ...] = ()
    old_name: str = ""
    won: tuple[str, ...] = ()  # the matches behind `wins`; version 1 did not record them all


@dataclass(frozen=True)
class OldParty:
    people: tuple[OldPerson, ...] = ()


@dataclass(frozen=True)
class OldPlayed:
    options: codec.Json
    estimate: Seconds
    seconds: Seconds


@dataclass(frozen=True)
class OldProfile:
    game: str
    options: codec.Json = None
    word_list: str = ""
    played: tuple[OldPlayed, ...] = ()
    records: tuple[Record, ...] = ()


@dataclass(frozen=True)
class OldEvening:
    party: OldParty = OldParty()
    games: tuple[OldProfile, ...] = ()
    counted: tuple[str, ...] = ()  # the ids of the matches whose wins were counted, even if reset since
