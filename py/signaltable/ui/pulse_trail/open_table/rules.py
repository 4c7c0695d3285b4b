"""Open table's rules, illustrated with the game's own pieces."""

from signaltable.games.pulse_trail.facts import Fact
from signaltable.games.pulse_trail.open_table.ranks import lowest_means
from signaltable.games.pulse_trail.open_table.rounds import right_call
from signaltable.ui import tags as h
from signaltable.ui.language import _
from signaltable.ui.pulse_trail.open_table import opinions, parts
from signaltable.ui.pulse_trail.open_table.rank import rank_bars
from signaltable.ui.pulse_trail.parts import route_cards, route_line
from signaltable.ui.pulse_trail.rules import PANEL, ROUTE, example_attempts, example_packets, page
from signaltable.ui.screen import RulesPage


def etiquette() -> str:
    return _("Everyone talks, except the Operator, who keeps a straight face.")


def rules() -> list[RulesPage]:
    return [
        page(
            _("One route, many heads"),
            route_line(ROUTE, PANEL),
            _(
                "Each round shows a panel of six cards. Four of them, in a strict order, are the secret route."
            ),
            _(
                "Only the Operator sees it. The others work it out aloud, with the screen where all can see it."
            ),
            _("Each round has another Operator. If you play alone, it is a bot."),
        ),
        page(
            _("First, opinions"),
            opinions.over(("race", "pocket", "band", None), route_cards(ROUTE, PANEL)),
            _("On pulse 1 the Operator gets six opinions, and lays three or four on the route’s places."),
            _("Nothing checks an opinion. Argue over which card the Operator meant by each!"),
            _("With “Facts only”, or if the Operator is a bot, pulse 1 has true clues instead."),
        ),
        page(
            _("Then, true clues"),
            example_packets(
                (Fact("before", 1, 3), Fact("lacks", 4)), (Fact("middle", 0), Fact("next_to", 2, 3))
            ),
            _(
                "After a miss the Operator secretly picks one of three clue sets. The skill is to hear where the others went wrong, and to say nothing."
            ),
            _("Every clue is true. A clue about two cards also tells you that both are in the route."),
            _("Two-way arrows between the cards mean that either may come first."),
        ),
        page(
            _("One attempt for the whole table"),
            example_attempts(),
            _(
                "Anyone may move a card. If you disagree, the screen names who has the final say. A route that is not locked in before the clock runs out is a miss."
            ),
            _("The count says how many cards stand in the right place, never which."),
            _("Solving on pulse 1, 2 or 3 scores 300, 200 or 100. Not solving scores 0."),
        ),
        page(
            _("Together"),
            rank_bars(3, lowest_means("standard", with_opinions=True)),
            _(
                "You share one score. Your average per round earns a rank, and the best average at each level is the record."
            ),
            _("People can join or leave from the menu."),
        ),
        page(
            _("Two teams"),
            h.p(".call-example")[
                parts.team_badge(1), parts.count(2), h.b(".prize")[f"+{right_call(with_opinions=True)}"]
            ],
            _("The teams take rounds in turn, each with its own Operator."),
            _(
                "Once an attempt is locked in, the rivals call its count, from 0 to 4. A right call scores {n}, or {facts} with facts only.",
                n=right_call(with_opinions=True),
                facts=right_call(with_opinions=False),
            ),
            _("The higher total wins for the whole team. Equal teams share the win."),
        ),
    ]
