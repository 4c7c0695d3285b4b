"""Players, their avatars, and the rules for their names."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain, count
from typing import Any, Literal, TypeAlias

from signaltable.core.faults import NameFault


class Strength(StrEnum):
    """Of a bot. The values are what saves hold."""

    NOVICE = "novice"
    SKILLED = "keen"
    EXPERT = "expert"


Seat: TypeAlias = int | str
"""The owner of a private screen: a player's index, or the name of a team that shares one screen."""

Time: TypeAlias = Literal["usual", "double", "unlimited"]
"""How long a person has for a timed turn."""

TIMES: tuple[Time, ...] = ("usual", "double", "unlimited")  # shortest first
LONGEST_NAME = 24
AVATARS = (
    *("fox", "owl", "panda", "frog", "tiger", "koala", "penguin", "octopus"),
    *("unicorn", "raccoon", "hedgehog", "whale", "lion", "parrot", "hamster", "wolf"),
    *("otter", "sloth", "llama", "hippopotamus", "badger", "bison", "gorilla", "mammoth"),
)

# With the category Cf, these are the characters that Unicode says to draw as nothing.
_IGNORABLE = r"[\u034f\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8\U000e0000-\U000e0fff]"
# A gap or nothing, depending on the font: unusual spaces, Hangul fillers, blank Braille and the like.
_BLANK = r"[^\S ]|[\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159]"
# The flags of England, Scotland and Wales look different, and differ only in invisible tags.
_FLAG = r"(\U0001f3f4\U000e0067\U000e0062[\U000e0061-\U000e007a]{3}\U000e007f)"
_REVERSER = "\N{RIGHT-TO-LEFT OVERRIDE}"


@dataclass(frozen=True)
class Player:
    name: str
    avatar: str = ""
    bot: Strength | None = None
    mates: tuple[str, ...] = ()  # the other people who share this seat
    away: bool = False
    id: str = ""  # of the person in the party; "" in a simulation, and in a save of version 1
    mate_ids: tuple[str, ...] = ()
    time: Time = "usual"  # a shared seat has the longest of its people's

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


def longest_time(times: Iterable[Time]) -> Time:
    return max(times, key=TIMES.index, default=TIMES[0])


def name_fault(name: str, others: Iterable[str]) -> NameFault | None:
    """Why a stored name is invalid, or None. Releases stored any name that passes, so it cannot tighten."""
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


def new_name_fault(name: str, others: Iterable[str]) -> NameFault | None:
    """Why a trimmed name that is typed now is refused, or None. Names are told apart by how they look."""
    if all(unicodedata.category(char) in ("Mn", "Me") for char in _visible(name, blank="").replace(" ", "")):
        return "empty"
    if fault := name_fault(name, ()):
        return fault
    if _REVERSER in name:
        return "unprintable"
    looks = _looks(name)
    return "taken" if any(looks & _looks(other) for other in others) else None


def free_name(name: str, others: Iterable[str]) -> str:
    """The name or, if it is taken, the name with a number."""
    return _free_name(name, set(map(_folded, others)))


def distinct_names(names: Iterable[str]) -> Iterator[str]:
    """Each name, with a number if it has come before."""
    taken: set[str] = set()
    for name in names:
        yield (free := _free_name(name, taken))
        taken.add(_folded(free))


def _free_name(name: str, taken: Container[str]) -> str:
    numbered = (f"{name[: LONGEST_NAME - len(str(n)) - 1]} {n}" for n in count(2))
    return next(each for each in chain([name], numbered) if _folded(each) not in taken)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _visible(name: str, blank: str) -> str:
    def shown(found: re.Match[str]) -> str:
        is_hidden = re.fullmatch(_IGNORABLE, found[0]) or unicodedata.category(found[0][0]) == "Cf"
        return "" if is_hidden else found[0]

    return re.sub(rf"{_FLAG}|[^ -~]", shown, re.sub(_BLANK, blank, name))


def _looks(name: str) -> set[str]:
    """The ways in which a name may be drawn."""
    return {" ".join(_folded(_visible(name, blank)).split()) for blank in ("", " ")}
