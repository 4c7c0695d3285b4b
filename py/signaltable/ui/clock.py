"""A turn's clock."""

from signaltable.ui import tags as h
from signaltable.ui.language import _
from signaltable.ui.tags import Node

URGENT = 5  # seconds left at which the clock turns red and ticks


def clock(seconds: int | None, limit: int | None) -> Node:
    if seconds is None or not limit:
        return None
    return h.div(
        ".clock", role="timer", aria_label=_("{n} s left", n=seconds), style=f"--left:{seconds / limit:.3f}"
    )[h.b[seconds]]
