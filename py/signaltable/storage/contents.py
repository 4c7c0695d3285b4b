"""What an imported file holds."""

from dataclasses import dataclass

from signaltable.storage.evening import Evening
from signaltable.storage.results import Result
from signaltable.storage.running import Parked
from signaltable.storage.saves import Save
from signaltable.storage.settings import Settings
from signaltable.storage.word_lists import WordLists


@dataclass(frozen=True)
class Contents:
    """A file that has passed every check, in the present format."""

    settings: Settings | None = None
    evening: Evening = Evening()  # noqa: RUF009 (it is frozen)
    word_lists: WordLists = WordLists()  # noqa: RUF009
    seen: tuple[str, ...] = ()
    running: tuple[Parked, ...] = ()
    aside: tuple[str, ...] = ()
    results: tuple[Result, ...] = ()
    reset: frozenset[str] = frozenset()
    replays: tuple[Save, ...] = ()
