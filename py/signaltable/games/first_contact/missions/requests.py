"""The messages of a mission in which the message comes first.

A message and its pictures are drawn before its card is. They are kept if they would be a fair request for
each of several cards, and only then is the meant one drawn from those. So nothing in them gives it away.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, reduce
from itertools import chain, combinations, islice, product
from operator import and_, eq
from random import Random
from typing import NamedTuple, TypeAlias

from signaltable import deck
from signaltable.games.first_contact.actions import Word
from signaltable.games.first_contact.missions.actions import Request
from signaltable.games.first_contact.missions.fits import (
    Cards,
    Fit,
    barred,
    cards,
    cells_of,
    disputed,
    fits_of,
)
from signaltable.games.first_contact.missions.terms import Terms
from signaltable.games.first_contact.state import CELLS

Reading: TypeAlias = tuple[str, ...]
"""A trait for each symbol of a message."""
_Suspect: TypeAlias = tuple[Request, list[Reading]]
"""The request if a certain card is meant, and the readings that a good question would leave."""

SUSPECTS = 3  # the fewest cards that a message could fairly mean
_COMMON = 4  # a trait is common if it fits so many cards of the field
_QUESTIONS = 10  # that are tried for each new symbol


@cache
def _clear_traits(card: str) -> tuple[str, ...]:
    return tuple(trait for trait, grade in deck.labels(card).items() if grade == deck.CLEARLY)


@cache
def _striking_traits(card: str) -> tuple[str, ...]:
    return tuple(trait for trait in _clear_traits(card) if trait not in disputed(card))


@lru_cache(maxsize=1)  # every try of a deal asks again
def _pictures(all_cards: tuple[str, ...]) -> tuple[list[str], dict[str, Cards]]:
    """The cards that may be pictures, and by trait a bit for each that is a striking case of it."""
    pictures = [card for card in all_cards if len(_striking_traits(card)) >= SUSPECTS]
    cases = dict.fromkeys(deck.trait_ids(), 0)
    for nth, card in enumerate(pictures):
        for trait in _striking_traits(card):
            cases[trait] |= 1 << nth
    return pictures, cases


def suits_phrase_book(reading: Reading, entries: Sequence[str]) -> bool:
    """Whether just one of the phrase book's entries is right, if there are any."""
    return sum(map(eq, reading, entries)) == any(entries)


def _in_at_least(count: int, sets: Iterable[Cards]) -> Cards:
    """The cards that are in so many of the sets, or more."""
    in_so_many = [-1] + [0] * count
    for some in sets:
        for nth in range(count, 0, -1):
            in_so_many[nth] |= in_so_many[nth - 1] & some
    return in_so_many[count]


@lru_cache(maxsize=64)  # each suspect of each wording asks again
def _questions(fitting: Cards, size: int) -> list[Cards]:
    """Some questions made of these cards."""
    return list(map(cards, islice(combinations(cells_of(fitting), size), _QUESTIONS)))


class Plan(NamedTuple):
    """The fields so far, and their messages."""

    language: Sequence[str]
    meanings: Mapping[str, list[str]]  # for each symbol, what someone who asked well may still take it for
    riddle: str = ""
    cards: tuple[str, ...] = ()
    requests: tuple[Request, ...] = ()

    @property
    def used(self) -> tuple[str, ...]:
        """The cards of the fields, and the pictures."""
        return (*self.cards, *(card for each in self.requests for card in each.new.values()))

    @property
    def may_come_back(self) -> list[str]:
        """The traits whose symbols have been in one message, and that a good question settles."""
        uses = Counter(word.trait for each in self.requests for word in each.words)
        return [trait for trait, count in uses.items() if count == len(self.meanings[trait]) == 1]


