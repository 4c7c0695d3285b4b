"""Facts and packets in words. Each sentence carries the fact's whole meaning."""

from collections.abc import Callable
from typing import TypeAlias

from signaltable.games.pulse_trail.facts import Fact, Packet
from signaltable.ui import tags as h
from signaltable.ui.cards import chip
from signaltable.ui.context import cached
from signaltable.ui.language import rich
from signaltable.ui.tags import Node

Panel: TypeAlias = tuple[str, ...]
LETTERS = "ABCDEF"  # what stands in for the picture of an own word


def sentence(fact: Fact, panel: Panel, draw: Callable[[str, str], Node] = chip) -> Node:
    x = draw(panel[fact.x], LETTERS[fact.x])
    y = None if fact.y is None else draw(panel[fact.y], LETTERS[fact.y])
    n = (fact.p or 0) + 1
    wordings: dict[str, Callable[[], Node]] = {
        "has": lambda: rich("In the route: {x}", x=x),
        "lacks": lambda: rich("Not in the route: {x}", x=x),
        "at": lambda: rich("Place {n} holds {x}", n=n, x=x),
        "not_at": lambda: rich("Place {n} does not hold {x}", n=n, x=x),
        "end": lambda: rich("Place 1 or 4 holds {x}", x=x),
        "middle": lambda: rich("Place 2 or 3 holds {x}", x=x),
        "before": lambda: rich("The route has {x} somewhere before {y}", x=x, y=y),
        "next_to": lambda: rich("The route has {x} and {y} side by side", x=x, y=y),
        "apart": lambda: rich("The route has {x} and {y} but not side by side", x=x, y=y),
    }
    return wordings[fact.kind]()


@cached
def facts(packet: Packet, panel: Panel, draw: Callable[[str, str], Node] = chip) -> Node:
    """`draw` shows a card, given the letter that stands in for its picture."""
    return h.span(".facts")[[h.span(".fact")[sentence(fact, panel, draw)] for fact in packet]]
