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
    "too_much_together",
    "newer",
    "damaged",
    "illegal",
]

# For a file, and for all that a tablet holds, so that its export can always be imported.
LARGEST_FILE = 32 * 1024 * 1024  # bytes; more than any browser's storage comes to as UTF-8
MOST_GAMES, MOST_LISTS, MOST_PEOPLE = 2000, 1000, 200  # the games are those with a log
