"""What a mission's bot alien says. It uses no chance, so a deal can be proved winnable by playing it.

A set of cards is an int with a bit for each cell, since a deal tries thousands of messages.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations, permutations
from typing import NamedTuple, TypeAlias

from signaltable import deck
from signaltable.deck.traits import PASSES, passes
from signaltable.games.first_contact.actions import Word
from signaltable.games.first_contact.bots.fits import Labels
from signaltable.games.first_contact.history import Question
from signaltable.games.first_contact.missions.terms import Terms
from signaltable.games.first_contact.missions.view import View
from signaltable.games.first_contact.state import CELLS

Cards: TypeAlias = int

_LEARNT_AFTER = 2  # deliveries, for a symbol that has only been in messages
_BEST_LENGTH = 3  # a word to spare lets people who read one symbol otherwise still find the card


def cards(cells: Iterable[int]) -> Cards:
    return sum(1 << cell for cell in set(cells))


def cells_of(some: Cards) -> list[int]:
    return [cell for cell in range(some.bit_length()) if some >> cell & 1]


class Fit(NamedTuple):
    """The cards that a word fits."""

    clear: Cards
    possible: Cards  # clearly or doubtfully
    sure: Cards  # clearly, and no labelling pass disagreed

    @property
    def negated(self) -> "Fit":
        return Fit(~self.possible, ~self.clear, ~self.possible)


@cache
def _disputed(card: str) -> frozenset[str]:
    """Such as "alive" of a cherry: people may ask with it, but would not think of it unprompted."""
    return frozenset(trait for trait, agreed in passes(card).items() if agreed != PASSES)


def fits_of(field: Sequence[str], traits: Sequence[str], labels: Labels = deck.labels) -> dict[str, Fit]:
    clear, possible, sure = (dict.fromkeys(traits, 0) for _ in Fit._fields)
    for cell, card in enumerate(field):
        for trait, grade in labels(card).items():
            if trait in clear:
                possible[trait] |= 1 << cell
                clear[trait] |= (grade == deck.CLEARLY) << cell
                sure[trait] |= (grade == deck.CLEARLY and trait not in _disputed(card)) << cell
    return {trait: Fit(clear[trait], possible[trait], sure[trait]) for trait in sorted(clear)}


class Asked(NamedTuple):
    answer: str
    cards: Cards
    pointed_at: Cards


class Sent(NamedTuple):
    alien: int
    words: tuple[Word, ...]
    brought: Cards
    delivered: bool


@dataclass(frozen=True)
class Talk:
    """What the aliens know: the labels, and all that has been said."""

    terms: Terms
    fits: dict[str, Fit]
    field: Cards  # the one in play
    given: tuple[str, ...]
    riddle: str
    asked: tuple[Asked, ...] = ()
    sent: tuple[Sent, ...] = ()

    @staticmethod
    def of(view: View, labels: Labels = deck.labels) -> "Talk":
        """From the aliens' view."""
        contact = view.contact
        meanings = [sign.meaning or "" for sign in contact.signs]
        questions = [event for event in contact.history if isinstance(event, Question)]
        in_full = [*(each.cells for each in questions[: view.terms.examples]), *view.asked]
        return Talk(
            view.terms,
            fits_of(contact.field, contact.traits, labels),
            cards(contact.cells),
            tuple(meanings[: view.terms.given]),
            view.riddle,
            tuple(
                Asked(meanings[each.sign], cards(cells), cards(each.cells))
                for each, cells in zip(questions, in_full, strict=True)
            ),
            tuple(
                Sent(
                    each.seat,
                    tuple(Word(meanings[mark.sign], mark.negated) for mark in each.marks),
                    cards(vote.cell for vote in each.votes),
                    bool(each.delivered),
                )
                for each in contact.messages
            ),
        )

    @cached_property
    def understood(self) -> frozenset[str]:
        """The traits whose symbols earthlings have had a fair chance to learn."""
        seen = [word.trait for each in self.sent if each.delivered for word in each.words]
        learnt = (trait for trait in seen if seen.count(trait) >= _LEARNT_AFTER)
        return frozenset((*self.given, *(each.answer for each in self.asked), *learnt))

    @cached_property
    def undelivered(self) -> Cards:
        return self.field & ~sum(each.brought for each in self.sent if each.delivered)


def answer(talk: Talk, question: Cards) -> str:
    """The trait that clearly fits the most of these cards; of several, a new one, the surest, the rarest."""
    understood = talk.understood

    def rank(trait: str) -> tuple[int, ...]:
        clear, possible, sure = talk.fits[trait]
        fitting = (clear & question).bit_count(), (possible & question).bit_count()
        return (
            *fitting,
            trait not in understood,
            (sure & question).bit_count(),
            -(possible & talk.field).bit_count(),
        )

    return max((trait for trait in talk.fits if trait != talk.riddle), key=rank)


class Description(NamedTuple):
    cell: int
    words: tuple[Word, ...]
    candidates: Cards  # those that it leaves to someone who knows the understood symbols
    fair: bool  # it keeps to the terms, and no other card fits it by a doubtful trait


