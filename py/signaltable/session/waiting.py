"""Why play is waiting. Every screen words the wait from this, in `ui/waiting.py`."""

from enum import StrEnum, auto


class Waiting(StrEnum):
    """Of several at once, screens are told the first."""

    FOR_CONTINUE = auto()  # the last move's result stays on the table
    FOR_TABLET = auto()  # its page is out of sight
    FOR_MENU = auto()
    FOR_RULES = auto()
    FOR_RESUME = auto()  # someone paused, or a match without phones was reopened
    FOR_PHONES_OR_RESUME = auto()  # the match was reopened, and some of its phones are not back yet
    FOR_RELAY = auto()  # the table's clock runs on, since its turn stays in sight
    FOR_PHONES = auto()  # some are lost; unlike the others, this stops only their own turns
