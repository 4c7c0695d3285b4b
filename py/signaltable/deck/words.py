"""Own words: a host's list, however it was typed or saved, as clean words."""

import math
import re
import unicodedata
from collections.abc import Iterable
from typing import Literal

from signaltable.deck import lists, tables

MIN_WORDS = 12
MAX_WORDS = 10_000
MAX_LENGTH = 30
MAX_SIZE = 2 * 1024 * 1024  # bytes or characters
ALL_COLUMNS = -1

Cause = Literal[
    "too_few", "too_long", "too_many", "too_big", "not_text", "columns", "other_json", "source_code"
]

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1251", "cp1252"]
_MOST_NOISE = 0.4  # damaged UTF-8 that is read as a Windows encoding has more
# Control codes, the trace of an earlier bad decoding, and documents whose markup is plain ASCII.
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffd]|\A(%PDF-|\{\\rtf)")
_INVISIBLE = re.compile(r"[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_CODE = re.compile(
    r"""[=:] ?[\[({]\s|[=\[({] ?["'`].*["'`] ?[,\]});]|</\w+>|\w\(.*\) ?[;:{]$|^[\]})]+;?$""", re.MULTILINE
)
_SAME_LETTERS = str.maketrans("\u2019ё", "'е")
_SPARE_ENTRIES = 1000  # headings and repeats, which the count made before parsing cannot tell from words


class BadWords(ValueError):
    """Why a list cannot be used.

    `word` is the first one too long, `count` how many were read, and `columns` how each column begins.
    """

    def __init__(self, cause: Cause, word: str = "", count: int = 0, columns: tables.Columns = ()) -> None:
        super().__init__(cause, word, count)
        self.cause = cause
        self.word = word
        self.count = count
        self.columns = columns


def read_words(source: str | bytes, column: int | None = None) -> tuple[str, ...]:
    """The different words of a list in their order, each in its first spelling.

    Where there are several columns of words, `column` is an index into `BadWords.columns`, or `ALL_COLUMNS`.
    """
    return checked_words(split(source, column))


def decode(data: bytes) -> str:
    """A file's text, without its byte order mark. Raises `BadWords` if it is not text."""
    from charset_normalizer import from_bytes

    if len(data) > MAX_SIZE:
        raise BadWords("too_big")
    # The library expects prose: to it, emoji are noise, and less likely than the same bytes in cp1252.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    best = min(
        matches, key=lambda match: not (match.encoding == "utf_8" and match.multi_byte_usage), default=None
    )
    if best is None or (best.encoding.startswith("cp") and best.chaos > _MOST_NOISE):
        raise BadWords("not_text")
    return _plain(str(best))


def split(source: str | bytes, column: int | None = None) -> tuple[str, ...]:
    """Like `read_words`, but the words' number and length are not checked."""
    text = decode(source) if isinstance(source, bytes) else _plain(source)
    if (count := lists.rough_count(text)) > MAX_WORDS + _SPARE_ENTRIES:
        raise BadWords("too_many", count=count)
    text = lists.without_titles(_INVISIBLE.sub("", text))
    try:
        rows = lists.json_rows(text)
    except ValueError as error:
        raise BadWords("other_json") from error
    if rows is None:
        if _CODE.search(text):
            raise BadWords("source_code")
        rows = lists.text_rows(text)
    columns, every = tables.words_of(rows)
    if len(columns) < 2 or column == ALL_COLUMNS:
        return distinct(every)
    if column is None or column not in range(len(columns)):
        raise BadWords("columns", columns=tuple(each[:3] for each in columns))
    return distinct(columns[column])


def distinct(words: Iterable[str]) -> tuple[str, ...]:
    spellings: dict[str, str] = {}
    for word in words:
        word = unicodedata.normalize("NFC", word)
        spellings.setdefault(word.casefold().translate(_SAME_LETTERS), word)
    return tuple(spellings.values())


def checked_words(words: Iterable[str]) -> tuple[str, ...]:
    """The words without blanks and exact repeats. Raises `BadWords` if no game could deal from them."""
    words = tuple(dict.fromkeys(filter(str.strip, words)))
    if _NOT_TEXT.search(" ".join(("", *words))):
        raise BadWords("not_text")
    # Length comes first: a list split by spaces is one long word, and showing it explains the most.
    for word in words:
        if len(word) > MAX_LENGTH:
            raise BadWords("too_long", word, len(words))
    if len(words) < MIN_WORDS:
        raise BadWords("too_few", count=len(words))
    if len(words) > MAX_WORDS:
        raise BadWords("too_many", count=len(words))
    return words


def _plain(text: str) -> str:
    if len(text) > MAX_SIZE:
        raise BadWords("too_big")
    text = text.removeprefix("\ufeff").rstrip("\x00\x1a")  # Old Windows tools mark a file's end.
    if _NOT_TEXT.search(text):
        raise BadWords("not_text")
    return text
