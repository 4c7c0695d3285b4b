"""The twelve missions. Each is data over First Contact's rules, tuned with `tools/benchmark/missions.py`."""

from dataclasses import dataclass, replace

from signaltable.games.first_contact.options import EXPEDITION_FIELDS
from signaltable.games.first_contact.state import LONGEST_MESSAGE, LONGEST_QUESTION, NEEDS

MOST_STARS = 3
MOST_ALIENS = 2


@dataclass(frozen=True)
class Terms:
    items: int  # to deliver from each field
    rounds: int  # for the whole mission
    given: int = 0  # symbols that come with their meanings
    examples: int = 0  # symbols that come with a few cards that they fit, and no meaning
    questions: int = 2  # in a round
    longest_question: int = LONGEST_QUESTION
    longest_message: int = 4
    subtle: bool = True  # a bot sends two symbols or more, and their evidence alone points at no card
    negation: bool = False
    riddle: bool = False  # one symbol fits every need, is in every message, and is never an answer
    alike: bool = False  # the cards
    evidence: bool = True  # in sight during a vote
    aliens: int = 1
    as_alien: bool = False  # the people are the alien, and a bot is the earthling
    fields: int = 1

    @property
    def goal(self) -> int:
        return self.items * self.fields

    def is_valid(self) -> bool:
        return (
            1 <= self.items <= NEEDS
            and 1 <= self.aliens <= (1 if self.as_alien else MOST_ALIENS)
            and self.goal <= self.rounds * self.aliens <= 99
            and 1 <= self.questions <= 3
            and 2 <= self.longest_question <= LONGEST_QUESTION
            and 2 <= self.longest_message <= LONGEST_MESSAGE
            and self.fields in (1, EXPEDITION_FIELDS)
            and self.given + self.examples > 0
            # A riddle and a bot earthling's questions are made for one field, and the bot asks at any length.
            and (self.fields == 1 or not (self.riddle or self.as_alien))
            and (self.longest_question == LONGEST_QUESTION or not self.as_alien)
        )


_AS_ALIEN = Terms(items=4, rounds=6, given=3, as_alien=True)

MISSIONS = (
    Terms(items=3, rounds=8, given=5, questions=1, subtle=False),
    Terms(items=3, rounds=7, given=2, examples=4, questions=1, subtle=False),
    Terms(items=4, rounds=8, examples=5, subtle=False),
    Terms(items=3, rounds=7, given=2, examples=4, negation=True),
    _AS_ALIEN,
    Terms(items=4, rounds=7, given=2, examples=4, riddle=True),
    Terms(items=4, rounds=7, given=4, examples=3, alike=True),
    Terms(items=4, rounds=7, given=2, examples=4, longest_question=2),
    Terms(items=5, rounds=4, given=2, examples=6, aliens=2),
    Terms(items=4, rounds=7, given=1, examples=5, evidence=False),
    replace(_AS_ALIEN, rounds=5, longest_message=2),
    Terms(items=2, rounds=8, examples=5, questions=1, negation=True, fields=EXPEDITION_FIELDS),
)
NUMBERS = range(1, len(MISSIONS) + 1)


def stars_for(wrong_votes: int) -> int:
    """Of a win."""
    return max(1, MOST_STARS - wrong_votes)
