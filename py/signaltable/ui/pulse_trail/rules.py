"""Pulse Trail's rules, illustrated with the game's own pieces."""

from signaltable.games.pulse_trail.facts import Fact, hits
from signaltable.games.pulse_trail.rounds import AWARDS
from signaltable.ui import tags as h
from signaltable.ui.icons import picture
from signaltable.ui.language import _
from signaltable.ui.pulse_trail import parts
from signaltable.ui.pulse_trail.facts import facts
from signaltable.ui.screen import RulesPage
from signaltable.ui.tags import Node

PANEL = ("key", "rocket", "lemon", "guitar", "cactus", "anchor")
ROUTE = (1, 0, 3, 2)


def etiquette() -> str:
    return _("The Operator keeps silent and Analysts work alone. Only clues are read aloud.")


def rules() -> list[RulesPage]:
    return [
        page(
            _("Find the secret route"),
            parts.route_line(ROUTE, PANEL),
            _(
                "Each round shows a panel of six cards. Four of them, in a strict order, are the secret route."
            ),
            _(
                "One player, the Operator, sees it. The others are Analysts and try to work it out. Everyone is Operator once."
            ),
        ),
        page(
            _("Three pulses of true clues"),
            example_packets(
                (Fact("before", 1, 3), Fact("lacks", 4)), (Fact("middle", 0), Fact("next_to", 2, 3))
            ),
            _("On each pulse the Operator picks one of three clue sets, and everyone reads it."),
            _("Every clue is true. A clue about two cards also tells you that both are in the route."),
            _("Two-way arrows between the cards mean that either may come first."),
            _("If the Operator runs out of time, the first clue set is sent."),
        ),
        page(
            _("One attempt per pulse"),
            example_attempts(),
            _(
                "The Analysts take turns. Each secretly arranges four cards and confirms before the clock runs out."
            ),
            _("You learn one number: how many cards stand in the right place. 4 means solved."),
            _("Solved early? You still take your turn. Enter any other route, so that nobody can tell."),
        ),
        page(
            _("Sooner scores more"),
            h.ol(".awards")[
                [h.li[h.b[award], parts.pulse_title(pulse)] for pulse, award in enumerate(AWARDS, 1)]
            ],
            _("Solving on pulse 1, 2 or 3 scores 300, 200 or 100. Not solving scores 0."),
            _(
                "The Operator gets the Analysts’ middle score: of 300, 200 and 0, that is 200. So good clues pay."
            ),
            _("After the last round the highest total wins. Equal leaders share the win."),
        ),
        page(
            _("Who may speak"),
            picture("shushing-face"),
            etiquette(),
            _("Tell nobody your attempts or counts until the reveal. A crew confers by pointing."),
            _(
                "Your clock runs only while your screen is open. Hide stops it, and the reveal shows who paused."
            ),
        ),
    ]


def page(title: str, art: Node, *paragraphs: str) -> RulesPage:
    return RulesPage(title, art, [h.p[text] for text in paragraphs])


def example_packets(*packets: tuple[Fact, ...]) -> Node:
    return h.div(".examples")[
        [
            h.div(".packet")[h.h3(".packet-head")[parts.pulse_title(number)], facts(packet, PANEL)]
            for number, packet in enumerate(packets, 1)
        ]
    ]


def example_attempts() -> Node:
    rows = [
        h.li[
            h.span(".eyebrow")[parts.pulse_title(pulse)], parts.attempt_line(route, hits(ROUTE, route), PANEL)
        ]
        for pulse, route in enumerate(((1, 3, 0, 5), (1, 0, 2, 3), ROUTE), 1)
    ]
    return h.ol(".tries")[rows]
