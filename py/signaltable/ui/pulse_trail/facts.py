"""Clues, each as a diagram over the four places and as a sentence. Either carries the whole meaning."""

from typing import Literal, TypeAlias

from markupsafe import Markup

from signaltable import deck
from signaltable.games.pulse_trail.facts import PLACES, Fact, Packet
from signaltable.ui import tags as h
from signaltable.ui.cards import card_name, tile
from signaltable.ui.context import cached
from signaltable.ui.icons import icon
from signaltable.ui.language import _, rich
from signaltable.ui.tags import Node

Panel: TypeAlias = tuple[str, ...]
Form: TypeAlias = Literal["full", "short", "diagram"]
"""full: diagram and sentence. short: the same, with a very long word as its card's letter. diagram: that alone."""

LETTERS = "ABCDEF"  # what stands in for the picture of an own word
_LONGEST_SHORT_NAME = 12
_EITHER: dict[str, tuple[int, ...]] = {"end": (0, PLACES - 1), "middle": (1, 2)}


@cached
def facts(packet: Packet, panel: Panel, form: Form = "full") -> Node:
    def clue(fact: Fact) -> Node:
        if form == "diagram":
            text = Markup(sentence(fact, panel)).striptags()
            return h.span(".fact", role="img", aria_label=text, title=text)[diagram(fact, panel)]
        return h.span(".fact")[
            diagram(fact, panel), h.span(".sentence")[sentence(fact, panel, short=form == "short")]
        ]

    return h.span(class_=["facts", {"diagrams-only": form == "diagram"}])[map(clue, packet)]


def diagram(fact: Fact, panel: Panel) -> Node:
    """A clue about places shows all four. Any other shows its cards on one strip, which is the whole route."""

    def card(index: int, css: str = "") -> Node:
        return tile(panel[index], LETTERS[index], f"clue-card {css}".strip())

    ruled_out = "ruled-out" if fact.kind in ("lacks", "not_at") else ""
    places = _EITHER.get(fact.kind) if fact.p is None else (fact.p,)
    if places:
        css = "either" if len(places) > 1 else ruled_out
        cells = (card(fact.x, css) if place in places else h.i[place + 1] for place in range(PLACES))
        return h.span(".clue-diagram", aria_hidden="true")[cells]
    strip = h.span(f".clue-diagram.anywhere.{fact.kind}", aria_hidden="true")
    if fact.y is None:
        return strip[card(fact.x, ruled_out)]
    if fact.kind == "before":
        return strip[card(fact.x), icon("chevrons-right"), card(fact.y)]
    swap = h.span(".either-order")[icon("arrow-left-right")]
    return strip[card(fact.x), swap, card(fact.y)]


def sentence(fact: Fact, panel: Panel, *, short: bool = False) -> Markup:
    def name(index: int, *, opens: bool = False) -> Node:
        text = card_name(panel[index])
        if not deck.is_own_word(panel[index]):
            text = text[0].upper() + text[1:] if opens else text
        elif len(text) > _LONGEST_SHORT_NAME:  # a phone shows the letter in every form
            letter = LETTERS[index]
            return h.b[letter] if short else h.b(".long-word", data_letter=letter)[h.bdi[text]]
        return h.b[h.bdi[text]]

    x, y = name(fact.x, opens=True), fact.y is not None and name(fact.y)
    place = h.span(".unbroken")[(_("first"), _("second"), _("third"), _("last"))[fact.p or 0]]
    # "Must" and "can’t" suit a plural name too, such as gloves.
    wordings = {
        "has": lambda: rich("{x} must be in the route", x=x),
        "lacks": lambda: rich("{x} can’t be in the route", x=x),
        "at": lambda: rich("{x} must be {place}", x=x, place=place),
        "not_at": lambda: rich("{x} can’t be {place}", x=x, place=place),
        "end": lambda: rich("{x} must be first or last", x=x),
        "middle": lambda: rich("{x} must be second or third", x=x),
        "before": lambda: rich("{x} must be somewhere before {y}", x=x, y=y),
        "next_to": lambda: rich("{x} must be next to {y}", x=x, y=y),
        "apart": lambda: rich("{x} and {y} are both in, but apart", x=x, y=y),
    }
    return wordings[fact.kind]()
