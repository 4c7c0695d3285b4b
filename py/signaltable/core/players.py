"""Players, their avatars, and the rules for their names."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import Any, Literal, TypeAlias

from signaltable.core.faults import NameFault

Strength: TypeAlias = Literal["novice", "keen", "expert"]
STRENGTHS: tuple[Strength, ...] = ("novice", "keen", "expert")

Seat: TypeAlias = int | str
"""The owner of a private screen: a player's index, or the name of a team that shares one screen."""

LONGEST_NAME = 24
AVATARS = (
    *("fox", "owl", "panda", "frog", "tiger", "koala", "penguin", "octopus"),
    *("unicorn", "raccoon", "hedgehog", "whale", "lion", "parrot", "hamster", "wolf"),
    *("otter", "sloth", "llama", "hippopotamus", "badger", "bison", "gorilla", "mammoth"),
)


@dataclass(frozen=True)
class Player:
    name: str
    avatar: str = ""
    bot: Strength | None = None
    mates: tuple[str, ...] = ()  # the other people who share this seat
    away: bool = False
    id: str = ""  # of the person in the party; "" in a simulation, and in a save of version 1
    mate_ids: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """What a game's options call this player."""
        return self.id or self.name

    @property
    def ids(self) -> tuple[str, ...]:
        """One for each of `names`."""
        return (self.id, *self.mate_ids, *[""] * len(self.mates))[: len(self.names)]

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.mates)

    @property
    def title(self) -> str:
        return " + ".join(self.names)


Players: TypeAlias = tuple[Player, ...]


def with_player(players: Players, seat: int, **changes: Any) -> Players:
    return (*players[:seat], replace(players[seat], **changes), *players[seat + 1 :])


def name_fault(name: str, others: Iterable[str]) -> NameFault | None:
    """Why a trimmed name is refused, or None if it is accepted."""
    kinds = {unicodedata.category(char) for char in name}
    if kinds <= {"Cf", "Zs", "Mn"}:
        return "empty"
    if len(name) > LONGEST_NAME:
        return "too_long"
    if kinds & {"Cc", "Cs", "Zl", "Zp"}:
        return "unprintable"
    if _folded(name) in map(_folded, others):
        return "taken"
    return None


def free_name(name: str, others: Iterable[str]) -> str:
    """The name or, if it is taken, the name with a number."""
    taken = set(map(_folded, others))
    numbered = (f"{name[: LONGEST_NAME - len(str(n)) - 1]} {n}" for n in count(2))
    return next(each for each in chain([name], numbered) if _folded(each) not in taken)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
