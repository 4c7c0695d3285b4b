"""The form in which a list of own words is made or changed."""

from dataclasses import dataclass, replace

from signaltable.deck import words
from signaltable.deck.tables import Columns
from signaltable.deck.words import Cause


@dataclass(frozen=True)
class Reading:
    """A text, and what was understood of it."""

    text: str = ""
    words: tuple[str, ...] = ()
    cause: Cause | None = None  # why the words are not a list yet
    culprit: str = ""
    count: int = 0
    columns: Columns = ()  # the first words of each, where there are several to choose from
    column: int | None = None


@dataclass(frozen=True)
class WordForm:
    name: str = ""
    typed: Reading = Reading()
    file: Reading | None = None  # a loaded file that was refused, or that awaits an answer
    replaces: str = ""  # the id of the saved list that is being changed


def read(source: str | bytes, column: int | None = None, columns: Columns = ()) -> Reading:
    reading = Reading(source if isinstance(source, str) else "", columns=columns, column=column)
    if source == "":
        return reading
    try:
        if isinstance(source, bytes):
            reading = replace(reading, text=words.decode(source))
        reading = replace(reading, words=words.split(reading.text, column))
        words.checked_words(reading.words)
    except words.BadWords as fault:
        return replace(
            reading,
            cause=fault.cause,
            culprit=fault.word,
            count=fault.count,
            columns=fault.columns or columns,
        )
    return reading
