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
