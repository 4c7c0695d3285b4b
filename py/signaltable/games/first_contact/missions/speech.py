"""What a bot alien says in a mission that goes in rounds."""

from collections.abc import Iterator
from functools import cache, reduce
from itertools import combinations, permutations
from operator import and_

from signaltable.core.actions import Move
from signaltable.games.first_contact.actions import Answer, Send, Word
from signaltable.games.first_contact.missions.actions import Shrug
from signaltable.games.first_contact.missions.fits import Cards, Fit, cards, fits_of
from signaltable.games.first_contact.missions.teaching import lessons
from signaltable.games.first_contact.missions.view import View
from signaltable.games.first_contact.state import CELLS

_LEARNT_AFTER = 2  # deliveries, for a symbol that has only been in messages
_BEST_LENGTH = 3  # a word to spare lets people who read one symbol otherwise still find the card


class Speaker:
    def __init__(self, view: View, fits: dict[str, Fit] | None = None) -> None:
        """From the aliens' view."""
        contact = view.contact
        self.view, self.fits = view, fits or fits_of(contact.field, contact.traits)
        self.in_play = cards(view.in_play)
        self.left = [trait for trait in self.fits if trait not in (*view.used_up, *view.unteachable)]
        self.understood = view.taught | {
            sign.meaning
            for sign in contact.signs
            if sum(bool(use.delivered) for use in sign.uses) >= _LEARNT_AFTER
        }

    def answer(self) -> Move:
        """The trait that clearly fits the most cards; of several, a new one, the surest, the rarest."""
        contact = self.view.contact
        question = cards(contact.question)

        def rank(trait: str) -> tuple[int, ...]:
            clear, possible, sure = self.fits[trait]
            return (
                (clear & question).bit_count(),
                not (possible ^ clear) & question,  # or it would seem to deny a doubtful card
                trait not in self.understood,
                (sure & question).bit_count(),
                -(possible & self.in_play).bit_count(),
            )

        if self.view.terms.pointing:
            return Answer(contact.key, self._lesson(question))
        traits = [trait for trait in self.left if trait != self.view.riddle]
        best = max(traits, key=rank)
        # On a saved field whose labels the deck has lost it would shrug for ever, and no round would end.
        could_do_better = any(self.fits[trait].clear & self.in_play for trait in traits)
        is_clear = self.fits[best].clear & question or self.view.terms.as_alien
        return Shrug(contact.key) if could_do_better and not is_clear else Answer(contact.key, best)

    def _lesson(self, question: Cards) -> str:
        """The symbol that best helps to single out a need. People are shown what each would teach."""
        contact = self.view.contact
        safe = lessons(question, fits_of(contact.field, contact.traits), self.understood)

        def worth(trait: str) -> tuple[bool, float, float]:
            known = [self.fits[each] for each in self.fits if each == trait or each in self.understood]
            fitting = (
                reduce(and_, (fit.possible for fit in known if fit.sure >> n & 1), self.in_play)
                for n in contact.wanted(contact.aliens[0])
            )
            chances = [1 / some.bit_count() for some in fitting]
            return trait in safe, max(chances), sum(chances)

        return max(self.left, key=worth)

    def message(self) -> Send:
        """The best description of a needed card. It has new symbols only if the others leave a guess."""
        contact, first = self.view.contact, self.view.unfinished
        wanted = contact.wanted(contact.mover)
        said = [Send(contact.key, words, cell) for cell in wanted for words in self._wordings(cell)]
        if first and first.meant is not None:
            more = (Word(trait) for trait in self._true_of(first.meant) if Word(trait) not in first.words)
            said = [Send(contact.key, (*first.words, *each), first.meant) for each in [(), *zip(more)]]
        elif self.view.terms.single_use:
            said = self._thriftiest(said)
        # Its labels may say nothing of these cards, if they are not those that the field was dealt by.
        return max(said, key=self._rank, default=Send(contact.key, (Word(min(self.left)),), wanted[0]))

    def _thriftiest(self, said: list[Send]) -> list[Send]:
        """Of the messages that are sure to work, the shortest that leave symbols for most other needs."""
        sure = [each for each in said if self._is_sure(each)]

        @cache
        def deliveries(done: frozenset[int | None], spent: frozenset[Word]) -> int:
            more = (each for each in sure if each.meant not in done and spent.isdisjoint(each.words))
            return max((1 + deliveries(done | {it.meant}, spent.union(it.words)) for it in more), default=0)

        def thrift(send: Send) -> tuple[int, int]:
            return deliveries(frozenset([send.meant]), frozenset(send.words)), -len(send.words)

        best = max(map(thrift, sure), default=None)
        return [each for each in sure if thrift(each) == best] or said

    def _is_sure(self, send: Send) -> bool:
        fitting = reduce(and_, (self.fits[word.trait].possible for word in send.words), self.in_play)
        return fitting.bit_count() == 1 and all(word.trait in self.understood for word in send.words)

    def _true_of(self, cell: int) -> list[str]:
        return [trait for trait in self.left if self.fits[trait].sure >> cell & 1]

    def _wordings(self, cell: int) -> Iterator[tuple[Word, ...]]:
        """Every message that is surely true of the card. A riddle ends each, and one word may be a "not"."""
        terms, riddle = self.view.terms, (Word(self.view.riddle),) if self.view.riddle else ()
        true = [Word(trait) for trait in self._true_of(cell) if trait != self.view.riddle]
        denials = [
            (Word(trait, negated=True),)
            for trait, fit in self.fits.items()
            if terms.negation and trait in self.understood and not fit.possible >> cell & 1
        ]
        for size in range(1, _BEST_LENGTH + 1):
            for some in combinations(true, size):
                for denial in [(), *denials]:
                    if len(words := some + denial + riddle) <= terms.longest_message:
                        yield words

    def _rank(self, send: Send) -> tuple[float, ...]:
        """Higher for a better message."""
        contact, fits = self.view.contact, self.fits
        wanted = cards(contact.wanted(contact.mover))
        clear, possible, candidates = self.in_play, self.in_play, self.in_play & ~cards(self.view.refused)
        for word in send.words:
            fit = fits[word.trait].negated if word.negated else fits[word.trait]
            clear, possible = clear & fit.clear, possible & fit.possible
            candidates &= fit.possible if word.trait in self.understood else candidates
        traits = [word.trait for word in send.words]
        return (
            len(traits) > 1,
            clear == possible,  # no other card fits it by a doubtful trait
            (candidates & wanted).bit_count() / max(1, candidates.bit_count()),
            not possible & ~wanted,
            -sum(trait not in self.understood for trait in traits),
            # As "animal" implies "alive", which then tells nothing more.
            all(fits[one].clear & ~fits[other].clear for one, other in permutations(traits, 2)),
            -abs(len(traits) - _BEST_LENGTH),
            (7 * (send.meant or 0) + 11 * len(contact.history)) % CELLS,  # so that no cell is favoured
        )
