"""Own words: a host's list, however it was typed or saved, as clean words."""

import re
import unicodedata
from typing import Literal

from signaltable.deck.charsets import as_text
from signaltable.deck.lists import items

MIN_WORDS = 12
MAX_WORDS = 5000
MAX_LENGTH = 30

Cause = Literal["too_few", "too_long", "too_many", "not_text"]

# Control codes, the trace of an earlier bad decoding, and documents whose markup is plain ASCII.
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffd]|\A(%PDF-|\{\\rtf)")
_INVISIBLE = re.compile(r"[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


class BadWords(ValueError):
    """Why a list cannot be used: `word` is the first one too long, `count` how many were read."""

    def __init__(self, cause: Cause, word: str = "", count: int = 0) -> None:
        super().__init__(cause, word, count)
        self.cause = cause
        self.word = word
        self.count = count


def decode(data: bytes) -> str:
    """A file's text, without its byte order mark. Raises `BadWords` if it is not text."""
    try:
        return _plain(as_text(data))
    except UnicodeDecodeError as error:
        raise BadWords("not_text") from error


def read_words(source: str | bytes) -> tuple[str, ...]:
    """The different words of a list in their order, each in its first spelling."""
    text = decode(source) if isinstance(source, bytes) else _plain(source)
    spellings: dict[str, str] = {}
    for word in items(unicodedata.normalize("NFC", _INVISIBLE.sub("", text))):
        spellings.setdefault(word.casefold().replace("\u2019", "'"), word)
    words = tuple(spellings.values())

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
    text = text.removeprefix("\ufeff").rstrip("\x00\x1a")  # Old Windows tools mark a file's end.
    if _NOT_TEXT.search(text):
        raise BadWords("not_text")
    return text
