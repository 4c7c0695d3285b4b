"""Opinions over their places, and beside the cards that were meant and laid."""

from signaltable.deck.opinions import opinion_text
from signaltable.games.pulse_trail.open_table.readings import Reading
from signaltable.games.pulse_trail.open_table.rounds import Opinions, Round
from signaltable.ui import tags as h
from signaltable.ui.cards import face
from signaltable.ui.context import current
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.pulse_trail.facts import LETTERS
from signaltable.ui.tags import Node


def text(opinion: str | None) -> str:
    return opinion_text(opinion, current().language) if opinion else _("No opinion")


def numbered(opinions: Opinions) -> list[str]:
    return [f"{place}. {text(each)}" for place, each in enumerate(opinions, 1) if each]


def row(opinions: Opinions) -> Node:
    """In the route's own columns. A round with facts only has none."""
    places = [
        h.li(class_=["opinion", {"unsaid": not each}])[h.span(".place")[place], text(each)]
        for place, each in enumerate(opinions, 1)
    ]
    return bool(places) and h.ol(".opinions", aria_label=_("Opinions"))[places]


def over(opinions: Opinions, route: Node) -> Node:
    return h.div(".under-opinions")[row(opinions), route] if opinions else route


def table(rows: list[tuple[Round, Reading]], title: Node) -> Node:
    """Each opinion, then the card that the table first laid, marked, and then the one that was meant."""
    heads = h.li(".route.reading-heads")[h.h3[title], h.span[_("First try")], h.span[_("Meant")]]
    return h.ol(".opinions-read")[heads, [_reading(*each, turn) for turn, each in enumerate(rows)]]


def _reading(round_: Round, reading: Reading, turn: int) -> Node:
    def card(index: int, *more: Node) -> Node:
        return h.div(".card")[face(round_.panel[index], LETTERS[index]), more]

    label = _("Read rightly") if reading.is_matched else _("Misread")
    mark = h.span(".place", role="img", aria_label=label)[icon("check" if reading.is_matched else "x")]
    return h.li(
        class_=["route", "opinion-read", {"doubted": not reading.is_matched}], style=f"--turn:{turn}"
    )[
        h.p(class_=["opinion", {"unsaid": not reading.opinion}])[
            h.span(".place")[reading.place + 1], text(reading.opinion)
        ],
        h.p(".opinion.unsaid")[_("Miss")] if reading.laid is None else card(reading.laid, mark),
        card(reading.meant),
    ]
