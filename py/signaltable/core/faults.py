"""Why a name or a file is refused. Shared by the code that checks and the screens that explain."""

from typing import Literal, TypeAlias

NameFault: TypeAlias = Literal["empty", "too_long", "unprintable", "taken"]
FileFault: TypeAlias = Literal[
    "not_ours",
    "report",
    "too_deep",
    "too_big",
    "too_many_games",
    "too_many_lists",
    "newer",
    "damaged",
    "illegal",
]

MOST_GAMES, MOST_LISTS = 300, 1000  # in a file that is imported
