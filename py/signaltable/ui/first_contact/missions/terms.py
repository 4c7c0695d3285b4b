"""A mission's terms and stars, in words and signs."""

from typing import NamedTuple

from signaltable.games.first_contact.missions.terms import MOST_STARS, Terms
from signaltable.games.first_contact.missions.view import View
from signaltable.ui import tags as h
from signaltable.ui.cards import mini
from signaltable.ui.icons import Icon, icon, picture
from signaltable.ui.language import _, ngettext
from signaltable.ui.tags import Node


class Twist(NamedTuple):
    icon: Icon
    name: str
    text: str


def _twists(terms: Terms) -> list[Twist]:
    """All that these terms have, the most unusual first."""
    found = (
        terms.fields > 1
        and Twist(
            "flag",
            _("Three fields"),
            ngettext(
                "{n} item from each field. Symbols come back on later fields, and cannot be asked about again.",
                "{n} items from each field. Symbols come back on later fields, and cannot be asked about again.",
                terms.items,
            ),
        ),
        terms.single_use
        and Twist(
            "send",
            _("Each symbol once"),
            _("You are the alien, with no lessons. No symbol can be sent twice, so share them out first."),
        ),
        terms.as_alien
        and Twist(
            "repeat",
            _("You are the alien"),
            _("You can teach one symbol a round. Pick the one that sets a card you need apart."),
        ),
        terms.matches > 0
        and Twist(
            "flame",
            _("In the dark"),
            _("A question hides the cards. Ask more from memory, then strike a match."),
        ),
        not terms.evidence and Twist("eye-off", _("Notes only"), _("A message comes with only your notes.")),
        terms.chain
        and Twist(
            "users",
            _("A chain"),
            _("The cousin holds the last new card of a question, and it must be in the next."),
        ),
        terms.aliens > 1
        and not terms.chain
        and Twist(
            "users",
            _("Two aliens"),
            _("They take turns, and each has its own needs."),
        ),
        terms.phrase_book
        and Twist(
            "book-open",
            _("A phrase book"),
            _("The book translates both symbols of each message, but only one of the two rightly."),
        ),
        terms.triangles
        and Twist(
            "layout-grid",
            _("Three at once"),
            _("Show three cards. Each pair is a question, and can test its own guess."),
        ),
        terms.riddle
        and Twist(
            "sparkles",
            _("A mystery symbol"),
            _("One symbol is in every message. Show a card that it fits, and the question is lost in tears."),
        ),
        terms.negation
        and Twist("x", _("“Not”"), _("A barred symbol fits its picture, but not the card to bring.")),
        terms.new_symbols == (2,)
        and Twist(
            "coffee",
            _("Two at a time"),
            _("Both symbols of a message are new. Look for cards that test a guess about each."),
        ),
        terms.message_first
        and Twist(
            "image",
            _("The message comes first"),
            _("A new symbol comes with one picture. Ask to find out which of its traits is meant."),
        ),
    )
    plain = Twist("lightbulb", _("A head start"), _("You know a few symbols from the start."))
    return [twist for twist in found if twist] or [plain]


def new_twists(terms: Terms, *, is_daily: bool) -> list[Twist]:
    """A mission has one, and a day's signal mixes two."""
    return _twists(terms)[: 2 if is_daily else 1]


def twists_in_play(view: View) -> list[Twist]:
    return new_twists(view.terms, is_daily=bool(view.day))


def for_three_stars(terms: Terms) -> str:
    if not terms.message_first:
        return _("For three stars: no wrong card")
    return ngettext(
        "For three stars: no wrong card, and at most {n} question",
        "For three stars: no wrong card, and at most {n} questions",
        terms.par,
    )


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
    return h.div(".mission-terms")[
        _items(tuple(brought), terms.goal),
        _allowance(view) if terms.message_first else _rounds(terms.rounds - round_ + 1),
        _strikes(view.wrong_votes, terms.wrong_cards),
    ]


def _rounds(left: int) -> Node:
    return h.span(class_={"last-round": left == 1})[
        icon("clock"), _("Last round") if left == 1 else ngettext("{n} round left", "{n} rounds left", left)
    ]


def _allowance(view: View) -> Node:
    left = view.questions_left
    return [
        h.span(class_={"last-round": not left})[
            icon("message-circle"), ngettext("{n} question", "{n} questions", left)
        ],
        view.terms.matches > 0
        and h.span(class_={"last-round": not view.matches_left})[matches(view.matches_left)],
    ]


def _strikes(wrong: int, losing: int) -> Node:
    label = _("Wrong cards: {n} of {all}", n=wrong, all=losing)
    return h.span(".strikes", role="img", aria_label=label, title=label)[
        [h.i[nth < wrong and icon("x")] for nth in range(losing)]
    ]


def matches(count: int) -> Node:
    return [icon("flame"), ngettext("{n} match", "{n} matches", count)]


def star_cost(view: View) -> Node:
    """Beside the button that asks, for as long as asking can cost a star."""
    free = view.questions_before_a_star
    text = (
        ngettext("{n} more question costs no star", "{n} more questions cost no star", free)
        if view.terms.price <= free
        else _("The next question costs a star")
    )
    return free < view.questions_left and h.p(".star-cost")[icon("star"), text]


def _items(brought: tuple[str, ...], goal: int) -> Node:
    label = _("Delivered: {n} of {all}", n=len(brought), all=goal)
    return h.span(".cargo", role="img", aria_label=label, title=label)[
        picture("flying-saucer"),
        map(mini, brought),
        [h.i for _slot in range(goal - len(brought))],
        h.b[f"{len(brought)}/{goal}"],
    ]
