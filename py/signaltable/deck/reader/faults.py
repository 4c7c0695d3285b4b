"""The limits of a list, and why one cannot be used."""

from typing import Literal, TypeAlias

MIN_WORDS = 12
MAX_WORDS = 20_000
MAX_LENGTH = 30
MAX_SIZE = 2 * 1024 * 1024  # bytes or characters
MAX_CELLS = 200_000
MAX_COLUMNS = 100

Cause: TypeAlias = Literal[
    "too_few", "too_long", "too_many", "too_big", "not_text", "columns", "other_json", "source_code"
]
Columns: TypeAlias = tuple[tuple[str, ...], ...]

_SPARE_ENTRIES = 1000  # titles and repeats, which a count made before reading cannot tell from words


class BadWords(ValueError):
    """Why a list cannot be used.

    `word` is the first one too long, `count` how many were read, and `columns` how each column begins.
    """

    def __init__(self, cause: Cause, word: str = "", count: int = 0, columns: Columns = ()) -> None:
        super().__init__(cause, word, count)
        self.cause = cause
        self.word = word
        self.count = count
        self.columns = columns


def refuse_far_too_many(entries: int) -> None:
    """Called before the slow work on each entry, so that a huge list is refused quickly."""
    if entries > MAX_WORDS + _SPARE_ENTRIES:
        raise BadWords("too_many", count=entries)
