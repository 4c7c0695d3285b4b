"""Where a mission stands: a match of First Contact, and what its terms add."""

from collections.abc import Iterable
from dataclasses import dataclass

from signaltable.core.players import Players
from signaltable.games.first_contact.actions import Send
from signaltable.games.first_contact.missions.actions import Grades, Request
from signaltable.games.first_contact.missions.terms import Terms
from signaltable.games.first_contact.options import Options as ContactOptions
from signaltable.games.first_contact.state import TRAITS
from signaltable.games.first_contact.state import State as ContactState

PEOPLE = 0  # the seat that they share


@dataclass(frozen=True)
class Reply:
    """A question about a message, with its answer; or any question at which the guest shrugged."""

    after: int  # so many events of the history
    cells: tuple[int, ...]
    said: tuple[int, ...] = ()  # the new signs that fit them all
    not_said: tuple[int, ...] = ()  # the other new signs
    overheard: int | None = None  # a sign of a later message that fits them all
    tears: bool = False  # in place of an answer: the riddle fits some card
    match: int = 0  # in the dark: the one that it was seen by, from 1

    @property
    def is_shrug(self) -> bool:
        return not (self.said or self.not_said or self.tears)


@dataclass(frozen=True)
class State:
    mission: int  # 0 for a day's signal
    terms: Terms
    contact: ContactState  # a question in its history has only the cards that the alien pointed at
    day: str = ""
    grades: Grades = ()
    riddle: str = ""
    replies: tuple[Reply, ...] = ()

    # In rounds.
    asked: tuple[tuple[int, ...], ...] = ()  # each answered question in full, without the examples
    sent: tuple[ContactState, Send] | None = None  # the last message, after the match as it was before it
    held_up: tuple[int, ...] = ()  # the two cards that the bot earthling could not choose between

    # When the message comes first.
    cards: tuple[str, ...] = ()  # of every field
    requests: tuple[Request, ...] = ()
    unseen: tuple[Reply, ...] = ()  # questions asked in the dark, which have no answers yet

    @property
    def delivered(self) -> int:
        return len(self.contact.markers)

    @property
    def wrong_votes(self) -> int:
        return sum(bool(message.votes) and not message.delivered for message in self.contact.messages)

    @property
    def won(self) -> bool:
        return self.delivered >= self.terms.goal

    @property
    def lost(self) -> bool:
        return self.wrong_votes >= self.terms.wrong_cards

    @property
    def was_played(self) -> bool:
        """A day's signal counts once it is seen, and a mission from its first question, message or card."""
        return any(
            (self.day, self.asked, self.sent, self.replies, self.unseen, self.delivered, self.wrong_votes)
        )

    @property
    def stars(self) -> int:
        return self.terms.stars(self.wrong_votes, self.spent) if self.won else 0

    @property
    def on_show(self) -> tuple[Request, ...]:
        """The message in play, and then that of an alien who waits its turn."""
        is_asking = self.contact.phase == "question"
        return self.requests[self.delivered :][: self.terms.aliens] if is_asking else ()

    @property
    def spent(self) -> int:
        """Of the allowance, on questions that were answered."""
        return sum(not reply.is_shrug for reply in self.replies)

    @property
    def questions_left(self) -> int:
        return self.terms.allowance - self.spent - len(self.unseen)

    @property
    def matches_left(self) -> int:
        return self.terms.matches - (self.replies[-1].match if self.replies else 0)

    @property
    def may_ask(self) -> bool:
        can_pay = self.questions_left >= self.terms.price
        return can_pay and (self.matches_left > 0 or not self.terms.matches)

    @property
    def held(self) -> int | None:
        """The card that the next question must have. A shrug changes nothing, and a delivery may free it."""
        answered = [each for each in self.replies if not each.is_shrug]
        if not (self.terms.chain and answered):
            return None
        last = answered[-1].cells[-1]
        return last if last in self.contact.cells and last not in self.contact.markers else None

    def grade(self, cell: int, trait: str) -> int:
        return int(self.grades[cell][self.contact.deal.language.index(trait)])


def as_shown(cells: Iterable[int], held: int | None) -> tuple[int, ...]:
    """The held card goes first, since the last is the next to be held."""
    return tuple(sorted(cells, key=lambda cell: cell != held))


def before_the_deal(players: Players, terms: Terms) -> ContactState:
    bots = tuple(range(1, len(players)))
    aliens, earthlings = ((PEOPLE,), bots) if terms.as_alien else (bots, (PEOPLE,))
    level = "hard" if terms.alike else "standard"
    options = ContactOptions(level, terms.items, negation=terms.negation, expedition=terms.fields > 1)
    return ContactState(players, options, aliens, earthlings, ((),) * len(players))


def are_grades(grades: Grades, cells: int) -> bool:
    return len(grades) == cells and all(len(row) == TRAITS and not row.strip("012") for row in grades)
