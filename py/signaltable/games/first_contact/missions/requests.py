"""The messages of a mission in which the message comes first.

A message and its pictures are drawn before its card is. Its readings point at several cards, and the
meant one is taken from these by a rank that was drawn earlier still. So guessing is worth little.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, reduce
from itertools import combinations, islice, product
from operator import and_, or_
from random import Random
from typing import TypeAlias

from signaltable import deck
from signaltable.games.first_contact.actions import Word
from signaltable.games.first_contact.missions.actions import Request
from signaltable.games.first_contact.missions.fits import Cards, Fit, cards, cells_of, disputed
from signaltable.games.first_contact.missions.terms import Terms
from signaltable.games.first_contact.state import CELLS

Reading: TypeAlias = tuple[str, ...]
"""A trait for each symbol of a message."""

SUSPECTS = 3  # the fewest cards that a message's readings point at
_OPENINGS = 25  # that are tried for one message
_QUESTIONS = 10  # that are tried for each new symbol


@cache
def _clear_traits(card: str) -> tuple[str, ...]:
    return tuple(trait for trait, grade in deck.labels(card).items() if grade == deck.CLEARLY)


class Planner:
    def __init__(
        self,
        terms: Terms,
        fits: Mapping[str, Fit],
        given: Sequence[str],
        riddle: str,
        outside: Sequence[str],
        rng: Random,
    ) -> None:
        """`outside` are the cards that may be pictures."""
        self.terms, self.fits, self.riddle, self.rng = terms, fits, riddle, rng
        self.requests: list[Request] = []
        # For each symbol so far, what someone who asked well may still take it for.
        self._meanings: dict[str, list[str]] = {trait: [trait] for trait in given}
        self._outside = [card for card in outside if len(_clear_traits(card)) >= SUSPECTS]
        self._in_play, self._barred, self._last_fits = 0, False, fits

    def plan(self, ranks: Sequence[int]) -> bool:
        """Whether it found a request for each rank."""
        for nth, rank in enumerate(ranks):
            field = (1 << CELLS) - 1 << nth // self.terms.items * CELLS
            self._in_play = field & ~cards(each.cell for each in self.requests)
            if not self._plan_one(rank):
                return False
        return True

    def _plan_one(self, rank: int) -> bool:
        """With negation the last symbol is barred. One message may do without, but not the first."""
        may_be_plain = bool(self.requests) and all(each.words[-1].negated for each in self.requests)
        for barred in (True, False) if may_be_plain else (self.terms.negation,):
            self._barred = barred
            self._last_fits = {
                trait: fit.negated if self._barred else fit for trait, fit in self.fits.items()
            }
            if any(self._try(*wording, rank) for wording in self._wordings()):
                return True
        return False

    def _openings(self) -> Iterator[tuple[list[str], list[str]]]:
        """All of a message but its last symbol: the known traits, and the picture of a first new symbol.

        The symbol with the fewest cards is tried first, or the last learnt where the twist is to remember.
        None is used while it may be misread, but a riddle.
        """
        terms, rng = self.terms, self.rng
        settled = [trait for trait, may_be in self._meanings.items() if len(may_be) == 1]
        narrowest = sorted(settled, key=lambda trait: (self.fits[trait].possible & self._in_play).bit_count())
        known = settled[::-1] if terms.fields > 1 or not terms.evidence else narrowest
        if terms.riddle and not self.requests:
            fitting = [card for card in self._outside if self.riddle in _clear_traits(card)]
            yield from (([], [card]) for card in rng.sample(fitting, min(len(fitting), _OPENINGS)))
        elif terms.riddle:
            yield from (([self.riddle, *more], []) for more in [(), *zip(known)] if self.riddle not in more)
        else:
            yield from (([trait], []) for trait in known if 1 in terms.new_symbols)
            yield from (([], [rng.choice(self._outside)]) for _ in range(_OPENINGS) if 2 in terms.new_symbols)

    def _wordings(self) -> Iterator[tuple[list[str], list[str], list[list[str]]]]:
        """Known traits and pictures whose readings point at enough cards, and what each symbol may mean."""
        free = {trait: fit for trait, fit in self._last_fits.items() if trait not in self._meanings}
        for known, pictures in self._openings():
            options = [[trait] for trait in known]
            options += [[each for each in _clear_traits(card) if each in free] for card in pictures]
            pointing, surely = self._pointing(options, free)
            if self.riddle and pictures:
                surely = dict.fromkeys(pointing, 0) | self._pointing([[self.riddle]], free)[1]
            if not any(surely.values()) or reduce(or_, pointing.values()).bit_count() < SUSPECTS:
                continue
            first = self.rng.randrange(len(self._outside))
            for card in self._outside[first:] + self._outside[:first]:
                suspects = sure = 0
                for trait in _clear_traits(card):
                    if trait in pointing:
                        suspects, sure = suspects | pointing[trait], sure | surely[trait]
                if suspects.bit_count() >= SUSPECTS and sure and card not in pictures:
                    last = [trait for trait in _clear_traits(card) if trait in free]
                    yield known, [*pictures, card], [*options, last]
                    if pictures:  # so that one opening does not take all the time
                        break

    def _pointing(
        self, options: list[list[str]], free: Mapping[str, Fit]
    ) -> tuple[dict[str, Cards], dict[str, Cards]]:
        """For each last trait, the cards that it singles out after some reading; and those beyond doubt."""
        pointing: dict[str, Cards] = {}
        surely: dict[str, Cards] = {}
        for opening in product(*(map(self.fits.__getitem__, traits) for traits in options)):
            clear, possible, sure = (reduce(and_, each, self._in_play) for each in zip(*opening, strict=True))
            for trait, fit in free.items():
                if (some := clear & fit.clear).bit_count() == 1:
                    is_sure = some == possible & fit.possible == sure & fit.sure != clear
                    pointing[trait] = pointing.get(trait, 0) | some
                    surely[trait] = surely.get(trait, 0) | (some if is_sure else 0)
        return pointing, surely

    def _try(self, known: list[str], pictures: list[str], options: list[list[str]], rank: int) -> bool:
        pointing = {
            reading: some
            for reading in product(*options)
            if (some := self._fitting(reading).clear) and len(set(reading)) == len(reading)
        }
        suspects = {reading: some for reading, some in pointing.items() if some.bit_count() == 1}
        if len(set(suspects.values())) < SUSPECTS:
            return False
        meant = self._likeliest_first(pointing, set(suspects.values()))[rank]
        for reading in (
            each for each, some in suspects.items() if some == meant and self.riddle in ("", each[0])
        ):
            words = (*map(Word, reading[:-1]), Word(reading[-1], self._barred))
            request = Request(meant.bit_length() - 1, words, (*[""] * len(known), *pictures))
            if self._is_fair(request) and (left := self._left_by_a_good_question(request, suspects)):
                self._add(request, left)
                return True
        return False

    def _fitting(self, reading: Reading) -> Fit:
        clear, possible, sure = self._last_fits[reading[-1]]
        for trait in reading[:-1]:
            fit = self.fits[trait]
            clear, possible, sure = clear & fit.clear, possible & fit.possible, sure & fit.sure
        return Fit(clear & self._in_play, possible & self._in_play, sure & self._in_play)

    def _likeliest_first(self, pointing: Mapping[Reading, Cards], suspects: set[Cards]) -> list[Cards]:
        weights: Counter[Cards] = Counter()
        for some, suspect in product(pointing.values(), sorted(suspects)):
            weights[suspect] += 60 // some.bit_count() if some & suspect else 0
        return sorted(self.rng.sample(sorted(suspects), len(suspects)), key=lambda each: -weights[each])

    def _is_fair(self, request: Request) -> bool:
        """Surely true of its card and pictures, doubtfully of no other card, and with no word to spare."""
        reading, meant = tuple(word.trait for word in request.words), 1 << request.cell
        fits = [*(self.fits[trait].clear for trait in reading[:-1]), self._last_fits[reading[-1]].clear]
        return (
            self._fitting(reading) == (meant, meant, meant)
            and all(reduce(and_, some, self._in_play) != meant for some in combinations(fits, len(fits) - 1))
            and not any(trait in disputed(picture) for trait, picture in request.new.items())
        )

    def _left_by_a_good_question(self, request: Request, suspects: Mapping[Reading, Cards]) -> list[Reading]:
        """The readings after a question that leaves only the meant card; none if there is none."""
        asked = [(nth, word.trait) for nth, word in enumerate(request.words) if request.pictures[nth]]
        asked = [(nth, trait) for nth, trait in asked if trait != self.riddle]
        for question in self._questions([trait for _, trait in asked], request.cell):
            left = list(suspects)
            for nth, trait in asked:
                if not question & ~self.fits[trait].clear:
                    left = [each for each in left if not question & ~self.fits[each[nth]].possible]
                elif question & ~self.fits[trait].possible:
                    left = [each for each in left if question & ~self.fits[each[nth]].clear]
                else:  # a shrug
                    left = []
            if {suspects[each] for each in left} == {1 << request.cell}:
                return left
        return []

    def _questions(self, traits: Sequence[str], meant: int) -> Iterator[Cards]:
        free = self._in_play & ~(1 << meant if self.terms.digging else 0)
        for trait in traits:
            sets = combinations(cells_of(self.fits[trait].clear & free), self.terms.shortest_question)
            yield from map(cards, islice(sets, _QUESTIONS))

    def _add(self, request: Request, left: Sequence[Reading]) -> None:
        for nth, word in enumerate(request.words):
            self._meanings[word.trait] = list(dict.fromkeys(reading[nth] for reading in left))
        self._outside = [card for card in self._outside if card not in request.pictures]
        self.requests.append(request)
