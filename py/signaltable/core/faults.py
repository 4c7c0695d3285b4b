"""Why a name, a file or a write is refused. Shared by the code that checks and the screens that explain."""

from typing import Literal, TypeAlias

NameFault: TypeAlias = Literal["empty", "too_long", "unprintable", "taken"]
SavingFault: TypeAlias = Literal["unavailable", "outdated"]  # full or blocked; used by a newer version
FileFault: TypeAlias = Literal[
    "not_ours",
    "report",
    "too_deep",
    "too_big",
    "too_many_games",
    "too_many_lists",
    "too_many_people",
    "newer",
    "damaged",
    "illegal",
]

# In a file that is imported. The games are those with a log: more than a tablet has room for.
MOST_GAMES, MOST_LISTS, MOST_PEOPLE = 2000, 1000, 200
