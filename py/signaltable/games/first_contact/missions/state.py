"""Where a mission stands: a match of First Contact, and what its terms add."""

from dataclasses import dataclass

from signaltable.games.first_contact.missions.actions import Grades
from signaltable.games.first_contact.missions.terms import Terms, stars_for
from signaltable.games.first_contact.state import State as ContactState

PEOPLE = 0  # the seat that they share


@dataclass(frozen=True)
class State:
    mission: int
    terms: Terms
    contact: ContactState  # a question in its history has only the cards that the alien pointed at
    grades: Grades = ()
    riddle: str = ""
    asked: tuple[tuple[int, ...], ...] = ()  # each answered question in full, without the examples

    @property
    def delivered(self) -> int:
        return len(self.contact.markers)

    @property
    def wrong_votes(self) -> int:
        return sum(bool(message.votes) and not message.delivered for message in self.contact.messages)

    @property
    def votes_left(self) -> int:
        return self.terms.rounds * self.terms.aliens - self.delivered - self.wrong_votes

    @property
    def won(self) -> bool:
        return self.delivered >= self.terms.goal

    @property
    def stars(self) -> int:
        return stars_for(self.wrong_votes) if self.won else 0

    def grade(self, cell: int, trait: str) -> int:
        return int(self.grades[cell][self.contact.deal.language.index(trait)])
