"""Units of time. Rules count in seconds, and clocks in milliseconds."""

from typing import NewType

Seconds = NewType("Seconds", int)
Milliseconds = NewType("Milliseconds", int)

SECOND = Milliseconds(1000)


def to_milliseconds(seconds: Seconds) -> Milliseconds:
    return Milliseconds(seconds * SECOND)


def to_seconds(milliseconds: Milliseconds) -> Seconds:
    """Whole seconds, rounded down."""
    return Seconds(milliseconds // SECOND)


def seconds_left(left: Milliseconds | None) -> Seconds | None:
    """What a clock shows: whole seconds, rounded up."""
    return None if left is None else Seconds(-(-left // SECOND))
