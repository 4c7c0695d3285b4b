"""Own words: a host's list, however it was typed or saved, as clean words."""

from collections.abc import Iterable

from signaltable.deck import emoji
from signaltable.deck.reader.faults import MAX_LENGTH, MAX_SIZE, MAX_WORDS, MIN_WORDS, BadWords
from signaltable.deck.reader.plain_text import is_text

__all__ = [
    "ALL_COLUMNS",
    "MAX_LENGTH",
    "MAX_SIZE",
    "MAX_WORDS",
    "MIN_WORDS",
    "BadWords",
    "checked_words",
    "read_words",
]

ALL_COLUMNS = -1


def read_words(source: str | bytes, column: int | None = None) -> tuple[str, ...]:
    """The words that the preview would propose, in their order and without their pictures.

    Where there are several columns of words, `column` is an index into `BadWords.columns`, or `ALL_COLUMNS`.
    """
    # An import of a file checks lists too, and need not wait for the reader.
    from signaltable.deck.reader.choosing import Selection
    from signaltable.deck.reader.decoding import decode
    from signaltable.deck.reader.parsing import parse

    selection = Selection(parse(decode(source).text if isinstance(source, bytes) else source))
    if selection.asks:
        lists = selection.sheet.lists
        if column is None or column not in range(ALL_COLUMNS, len(lists)):
            raise BadWords("columns", columns=tuple(map(selection.first_words, lists)))
        selection = selection.with_only(*(lists if column == ALL_COLUMNS else [lists[column]]))
    return checked_words(cell.word for cell in selection.having("chosen") + selection.having("too_long"))


def checked_words(words: Iterable[str]) -> tuple[str, ...]:
    """The words without blanks and exact repeats. Raises `BadWords` if no game could deal from them."""
    words = tuple(dict.fromkeys(filter(str.strip, words)))
    if not is_text(" ".join(("", *words))):
        raise BadWords("not_text")
    # Length comes first: a list split by spaces is one long word, and showing it explains the most.
    for word in words:
        if len(word) > MAX_LENGTH and len(emoji.bare(word)) > MAX_LENGTH:
            raise BadWords("too_long", word, len(words))
    if len(words) < MIN_WORDS:
        raise BadWords("too_few", count=len(words))
    if len(words) > MAX_WORDS:
        raise BadWords("too_many", count=len(words))
    return words
