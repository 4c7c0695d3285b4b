"""The twelve missions and each day's, as data. They are tuned with `tools/benchmark/missions.py`."""

from dataclasses import dataclass, replace
from itertools import combinations
from random import Random

from signaltable.games.first_contact.options import EXPEDITION_FIELDS
from signaltable.games.first_contact.state import LONGEST_MESSAGE, LONGEST_QUESTION, NEEDS, TRAITS

MOST_STARS = 3
MOST_ALIENS = 2
TRIANGLE = 3  # cards, and pairs of them
WRONG_CARDS = 3  # that lose a mission in which the message comes first


@dataclass(frozen=True)
class Terms:
    """With an `allowance` the message comes first. Without one, play goes in First Contact's rounds."""

    items: int  # to deliver from each field
    rounds: int  # for the whole mission; in each, a card is brought to every alien
    given: int = 0  # symbols that come with their meanings
    examples: int = 0  # symbols that come with a few cards of the field, and no meaning
    questions: int = 2  # in a round
    longest_question: int = LONGEST_QUESTION
    longest_message: int = 4
    negation: bool = False
    riddle: bool = False  # one symbol fits every need, is in every message, and is never an answer
    alike: bool = False  # the cards
    evidence: bool = True  # of earlier symbols, while a message waits for its card
    aliens: int = 1
    as_alien: bool = False  # the people are the alien, and a bot is the earthling
    fields: int = 1
    allowance: int = 0  # of questions, for the whole mission
    shortest_question: int = 1
    new_symbols: tuple[int, ...] = (1, 2)  # so many may be in a message
    chain: bool = False  # the last card of a question must be in the next
    triangles: bool = False  # three cards are shown at once, and each pair of them is a question
    phrase_book: bool = False  # it has a meaning for both symbols of a message, and just one is right
    matches: int = 0  # with any, answers are not seen until one is struck
    pointing: bool = False  # the people's answer points at the cards that it fits, as a guest's does
    single_use: bool = False  # no symbol can be in a second message
    letter: bool = False  # a win ends with one

    @property
    def message_first(self) -> bool:
        return self.allowance > 0

    @property
    def goal(self) -> int:
        return self.items * self.fields

    @property
    def wrong_cards(self) -> int:
        """So many lose."""
        return WRONG_CARDS if self.message_first else self.rounds * self.aliens - self.goal + 1

    @property
    def fewest_asked_about(self) -> int:
        """The cards that one answer tells of."""
        return 2 if self.triangles else self.shortest_question

    @property
    def price(self) -> int:
        """The questions that are asked at once."""
        return TRIANGLE if self.triangles else 1

    @property
    def par(self) -> int:
        """So many questions cost no star."""
        return max(self.goal * self.price, self.allowance // 2)

    @property
    def tears(self) -> bool:
        """Whether a question with a card that the riddle fits gets no answer."""
        return self.riddle and self.message_first

    def questions_in(self, shown: tuple[int, ...]) -> list[tuple[int, ...]]:
        return list(combinations(shown, 2)) if self.triangles else [shown]

    def stars(self, wrong_cards: int, questions: int) -> int:
        """Of a win. Each wrong card costs a star, and going over par costs one."""
        return max(1, MOST_STARS - wrong_cards - (questions > self.par))

    def is_valid(self) -> bool:
        return (
            1 <= self.items <= NEEDS
            and 1 <= self.aliens <= (1 if self.as_alien else MOST_ALIENS)
            and self.goal <= self.rounds * self.aliens <= 99
            and (0 if self.as_alien else 1) <= self.questions <= 3
            and 2 <= self.longest_question <= LONGEST_QUESTION
            and 1 <= self.shortest_question <= self.longest_question
            and 2 <= self.longest_message <= LONGEST_MESSAGE
            and self.fields in (1, EXPEDITION_FIELDS)
            and (self.message_first or self.given + self.examples > 0)
            and 0 <= self.matches <= self.allowance <= 99
            and (self.as_alien or not self.pointing)
            and not (self.matches and (self.triangles or self.chain))
            and (not self.triangles or self.shortest_question == self.longest_question == TRIANGLE)
            # Symbols must not run out, even if the earthling asks for one more each time.
            and (not self.single_use or (self.as_alien and self.rounds * (self.longest_message + 1) < TRAITS))
            and not (self.message_first and (self.as_alien or self.examples or self.shortest_question < 2))
            and (self.message_first or (self.shortest_question == 1 and not self.letter))
            and (self.message_first or not self.chain)
            and (
                not self.phrase_book or (self.message_first and self.new_symbols == (2,) and not self.riddle)
            )
            # A riddle and a bot earthling's questions are made for one field, and the bot asks at any length.
            and (self.fields == 1 or not (self.riddle or self.as_alien))
            and (self.longest_question == LONGEST_QUESTION or not self.as_alien)
        )


def _message_first(items: int, allowance: int, *, given: int = 0, cards: int = 2, fields: int = 1) -> Terms:
    rounds = items * fields + WRONG_CARDS - 1
    return Terms(
        items, rounds, given, longest_message=3, fields=fields, allowance=allowance, shortest_question=cards
    )


def _in_triangles(terms: Terms) -> Terms:
    return replace(terms, triangles=True, shortest_question=TRIANGLE, longest_question=TRIANGLE)


MISSIONS = (
    Terms(items=3, rounds=8, given=5, questions=1),
    replace(_message_first(2, 16, given=7), new_symbols=(1,)),
    replace(_message_first(5, 14), new_symbols=(2,)),
    replace(_message_first(5, 14), negation=True),
    Terms(items=5, rounds=6, given=4, questions=1, longest_message=3, as_alien=True, pointing=True),
    replace(_message_first(4, 12, given=2), riddle=True),
    _in_triangles(_message_first(5, 18, given=3)),
    replace(_message_first(5, 10), new_symbols=(2,), phrase_book=True),
    replace(_message_first(5, 12, given=4), aliens=2, chain=True),
    replace(_message_first(5, 20, given=1, cards=3), matches=5),
    Terms(items=5, rounds=6, given=16, questions=0, longest_message=3, as_alien=True, single_use=True),
    replace(_message_first(2, 20, fields=EXPEDITION_FIELDS), letter=True),
)
NUMBERS = range(1, len(MISSIONS) + 1)


def of_the_day(day: str) -> Terms:
    """One twist in what the guest says, and one in how it is asked."""
    barred = replace(_message_first(5, 15), negation=True)
    riddle = replace(_message_first(4, 12, given=2), riddle=True)
    with_book = replace(_message_first(5, 10), new_symbols=(2,), phrase_book=True)
    # A chain and triangles need so many questions that random ones would win with a phrase book.
    mixes = [
        *(replace(said, aliens=2, chain=True) for said in (barred, riddle)),
        *(replace(said, matches=said.items) for said in (barred, riddle, with_book)),
        *map(_in_triangles, (barred, riddle)),
    ]
    return Random(f"terms {day}").choice(mixes)
