"""A long list shows only its newest entries until more are asked for. The tab "NAME:2" shows twice as many."""

from signaltable.ui.context import current
from signaltable.ui.controls import button
from signaltable.ui.language import _
from signaltable.ui.tags import Node

AT_FIRST = 30  # more than the symbols of a language


def name(tab: str) -> str:
    return tab.partition(":")[0]


def shown(list_name: str, tab: str, length: int) -> tuple[int, Node]:
    """How many entries to draw, and the button for more if some are left out."""
    times = tab.removeprefix(f"{list_name}:")
    count = AT_FIRST * (int(times) if times.isdecimal() and len(times) < 5 else 1)
    if count >= length or current().mode == "watching":  # which has no buttons
        return length, None
    return count, button("tab", _("Earlier"), arg=f"{list_name}:{2 * count // AT_FIRST}", icon="history")