class Planner:
    """Adds a field to a plan."""

    def __init__(
        self, terms: Terms, before: Plan, field: Sequence[str], all_cards: tuple[str, ...], rng: Random
    ) -> None:
        self.terms, self.riddle, self.rng = terms, before.riddle, rng
        self._before, self._field = before, field
        self.fits = self._last_fits = fits_of(field, before.language)
        self._tearful = self.fits[self.riddle].possible if terms.tears else 0
        self._barred, self._barred_fits = False, barred(field, self.fits) if terms.negation else {}
        self._in_play = (1 << CELLS) - 1
        self._requests, self._meanings = list(before.requests), dict(before.meanings)
        self._free = self.fits.keys() - before.meanings.keys()  # the traits that no symbol so far means
        self._pictures, self._cases = _pictures(all_cards)
        used = {*before.used, *field}
        # A bit for each picture that is on a field, or that a message has had.
        self._shown = cards(nth for nth, card in enumerate(self._pictures) if card in used)

    def plan(self, draws: Sequence[float]) -> Plan | None:
        """Each request of the mission has a draw, which is from 0 to 1 and picks among the suspects."""
        for draw in draws[len(self._requests) :][: self.terms.items]:
            if not (suspects := self._next_suspects()):
                return None
            self._add(*suspects[int(draw * len(suspects))])
        return self._so_far()

    def _so_far(self) -> Plan:
        dealt = (*self._before.cards, *self._field)
        return self._before._replace(meanings=self._meanings, cards=dealt, requests=tuple(self._requests))

    def _next_suspects(self) -> list[_Suspect]:
        """With negation the last symbol is barred. One message may do without, but not the first."""
        may_be_plain = bool(self._requests) and all(each.words[-1].negated for each in self._requests)
        for is_barred in (True, False) if may_be_plain else (self.terms.negation,):
            self._barred, self._last_fits = is_barred, self._barred_fits if is_barred else self.fits
            for known, pictures in self._wordings():
                if suspects := self._suspects(known, pictures):
                    return suspects
        return []

    def _openings(self) -> Iterator[tuple[list[str], list[str]]]:
        """All of a message but its last symbol: the known traits, and the picture of a first new symbol.

        The symbol with the fewest cards is tried first. None is used while it may be misread, but a riddle.
        On a later field, every message has a symbol from an earlier one.
        """
        terms, before = self.terms, self._before
        if terms.fields > 1:
            not_yet_back = self._so_far().may_come_back
            known = [trait for trait in before.may_come_back if trait in not_yet_back]
        else:
            known = [trait for trait, may_be in self._meanings.items() if len(may_be) == 1]
        known.sort(key=lambda trait: (self.fits[trait].possible & self._in_play).bit_count())
        if terms.riddle and not self._requests:
            # The picture with the most traits that are common on the field, so that the riddle is not plain.
            common = {trait for trait, fit in self.fits.items() if fit.clear.bit_count() >= _COMMON}
            pictures = self._shuffled(self._cases[self.riddle])
            pictures.sort(key=lambda card: -len(common.intersection(_striking_traits(card))))
            yield from (([], [card]) for card in pictures)
        elif terms.riddle:
            yield from (([self.riddle, *more], []) for more in [(), *zip(known)] if self.riddle not in more)
        else:
            yield from (([trait], []) for trait in known if 1 in terms.new_symbols)
            if 2 in terms.new_symbols and not before.cards:
                yield from (([], [card]) for card in self._shuffled((1 << len(self._pictures)) - 1))

    def _wordings(self) -> Iterator[tuple[list[str], list[str]]]:
        """Known traits and pictures whose readings single out enough cards beyond doubt."""
        pointing_after = cache(self._pointing)
        for known, pictures in self._openings():
            options = self._options(known, pictures, _striking_traits)
            pointers: dict[Cards, Cards] = {}  # for each card, the last pictures that would point at it
            for opening in product(*([[self.riddle], *options[1:]] if self.riddle else options)):
                for card, cases in pointing_after(opening):
                    pointers[card] = pointers.get(card, 0) | cases
            if len(pointers) >= SUSPECTS and (lasts := _in_at_least(SUSPECTS, pointers.values())):
                # After a first picture only one is tried, so that one opening does not take all the time.
                tried = self._shuffled(lasts)[: 1 if pictures else None]
                yield from ((known, [*pictures, last]) for last in tried if last not in pictures)

    def _shuffled(self, pictures: Cards) -> list[str]:
        """Those that no message has had."""
        unused = [self._pictures[nth] for nth in cells_of(pictures & ~self._shown)]
        self.rng.shuffle(unused)
        return unused

    def _options(
        self, known: list[str], pictures: list[str], traits_of: Callable[[str], Sequence[str]]
    ) -> list[list[str]]:
        """What each symbol may mean."""
        new = [[trait for trait in traits_of(card) if trait in self._free] for card in pictures]
        return [[trait] for trait in known] + new

    def _pointing(self, opening: Reading) -> list[tuple[Cards, Cards]]:
        """The cards that one more trait singles out beyond doubt, each with the pictures of that trait."""
        fits = [self.fits[trait] for trait in opening]
        clear, possible, sure = (reduce(and_, each, self._in_play) for each in zip(*fits, strict=True))
        return [
            (some, self._cases[trait])
            for trait, fit in self._last_fits.items()
            if (some := sure & fit.sure).bit_count() == 1
            and some == possible & fit.possible
            and some not in (clear, fit.clear & self._in_play)
            and trait in self._free
        ]

    def _suspects(self, known: list[str], pictures: list[str]) -> list[_Suspect]:
        """A fair request for each card that has one; none if those are too few."""
        readings = {
            reading: some
            for reading in product(*self._options(known, pictures, _clear_traits))
            if (some := self._fitting(reading).clear).bit_count() == 1 and len(set(reading)) == len(reading)
        }
        fair = {each: card for each, card in readings.items() if self._is_fair(each, card, pictures)}
        for entries in self._entries(fair) if self.terms.phrase_book else [()]:
            suited = {each: card for each, card in readings.items() if suits_phrase_book(each, entries)}
            if found := self._told_apart(suited, fair, len(known)):
                shown = (*[""] * len(known), *pictures)
                return [
                    (self._request(each, fair[each], shown, entries), left) for each, left in found.items()
                ]
        return []

    def _told_apart(
        self, readings: Mapping[Reading, Cards], fair: Mapping[Reading, Cards], known: int
    ) -> dict[Reading, list[Reading]]:
        """A fair reading of each card, the likeliest card first, with what a good question leaves."""
        found: dict[Reading, list[Reading]] = {}
        pointed_at = [card for card, _ in Counter(readings.values()).most_common() if card in fair.values()]
        while pointed_at and len(found) + len(pointed_at) >= SUSPECTS:
            card = pointed_at.pop(0)
            own = [each for each in readings if fair.get(each) == card]
            for reading in self.rng.sample(own, len(own)):
                if left := self._left_by_a_good_question(reading, known, readings):
                    found[reading] = left
                    break
        return found if len(found) >= SUSPECTS else {}

    def _request(self, reading: Reading, card: Cards, pictures: tuple[str, ...], entries: Reading) -> Request:
        words = (*map(Word, reading[:-1]), Word(reading[-1], self._barred))
        return Request(len(self._before.cards) + card.bit_length() - 1, words, pictures, entries)

    def _entries(self, fair: Mapping[Reading, Cards]) -> list[Reading]:
        """What a phrase book could say that leaves enough cards, and lets either entry be the right one."""
        found = []
        for entries in product(*map(dict.fromkeys, zip(*fair, strict=True))):
            suited = [each for each in fair if suits_phrase_book(each, entries)]
            is_open = len({each[0] == entries[0] for each in suited}) > 1 and len(set(entries)) > 1
            if is_open and len({fair[each] for each in suited}) >= SUSPECTS:
                found.append(entries)
        return self.rng.sample(found, len(found))

    def _fitting(self, reading: Reading) -> Fit:
        clear, possible, sure = self._last_fits[reading[-1]]
        for trait in reading[:-1]:
            fit = self.fits[trait]
            clear, possible, sure = clear & fit.clear, possible & fit.possible, sure & fit.sure
        return Fit(clear & self._in_play, possible & self._in_play, sure & self._in_play)

    def _is_fair(self, reading: Reading, meant: Cards, pictures: list[str]) -> bool:
        """Surely true of its card and pictures, doubtfully of no other card, and with no word to spare."""
        if self._fitting(reading) != (meant, meant, meant) or self.riddle not in ("", reading[0]):
            return False
        fits = [*(self.fits[trait].clear for trait in reading[:-1]), self._last_fits[reading[-1]].clear]
        return all(
            reduce(and_, some, self._in_play) != meant for some in combinations(fits, len(fits) - 1)
        ) and not any(
            trait in disputed(card) for trait, card in zip(reading[-len(pictures) :], pictures, strict=True)
        )

    def _left_by_a_good_question(
        self, reading: Reading, known: int, suspects: Mapping[Reading, Cards]
    ) -> list[Reading]:
        """The readings after a question that leaves only this one's card; none if there is none."""
        asked = [(nth, trait) for nth, trait in enumerate(reading) if nth >= known and trait != self.riddle]
        meant, shown = suspects[reading], self._in_play & ~self._tearful
        tried = (
            _questions(self.fits[trait].clear & shown, self.terms.fewest_asked_about) for _, trait in asked
        )
        for question in chain.from_iterable(tried):
            left = list(suspects)
            for nth, trait in asked:
                if not question & ~self.fits[trait].clear:
                    left = [each for each in left if not question & ~self.fits[each[nth]].possible]
                elif question & ~self.fits[trait].possible:
                    left = [each for each in left if question & ~self.fits[each[nth]].clear]
                else:  # a shrug
                    left = []
            if {suspects[each] for each in left} == {meant}:
                return left
        return []

    def _add(self, request: Request, left: Sequence[Reading]) -> None:
        for nth, word in enumerate(request.words):
            self._meanings[word.trait] = list(dict.fromkeys(reading[nth] for reading in left))
        self._free -= request.new.keys()
        self._shown |= cards(map(self._pictures.index, request.new.values()))
        self._in_play &= ~(1 << request.cell % CELLS)
        self._requests.append(request)
