"""What stands around a word in a list: bullets, numbering, quotes, and the emoji that is its picture."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, zip_longest

from signaltable.deck import emoji
from signaltable.deck.reader.faults import MAX_WORDS
from signaltable.deck.reader.looks import SAMPLE
from signaltable.deck.reader.sheet import Cell

_DOUBLE_QUOTES = '"«»„“”'
_SINGLE_QUOTES = "'`\u2018\u2019\u201a"
# Keycaps, circled numbers, every sign beyond Latin-1 but quotes, dashes, and tick boxes.
_SIGNS = re.compile(
    rf"(?:.\ufe0f?\u20e3|.\ufe0f|[·\u2460-\u24ff\u2776-\u2793]|[^\w\x00-\xff{_DOUBLE_QUOTES}{_SINGLE_QUOTES}№€₽]"
    r"|[-*+>]++(?= |[^\W\d])|\[[ xX]\]|(?<=.) )++"
)
_SURE_NUMBER = re.compile(r"\(?\d{1,5}(?:(?:\.\d+){0,5}\.(?![\d.])|\))(?!$) ?|\(?[^\W\d]{1,4}\)(?: |$)")
# "12 chairs" and "Dr. No" look like this too, so it is numbering only where most of a list has it.
_LOOSE_NUMBER = re.compile(r"[#№]? ?(\d{1,9})(?: ?[-\u2013\u2014:.)] ?| |$)|([^\W\d]{1,5})\.(?: |$)")
_LAST_EMOJI = re.compile(rf"(?: ?(?:{emoji.pattern().pattern}))+$")
_LONGEST_TAIL = 40  # characters in which the emoji after a word are looked for
_BOLD = re.compile(r"\*\*(?=\S)|(?<=\S)\*\*")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")


def is_marked(line: str) -> bool:
    """Whether it begins with a bullet or a number. An emoji that may be a picture is neither."""
    if line.isalpha() or line.startswith("**") or emoji.pattern().match(line):
        return False
    return bool(_SIGNS.match(line) or _SURE_NUMBER.match(line))


def cells_of(texts: Sequence[str], beside: Sequence[str] = ()) -> list[Cell]:
    """Takes a whole column or group, since only repetition shows that a number or an emoji is a marker.

    `beside` is a column of pictures for the words that have none.
    """
    is_numbered = _is_numbered([_without_bullet(text)[0] for text in texts[:SAMPLE]])
    found = [(text, "") if text.isalpha() else _without_markers(text, is_numbered) for text in texts]
    signs = map("".join, zip_longest((own for _, own in found), beside, fillvalue=""))
    pictures = [emoji.pattern().findall(each) if each else [] for each in signs]
    uses = Counter(picture for each in pictures for picture in set(each))
    most_uses = max(2, sum(map(bool, texts)) // 3)
    return [
        Cell(text, word, next((each for each in own if uses[each] <= most_uses), "") if own else "")
        for text, (word, _), own in zip(texts, found, pictures, strict=True)
    ]


def _without_bullet(text: str) -> tuple[str, str]:
    return _without_signs(_unquoted(_BOLD.sub("", text)))


# A long list is read again after every change to it, when all its lines but one are as they were.
@lru_cache(maxsize=2 * MAX_WORDS)
def _without_markers(text: str, is_numbered: bool) -> tuple[str, str]:
    """The word, and the signs around it."""
    rest, before = _without_bullet(text)
    if number := (_LOOSE_NUMBER if is_numbered else _SURE_NUMBER).match(rest):
        rest = rest[number.end() :]
    rest, between = _without_signs(_unquoted(rest))
    if not _LETTER_OR_DIGIT.search(rest):
        return rest if _is_a_word_of_signs(rest) else "", ""
    after = not rest[-1].isalnum() and _LAST_EMOJI.search(rest, max(0, len(rest) - _LONGEST_TAIL))
    end = after.start() if after else len(rest)
    return _unquoted(rest[:end]), before + between + rest[end:]


def _without_signs(text: str) -> tuple[str, str]:
    """The rest and the leading signs, unless there is nothing but signs."""
    signs = _SIGNS.match(text)
    if signs and _LETTER_OR_DIGIT.search(text, signs.end()):
        return text[signs.end() :], signs[0]
    return text, ""


def _is_a_word_of_signs(text: str) -> bool:
    """So are "🦊", "🦁👑" and "∞", but not a bullet or a divider."""
    if pictures := emoji.pattern().findall(text):
        return "".join(dict.fromkeys(pictures)) == text.replace(" ", "")
    return len(text) == 1 and unicodedata.category(text) in ("Sm", "Sc")


def _unquoted(cell: str) -> str:
    """Quotes around the whole cell go; those around a part of it, and apostrophes, stay."""
    cell = " ".join(cell.split()).strip("\u200c\u200d ")
    inside = cell.strip(_DOUBLE_QUOTES + " ")
    if not any(map(inside.__contains__, _DOUBLE_QUOTES)):
        cell = inside
    elif cell[0] in _DOUBLE_QUOTES and cell[-1] in _DOUBLE_QUOTES and _opens_inside(cell[1:-1]):
        cell = cell[1:-1]
    if len(cell) > 1 and cell[0] in _SINGLE_QUOTES and cell[-1] in _SINGLE_QUOTES:
        cell = cell[1:-1]
    return cell.strip()


def _opens_inside(text: str) -> bool:
    """Whether the first quote opens a quotation: so in `the "Ritz"`, not in `a" and "b`."""
    first = next(place for place, char in enumerate(text) if char in _DOUBLE_QUOTES)
    return first == 0 or text[first - 1] == " "


def _is_numbered(words: Sequence[str]) -> bool:
    """Whether most entries have a letter of their own, a number next to another's, or a falling count."""
    marks = [mark for word in words if (mark := _LOOSE_NUMBER.match(word)) and mark.end() < len(word)]
    numbers = [int(mark[1]) for mark in marks if mark[1]]
    seen, letters = set(numbers), {mark[2] for mark in marks if mark[2]}
    falling = len(seen) > 2 and all(first >= second for first, second in pairwise(numbers))
    counted = sum(falling or n - 1 in seen or n + 1 in seen for n in numbers) + len(letters)
    return counted > 2 and 2 * counted > sum(map(bool, words))
