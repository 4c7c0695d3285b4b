"""What makes a cell look like a title, a heading or a number, in any language."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from signaltable.deck.reader.faults import MAX_LENGTH

SAMPLE = 300  # lines or cells that are enough to show what a list is like

# Nothing else tells these from the first word of a list that is written in the same way.
_HEADINGS = (
    "word",
    "words",
    "word list",
    "term",
    "phrase",
    "слово",
    "слова",
    "список слов",
    "термин",
    "фраза",
)
_TITLE = re.compile(
    r"\[(?P<a>[^\[\]]{2,})\]|(?:#++|//) (?P<b>[^\W\d].*)|(?P<c>.*\S)[:：](?:\*\*)?"
    r"|[-=~_]{2,}+ ?(?P<d>[^-=~_].{0,80}?) ?[-=~_]{2,}"
    r'|(?P<setting>"?sep=.*|#[a-z ]+:\S.*|```\w*)'  # Excel's, Anki's, and Markdown's fence
)
_RULE = re.compile(r"[|: ]*+[-=]{3}[-=|: ]*")


def mostly(answers: Iterable[object]) -> bool:
    return sum(1 if answer else -1 for answer in answers) > 0


def marked_title(text: str) -> str:
    """The name in "[Animals]", "# Animals", "Animals:" or "== Animals ==", or a file's setting; or ""."""
    found = _TITLE.fullmatch(text)
    return found[found.lastgroup].strip("*: ") if found and found.lastgroup else ""


def is_rule(line: str) -> bool:
    """Whether it is the line of dashes that Markdown puts under a title or a heading."""
    return bool(_RULE.fullmatch(line))


def names_a_list(word: str) -> bool:
    return word.casefold() in _HEADINGS


def is_prose(text: str) -> bool:
    return len(text) > MAX_LENGTH and text.count(" ") > 2


def is_sentence(text: str) -> bool:
    return text.count(" ") > 2 or text.endswith(("!", "?", "！")) or (" " in text and text.endswith("."))


def is_number(cell: str) -> bool:
    """A date, a price or a code is one too."""
    return not cell[:1].isalpha() and sum(map(str.isdigit, cell)) >= max(1, sum(map(str.isalpha, cell)))


def stands_out(text: str, others: Sequence[str]) -> bool:
    """Whether it is written as nearly none of the others is: as a sentence, or with a capital."""
    traits = (is_prose, is_sentence, names_a_list, lambda each: " " in each and _has_capital(each))
    return has_other_case(text, others) or any(_differs(text, others, trait) for trait in traits)


def has_other_case(text: str, others: Sequence[str]) -> bool:
    """A capital over lower case, or all capitals over anything else."""
    return _differs(text, others, _has_capital) or (len(text) > 3 and _differs(text, others, str.isupper))


def _differs(text: str, others: Sequence[str], has_trait: Callable[[str], bool]) -> bool:
    """Whether it has a trait that under a fifth of the others have."""
    sample = [*filter(None, others[:SAMPLE])]
    return has_trait(text) and 5 * sum(map(has_trait, sample)) < len(sample)


def alphabet(text: str) -> str:
    """Such as "LATIN", or "" if it has no letter. Japanese mixes its scripts, so wide letters are all one."""
    letter = next(filter(str.isalpha, text), "")
    if letter and unicodedata.east_asian_width(letter) == "W":
        return "WIDE"
    return letter and unicodedata.name(letter, "").partition(" ")[0]


def _has_capital(text: str) -> bool:
    return next(filter(str.isalpha, text), "").isupper()
