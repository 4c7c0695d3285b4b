"""Holding a tap back until the variants' Python, which the start may not have waited for, has arrived."""

from collections.abc import Callable

import js

from signaltable import games
from signaltable.core.turns import Tap

_BRING_ANY_SAVE = ("import", "take-over")


def are_missing_for(tap: Tap) -> bool:
    named = f"{tap.action} {tap.arg}".replace("-", "_")
    are_needed = tap.action in _BRING_ANY_SAVE or any(name in named for name in games.VARIANTS)
    return are_needed and not js.signalTable.hasVariants


def load(then: Callable[[bool], None]) -> None:
    """`then` is told whether they have arrived."""
    js.signalTable.loadVariants().then(lambda _: then(True), lambda _: then(False))
