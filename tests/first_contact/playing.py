"""A match with a known deal, and short ways to play it.

Aliens sit first. Red needs cells 0–4, blue 5–9 and green 10–14, so nobody needs cells 15–24.
"""

from signaltable import deck
from signaltable.core.actions import Refusal
from signaltable.core.match import Match
from signaltable.core.players import Player, Strength
from signaltable.core.turns import Tap
from signaltable.games.first_contact.actions import Answer, Ask, Deal, OpenVotes, Send, Vote, Word
from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.game import GAME
from signaltable.games.first_contact.options import Options
from signaltable.games.first_contact.script import Glyph

LANGUAGE = deck.trait_ids()[:25]
GLYPHS = tuple(Glyph("ka" + chr(97 + index), (f"M10 10L{20 + index} 90",)) for index in range(25))
GIVEN = LANGUAGE[-3:]
NOBODYS = 24


def party(player_count, bots=()):
    return tuple(
        Player("ABCDEFGH"[seat], bot=Strength.EXPERT if seat in bots else None)
        for seat in range(player_count)
    )


class Play:
    def __init__(self, aliens=1, earthlings=1, bots=(), field=None, needs=None, **options):
        people = party(aliens + earthlings, bots)
        fitted = GAME.fit(Options(aliens=tuple("ABC"[:aliens]), **options), people)
        self.match, self.drafts = Match.begin(GAME, people, fitted), {}
        needs = needs or tuple(tuple(range(5 * alien, 5 * alien + 5)) for alien in range(aliens))
        given = GIVEN if fitted.level == "easy" else ()
        self.do(Deal, field or deck.card_ids()[:25], LANGUAGE, GLYPHS, needs, given)

    @property
    def state(self):
        return self.match.state

    @property
    def turn(self):
        return self.match.turn

    def view(self, seat=None):
        return GAME.view(self.state, seat)

    def do(self, kind, *fields):
        self.match = self.match.must_play(kind(self.state.key, *fields))
        return self

    def refusal(self, kind, *fields):
        after = self.match.play(kind(self.state.key, *fields))
        return after.cause if isinstance(after, Refusal) else None

    def questions(self, trait="alive"):
        """Play out the earthlings' phase."""
        while self.state.phase == "question":
            self.do(Ask, tuple(self.state.cells[20:22])).do(Answer, trait)
        return self

    def send(self, *traits):
        return self.questions().do(Send, tuple(map(Word, traits or ["alive"])))

    def votes(self, *cells):
        """Play on to the next message, vote for these cells and open the votes."""
        if self.state.phase != "vote":
            self.send()
        for cell in cells:
            self.do(Vote, cell)
        return self.do(OpenVotes) if self.state.phase == "open" else self

    def lift(self):
        if action := GAME.on_lift(self.state, self.turn.seat, None):
            self.match = self.match.must_play(action)
        return self

    def draft(self, seat):
        return GAME.clean_draft(self.view(seat), self.drafts.get(seat, Draft()))

    def tap(self, *taps, table=False):
        """Tap, as in "cell 3", on the present turn's screen or on the table."""
        for tap in taps:
            seat = None if table else self.turn.seat
            self.drafts[seat], action = GAME.tap(self.view(seat), self.draft(seat), Tap(*tap.split(" ", 1)))
            if action:
                self.match = self.match.must_play(action)
        return self
