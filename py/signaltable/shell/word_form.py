"""The form in which a list of own words is made or changed."""

from dataclasses import dataclass
from typing import Literal

from signaltable.deck.words import Cause


@dataclass(frozen=True)
class WordForm:
    name: str = ""
    text: str = ""
    words: tuple[str, ...] = ()
    cause: Cause | Literal["too_big"] | None = None  # why the text is not a list
    culprit: str = ""
    count: int = 0
    replaces: str = ""  # the name of the saved list that is being changed
