"""What makes a cell look like a title or a heading, in any language."""

import re
import unicodedata
from collections.abc import Sequence

from signaltable.deck.reader.faults import MAX_LENGTH

_SAMPLE = 200  # cells that are enough to show what a list is like
# Nothing else tells these from the first word of a list that is written in the same way.
_HEADINGS = frozenset(
    ("word", "words", "word list", "term", "phrase", "слово", "слова", "список слов", "термин", "фраза")
)
_TITLE = re.compile(
    r"\[(?P<a>[^\[\]]{2,})\]|(?:#++|//) (?P<b>[^\W\d].*)|(?P<c>.*\S)[:：](?:\*\*)?"
    r"|[-=~_]{2,}+ ?(?P<d>[^-=~_].{0,80}?) ?[-=~_]{2,}"
)


def marked_title(text: str) -> str:
    """The name in "[Animals]", "# Animals", "Animals:" or "== Animals =="; otherwise ""."""
    found = None if text.isalpha() else _TITLE.fullmatch(text)
    return found[found.lastgroup].strip("*: ") if found and found.lastgroup else ""


def names_a_list(word: str) -> bool:
    return word.casefold() in _HEADINGS


def is_prose(text: str) -> bool:
    """Too long for a card, and of several words."""
    return len(text) > MAX_LENGTH and text.count(" ") > 2


def stands_out(text: str, others: Sequence[str]) -> bool:
    """Whether it is written as nearly none of the others is: as a sentence, or with a capital."""
    others = others[:_SAMPLE]
    return (
        is_prose(text)
        or names_a_list(text)
        or has_other_case(text, others)
        or (is_sentence(text) and _few(sum(map(is_sentence, others)), others))
    )


def has_other_case(text: str, others: Sequence[str]) -> bool:
    """A capital over lower case, or all capitals over anything else."""
    others = others[:_SAMPLE]
    if text.isupper() and len(text) > 3 and _few(sum(map(str.isupper, others)), others):
        return True
    return _has_capital(text) and _few(sum(not each.islower() for each in others), others)


def is_only_phrase(text: str, among: Sequence[str]) -> bool:
    return " " in text and text[0].isupper() and sum(" " in each for each in among[:_SAMPLE]) == 1


def has_other_alphabet(text: str, others: Sequence[str]) -> bool:
    alphabet = _alphabet(text)
    return bool(alphabet and others) and alphabet not in map(_alphabet, others[:_SAMPLE])


def _few(count: int, among: Sequence[str]) -> bool:
    return 5 * count < len(among)


def _has_capital(text: str) -> bool:
    return next(filter(str.isalpha, text), "").isupper()


def is_sentence(text: str) -> bool:
    return text.count(" ") > 2 or text.endswith(("!", "?", "！")) or (" " in text and text.endswith("."))


def _alphabet(text: str) -> str:
    """Such as "LATIN". Japanese mixes its scripts, so wide letters are all one."""
    letter = next(filter(str.isalpha, text), "")
    if letter and unicodedata.east_asian_width(letter) == "W":
        return "WIDE"
    return letter and unicodedata.name(letter, "").partition(" ")[0]
