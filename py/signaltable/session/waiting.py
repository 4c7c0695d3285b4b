"""Why play is waiting. Every screen words the wait from this, in `ui/waiting.py`."""

from collections.abc import Container
from typing import Literal, TypeAlias, get_args

Waiting: TypeAlias = Literal[
    "continue",  # the last move's result stays on the table until Continue
    "tablet_shown",  # the tablet's page is out of sight
    "menu_closed",
    "rules_closed",
    "resume",  # someone paused, or a match without phones was reopened
    "relay_reached",
    "phones_or_resume",  # the match was reopened, and some of its phones are not back yet
    "phones",  # some phones are lost; unlike the others, this stops only their own turns
]
"""Each case names what ends the wait. Of several at once, screens are told the first."""


def first_of(waits: Container[Waiting]) -> Waiting | None:
    return next((each for each in get_args(Waiting) if each in waits), None)
