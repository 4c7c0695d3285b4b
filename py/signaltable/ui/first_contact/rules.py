"""First Contact's rules, illustrated with the game's own pieces."""

from signaltable.core.players import Player
from signaltable.games.first_contact.history import Ballot, Message
from signaltable.games.first_contact.script import Glyph
from signaltable.ui import tags as h
from signaltable.ui.first_contact import parts, signs
from signaltable.ui.first_contact.signs import ShownSign
from signaltable.ui.icons import icon, picture
from signaltable.ui.language import _
from signaltable.ui.people import default_name
from signaltable.ui.screen import RulesPage
from signaltable.ui.tags import Node

_SYMBOLS = {
    "alive": Glyph("mirip", ("M25 80V35Q25 20 45 20T65 45H25", "M78 62V80")),
    "flying": Glyph("kezul", ("M20 25H55Q80 25 80 50T50 80V45", "M26 60v1")),
    "big": Glyph("tanof", ("M22 78Q22 50 50 50T78 22", "M50 50V82", "M26 24H46")),
}


def etiquette() -> str:
    return _("The teams sit opposite. No talking, miming or making faces.")


def rules() -> list[RulesPage]:
    needs = [parts.sample_card("owl", 0), parts.sample_card("anchor"), parts.sample_card("cake", 1)]
    turned = [parts.sample_card(card, turned=True) for card in ("elephant", "cactus", "bee")]
    return [
        page(
            _("Two teams, no common language"),
            [picture("alien"), needs],
            _("There are 25 items on the field. Each alien secretly needs five of them."),
            _(
                "The aliens have a symbol for each of 25 traits, such as “alive” or “big”. The earthlings know none."
            ),
            _("Each team will have its own winner."),
        ),
        page(
            _("Earthlings ask"),
            [turned, icon("arrow-right"), signs.line(sample_words("alive"), large=True)],
            _("Each earthling in turn picks 1–5 cards that share a trait, and the cards turn."),
            _("The aliens answer with the one symbol that they think fits, and everyone sees it."),
            _("Pin it on a trait in your notes: during a vote, or by holding your avatar on the table."),
        ),
        page(
            _("Aliens ask for items"),
            [signs.line(sample_words("alive", "flying"), large=True), icon("arrow-right"), _votes()],
            _(
                "Then each alien describes an item with up to 8 symbols, and every earthling votes in secret for a card."
            ),
            _(
                "Any card that gets a vote is delivered if this alien needs it, even if it meant another. Each right vote earns a favour token."
            ),
            _("A vote for another alien’s card is just a miss. Then the earthlings ask again."),
        ),
        page(
            _("Two winners"),
            [parts.sample_card(card, 0, delivered=True) for card in ("owl", "guitar", "rocket")],
            _("The first alien to get enough items, usually three, wins and ends the game."),
            _(
                "The earthling with the most tokens wins too. In a tie, each symbol noted correctly is an extra point."
            ),
            _("With one alien, the table plays against its own record: the fewer rounds, the better."),
            _("In a game for two, both win together."),
        ),
        page(
            _("House rules"),
            signs.line((*sample_words("flying"), sample_words("big")[0]._replace(negated=True))),
            _("Negation: a bar over a symbol in a message means “not”."),
            _("Equal turns: the last round is played out, and the alien with the most items wins."),
            _(
                "Drawn by hand: aliens copy their symbols, and earthlings see only the drawings. No pictures or letters!"
            ),
        ),
        page(
            _("Expedition"),
            signs.line(sample_words("alive", "flying", "big")),
            _("A variant: three fields in a row with one language. Notes carry over, and red rotates."),
            _("Between fields, each earthling may test three notes, and learns only whether all are right."),
            _("Items and tokens add up over the fields."),
        ),
        page(
            _("Who may speak"),
            picture("shushing-face"),
            etiquette(),
            _("Aliens confer by pointing. Each round the game names one of them to have the last word."),
            _(
                "After the board game “First Contact” by Damir Khusnatdinov (Cosmodrome Games, 2018). This app is unofficial."
            ),
        ),
    ]


def page(title: str, art: Node, *paragraphs: str) -> RulesPage:
    return RulesPage(title, h.div(".illustration")[art], [h.p[text] for text in paragraphs])


def sample_words(*traits: str) -> tuple[ShownSign, ...]:
    return tuple(
        ShownSign(_SYMBOLS[trait].strokes, signs.glyph_name(_SYMBOLS[trait]), trait) for trait in traits
    )


def _votes() -> Node:
    players = tuple(Player(default_name(avatar), avatar) for avatar in ("fox", "panda"))
    return parts.votes(Message(1, 0, (), (Ballot(0, 0), Ballot(1, 1)), (0,)), players, ("owl", "bee"))
