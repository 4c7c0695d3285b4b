"""A mission's terms and stars, in words and signs."""

from typing import NamedTuple

from signaltable.games.first_contact.missions.terms import MISSIONS, MOST_STARS, Terms
from signaltable.games.first_contact.missions.view import View
from signaltable.games.first_contact.state import LONGEST_QUESTION
from signaltable.ui import tags as h
from signaltable.ui.cards import mini
from signaltable.ui.icons import Icon, icon, picture
from signaltable.ui.language import _, ngettext
from signaltable.ui.tags import Node


class Twist(NamedTuple):
    icon: Icon
    name: str
    text: str


def twists(terms: Terms) -> list[Twist]:
    """All that these terms have, the most unusual first."""
    short = terms.as_alien and terms.longest_message < Terms.longest_message
    found = (
        terms.fields > 1
        and Twist(
            "flag", _("Three fields"), _("New cards at each stop. The language and your notes carry over.")
        ),
        short
        and Twist(
            "send", _("Two symbols"), _("You are the alien again, and a message holds only two symbols.")
        ),
        terms.as_alien
        and Twist("repeat", _("You are the alien"), _("Answer its questions, then describe what you need.")),
        not terms.evidence
        and Twist(
            "eye-off",
            _("Notes only"),
            _("A vote shows your notes, but not the cards behind them. Pin as you go!"),
        ),
        terms.aliens > 1
        and Twist("users", _("Two aliens"), _("Each has its own needs, and sends a message every round.")),
        terms.longest_question < LONGEST_QUESTION
        and Twist("hand", _("Two cards"), _("A question has two cards at most.")),
        terms.alike
        and Twist(
            "shuffle", _("Alike cards"), _("The cards have much in common. Look for what sets one apart.")
        ),
        terms.riddle
        and Twist(
            "sparkles",
            _("A mystery symbol"),
            _("One symbol is in every message, but never an answer. It fits all that the guest needs."),
        ),
        terms.negation and Twist("x", _("“Not”"), _("A bar over a symbol means “not”.")),
        terms.questions > 1
        and Twist("message-circle", _("Two questions"), _("You ask twice in every round.")),
        terms.examples > 0
        and Twist(
            "image",
            _("Symbols with pictures"),
            _("Some symbols come with three cards that they fit. What do those share?"),
        ),
        terms.given > 0
        and Twist("lightbulb", _("A head start"), _("You know a few symbols from the start.")),
    )
    return [twist for twist in found if twist]


def twist(mission: int) -> Twist:
    return twists(MISSIONS[mission - 1])[0]


def stars(count: int) -> Node:
    return h.span(".mission-stars", role="img", aria_label=ngettext("{n} star", "{n} stars", count))[
        [
            h.span(class_={"earned": nth < count}, style=f"--nth:{nth}")[icon("star")]
            for nth in range(MOST_STARS)
        ]
    ]


def strip(view: View, *, round_: int) -> Node:
    """What is in sight all through a mission."""
    terms, contact = view.terms, view.contact
    brought = [contact.field[cell] for message in contact.messages for cell in message.delivered]
    left = terms.rounds - round_ + 1
    special = twists(terms)[0]
    return h.div(".mission-terms")[
        _items(tuple(brought), terms.goal),
        h.span(class_=["rounds-left", {"last-round": left == 1}])[
            icon("clock"),
            _("Last round") if left == 1 else ngettext("{n} round left", "{n} rounds left", left),
        ],
        h.span(".twist-name", title=special.text)[icon(special.icon), special.name],
    ]


def _items(brought: tuple[str, ...], goal: int) -> Node:
    label = _("Delivered: {n} of {all}", n=len(brought), all=goal)
    return h.span(".cargo", role="img", aria_label=label, title=label)[
        picture("flying-saucer"),
        map(mini, brought),
        [h.i for _slot in range(goal - len(brought))],
        h.b[f"{len(brought)}/{goal}"],
    ]