def message(talk: Talk, alien: int, wanted: Cards) -> Description:
    """The best description of a needed card. It has new symbols only if the understood ones leave a guess."""
    speaker = _Speaker(talk, alien, wanted)
    ranked: list[tuple[tuple[float, ...], Description]] = []
    for new_words in range(3):
        for cell in cells_of(wanted):
            ranked += (speaker.judged(cell, words) for words in speaker.wordings(cell, new_words))
        best = max(ranked, key=lambda each: each[0])[1] if ranked else None
        if best and best.fair and (new_words or not best.candidates & ~wanted):
            break
    # Its labels may say nothing of these cards, if they are not those that the field was dealt by.
    return best or Description(cells_of(wanted)[0], (Word(min(talk.fits)),), talk.undelivered, False)


class _Speaker:
    def __init__(self, talk: Talk, alien: int, wanted: Cards) -> None:
        self.talk, self.wanted = talk, wanted
        self.understood, self.undelivered = talk.understood, talk.undelivered
        # Using these rewards the round's questions, and keeps the needs that are easy to describe for later.
        self.just_learnt = [each.answer for each in talk.asked[-talk.terms.questions :]]
        misses = [each for each in talk.sent if each.alien == alien and not each.delivered]
        self.failed = [set(each.words) for each in misses]
        self.untried = self.undelivered & ~cards(cell for each in misses for cell in cells_of(each.brought))
        # Pairs such as "animal" and "alive", in which the second word tells nothing more.
        self.implied = {
            (Word(first), Word(second))
            for first, second in permutations(self.understood, 2)
            if not talk.fits[first].clear & ~talk.fits[second].clear
        }

    def wordings(self, cell: int, new_words: int) -> Iterator[tuple[Word, ...]]:
        """Every message that is surely true of the card, and has so many symbols that are not understood."""
        talk, longest = self.talk, self.talk.terms.longest_message
        true = [trait for trait, fit in talk.fits.items() if fit.sure >> cell & 1 and trait != talk.riddle]
        known = [Word(trait) for trait in true if trait in self.understood]
        new = [Word(trait) for trait in true if trait not in self.understood]
        riddle = (Word(talk.riddle),) if talk.riddle else ()
        deniable = [
            (Word(trait, negated=True), fit.possible)
            for trait, fit in talk.fits.items()
            if talk.terms.negation and trait in self.understood and not fit.possible >> cell & 1
        ]
        for size in range(min(_BEST_LENGTH, longest - new_words - len(riddle)) + 1):
            for some in combinations(known, size):
                rivals = self.undelivered
                for word in some:
                    rivals &= talk.fits[word.trait].possible
                denials = [(word,) for word, fitting in deniable if some and fitting & rivals]
                for denial in [(), *denials]:
                    for more in combinations(new, new_words):
                        if 0 < len(words := some + denial + more + riddle) <= longest:
                            yield words

    def judged(self, cell: int, words: tuple[Word, ...]) -> tuple[tuple[float, ...], Description]:
        """The description, after a rank that is higher for a better one."""
        talk, wanted = self.talk, self.wanted
        clear, possible, candidates = self.undelivered, self.undelivered, self.untried
        for word in words:
            fit = talk.fits[word.trait].negated if word.negated else talk.fits[word.trait]
            clear, possible = clear & fit.clear, possible & fit.possible
            candidates &= fit.possible if word.trait in self.understood else candidates
        traits = {word.trait for word in words}
        questions = [each for each in talk.asked if each.answer in traits]
        needs_deduction = talk.terms.subtle
        in_terms = not needs_deduction or (len(words) > 1 and not singles_out(questions))
        rank = (
            in_terms,
            clear == possible,
            # No card is left if, by today's labels, a saved riddle does not fit the needs.
            (candidates & wanted).bit_count() / max(1, candidates.bit_count()),
            not possible & self.untried & ~wanted,
            set(words) not in self.failed,
            -len(traits - self.understood),
            any(word.negated for word in words),
            talk.riddle in self.understood and self._takes_the_riddle(words),
            self.implied.isdisjoint(permutations(words, 2)),
            -sum(each.pointed_at >> cell & 1 for each in questions) if needs_deduction else 0,
            not traits.isdisjoint(self.just_learnt),
            -abs(len(words) - _BEST_LENGTH),
            (7 * cell + 11 * len(talk.asked)) % CELLS,  # so that no part of the field is favoured
        )
        return rank, Description(cell, words, candidates, in_terms and clear == possible)

    def _takes_the_riddle(self, words: tuple[Word, ...]) -> bool:
        """Whether the other words, without the riddle that ends them, fit a card that is not needed."""
        rivals = self.untried & ~self.wanted
        for word in words[:-1]:
            fit = self.talk.fits[word.trait]
            rivals &= (fit.negated if word.negated else fit).clear
        return bool(rivals)


def singles_out(questions: Sequence[Asked]) -> bool:
    """Whether exactly one card was in all of these questions, or in one for each of their answers."""
    in_all, pointed_at_in_all = -1, -1
    by_answer: dict[str, Cards] = {}
    for each in questions:
        in_all, pointed_at_in_all = in_all & each.cards, pointed_at_in_all & each.pointed_at
        by_answer[each.answer] = by_answer.get(each.answer, 0) | each.pointed_at
    for_each_answer = -1
    for some in by_answer.values():
        for_each_answer &= some
    return any(some > 0 and some.bit_count() == 1 for some in (in_all, pointed_at_in_all, for_each_answer))
