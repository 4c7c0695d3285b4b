"""A bot in the people's seat, for a mission in which the message comes first."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from heapq import nlargest
from itertools import chain, combinations, product
from math import log, prod
from operator import add
from typing import NamedTuple, TypeAlias, TypeVar

from signaltable import deck
from signaltable.core.actions import Move
from signaltable.games.first_contact.actions import Ask, Vote
from signaltable.games.first_contact.history import Mark
from signaltable.games.first_contact.missions.actions import StrikeMatch
from signaltable.games.first_contact.missions.requests import suits_phrase_book
from signaltable.games.first_contact.missions.view import Evidence, View

Opinion: TypeAlias = Callable[[str, str], float]
"""Of a card and a trait: the chance that the guest finds that it clearly fits. Never 0 or 1."""
Marks: TypeAlias = tuple[Mark, ...]
T = TypeVar("T")

_MEANINGS = 14  # that are weighed for each symbol
_GUESSES = 24  # that a question is chosen to tell apart
_READINGS = 48  # of a message
_SIDES = 6  # the best pairs, which a triangle is built on
_NEGLIGIBLE = 0.0005
_TRUST_IN_A_NOTE = 100


def by_the_deck(card: str, trait: str) -> float:
    return 0.97 if deck.labels(card).get(trait) == deck.CLEARLY else 0.01


class Guess(NamedTuple):
    """A reading of a message, and the card that it is about."""

    traits: tuple[str, ...]
    cell: int


class _Case(NamedTuple):
    """A guess, as a question would test it."""

    chance: float
    cell: int
    fits: list[dict[int, float]]  # for each new symbol, the chance that it fits each card


class Solver:
    def __init__(self, view: View, opinion: Opinion = by_the_deck) -> None:
        self.view, self.opinion = view, opinion
        self._opinions = {
            trait: [opinion(card, trait) for card in view.contact.field] for trait in view.contact.traits
        }
        # The guest uses no symbol that too few cards fit to ask about it.
        self._askable = {trait: min(1, sum(fits) / 3) ** 2 for trait, fits in self._opinions.items()}
        self.meanings: list[dict[str, float]] = []  # by sign, the chance of each likely trait
        for sign, evidence in zip(view.contact.signs, view.evidence, strict=True):
            self.meanings.append({sign.note or "": 1} if sign.given else self._weigh(evidence, sign.note))
        self._asked = set(map(frozenset, (*view.unseen, *(reply.cells for reply in view.replies))))
        self._fits: dict[tuple[int, str], dict[int, float]] = {}
        self._tearful = dict.fromkeys(view.in_play, 0.0)  # the chance that each card would make the guest cry
        if view.terms.tears and view.mystery is not None:
            for trait, chance in self.meanings[view.mystery].items():
                for cell, fit in self._fit(view.mystery, trait).items():
                    self._tearful[cell] += chance * fit
        self.guesses = [self._read(marks) for marks in view.on_show]
        self.chances = {cell: 0.0 for cell in view.in_play if cell not in view.refused}
        for guess, chance in self.guesses[0].items():
            self.chances[guess.cell] += chance

    def move(self) -> Move:
        """It asks more readily while it has many questions left for each item."""
        view, key = self.view, self.view.contact.key
        best = max(self.chances, key=self.chances.__getitem__)
        items = view.terms.goal - view.delivered
        spare = (view.questions_left + len(view.unseen)) / items / view.terms.price
        if view.unseen:  # it asks this item's share in one go
            wants_more = len(view.unseen) < min(4, round(spare))
        else:
            has_a_match = not view.terms.matches or view.matches_left >= items
            wants_more = has_a_match and self.chances[best] < min(0.99, 0.45 + 0.15 * spare)
        if wants_more and view.may_ask and (question := self.question()):
            return Ask(key, question)
        return StrikeMatch(key) if view.unseen else Vote(key, best)

    def can_try(self, cells: tuple[int, ...]) -> bool:
        asked = map(frozenset, self.view.terms.questions_in(cells))
        return self.view.can_ask(cells) and not self._asked.issuperset(asked)

    def question(self) -> tuple[int, ...]:
        """The most informative one that has not been asked; none if no other tells anything."""
        view, terms = self.view, self.view.terms
        messages = [self._cases(*each) for each in zip(view.on_show, self.guesses, strict=True)]

        def worth(cells: tuple[int, ...]) -> float:
            told = self._told([*view.unseen, *terms.questions_in(cells)], messages)
            return prod(1 - self._tearful[cell] for cell in cells) * told

        questions: Iterable[tuple[int, ...]]
        if view.held is not None:  # few are allowed, so all are tried
            questions = combinations(view.in_play, terms.shortest_question)
        else:
            questions = dict.fromkeys(self._questions(messages))
            if terms.triangles:
                pairs = nlargest(_SIDES, questions, key=worth)
                questions = [(*pair, cell) for pair in pairs for cell in view.in_play if cell not in pair]
        return max(
            chain([()], filter(self.can_try, questions)), key=lambda cells: worth(cells) if cells else 0
        )

    def _cases(self, marks: Marks, guesses: Mapping[Guess, float]) -> list[_Case]:
        return [
            _Case(
                chance,
                guess.cell,
                [
                    self._fit(mark.sign, trait) | {guess.cell: float(not mark.negated)}
                    for mark, trait in zip(marks, guess.traits, strict=True)
                    if mark.sign in self.view.new
                ],
            )
            for guess, chance in _likeliest(guesses, _GUESSES).items()
        ]

    def _questions(self, messages: Sequence[Sequence[_Case]]) -> Iterator[tuple[int, ...]]:
        """Cards that share a likely meaning of a new symbol, and if they can some others too."""
        view = self.view
        rows = [(case.chance, fits) for cases in messages for case in cases for fits in case.fits]
        promise = {cell: 1 + sum(chance * fits[cell] for chance, fits in rows) for cell in view.in_play}
        for case in (case for cases in messages for case in cases[: _GUESSES // 2]):
            for fits in case.fits:
                likely = (cell for cell in fits if fits[cell] > 0.1)
                ranked = sorted(
                    likely, key=lambda cell: -(fits[cell] ** 3) * promise[cell] * (1 - self._tearful[cell])
                )
                yield from combinations(sorted(ranked[:5]), view.terms.fewest_asked_about)

    def _told(self, questions: Sequence[Sequence[int]], messages: Sequence[Sequence[_Case]]) -> float:
        """What their answers are expected to tell of which card is meant."""
        told = 0.0
        for cases in messages:
            by_card: dict[int, list[float]] = {}
            for chance, cell, rows in cases:
                answers = [chance]
                for nod in (prod(fits[n] for n in cells) for cells in questions for fits in rows):
                    answers = [each * share for each in answers for share in (nod, 1 - nod)]
                by_card[cell] = list(map(add, answers, by_card[cell])) if cell in by_card else answers
            told += _entropy(list(map(sum, zip(*by_card.values(), strict=True))))
            told -= sum(map(_entropy, by_card.values()))
        return told

    def _weigh(self, evidence: Evidence, note: str | None) -> dict[str, float]:
        field, weights = self.view.contact.field, {}
        fitting = [*filter(None, [evidence.picture]), *(field[cell] for cell in evidence.fits)]
        for trait in self.view.contact.traits:
            fits = self._seen(evidence, trait)
            weights[trait] = (
                prod(self.opinion(card, trait) for card in fitting)
                * prod(
                    _chance([fits[cell] for cell in cells], some_fit) for cells, some_fit in _mixed(evidence)
                )
                * self._askable[trait]
                * prod(1.001 - taken.get(trait, 0) for taken in self.meanings)
                * (_TRUST_IN_A_NOTE if trait == note and not fitting else 1)
            )
        kept = _likeliest(weights, _MEANINGS)
        return {evidence.entry: _NEGLIGIBLE, **kept} if evidence.entry else kept

    def _seen(self, evidence: Evidence, trait: str) -> list[float]:
        """By cell: its opinion, but for the cards that the sign is known to fit."""
        fits = list(self._opinions[trait])
        for cell in evidence.fits:
            fits[cell] = 0.999
        return fits

    def _fit(self, sign: int, trait: str) -> dict[int, float]:
        """For each card in play, the chance that the sign fits it, if it means this trait."""
        if (sign, trait) not in self._fits:
            evidence = self.view.evidence[sign]
            fits = self._seen(evidence, trait)
            for cells, some_fit in _mixed(evidence):
                before = [fits[cell] for cell in cells]
                for nth, cell in enumerate(cells):
                    if_it_fits = _chance([*before[:nth], 1, *before[nth + 1 :]], some_fit)
                    fits[cell] = min(0.999, max(0.001, before[nth] * if_it_fits / _chance(before, some_fit)))
            self._fits[sign, trait] = {cell: fits[cell] for cell in self.view.in_play}
        return self._fits[sign, trait]

    def _read(self, marks: Marks) -> dict[Guess, float]:
        """A reading counts for more if it singles out a card, as the guest's does."""
        cells, guesses = self.view.in_play, {}
        refused = self.view.refused if marks is self.view.on_show[0] else ()
        entries = [self.view.evidence[mark.sign].entry for mark in marks]
        readings = {
            traits: prod(self.meanings[mark.sign][trait] for mark, trait in zip(marks, traits, strict=True))
            for traits in product(*(self.meanings[mark.sign] for mark in marks))
            if len(set(traits)) == len(traits) and suits_phrase_book(traits, entries)
        }
        for traits, prior in _likeliest(readings, _READINGS).items():
            if prior < _NEGLIGIBLE:
                break
            fits = [1.0] * len(cells)
            for mark, trait in zip(marks, traits, strict=True):
                own = self._fit(mark.sign, trait).values()
                fits = [fit * abs(mark.negated - each) for fit, each in zip(fits, own, strict=True)]
            alone = prior * prod(1 - fit for fit in fits)
            odds = {
                cell: fit / (1 - fit) for cell, fit in zip(cells, fits, strict=True) if cell not in refused
            }
            for cell in nlargest(6, odds, key=odds.__getitem__):
                guesses[Guess(traits, cell)] = alone * odds[cell]
        return _likeliest(guesses, len(guesses))


def _mixed(evidence: Evidence) -> list[tuple[tuple[int, ...], bool]]:
    """Sets of cards, each with whether some of them are known to fit, or not to."""
    return [*((cells, False) for cells in evidence.not_all), *((cells, True) for cells in evidence.some)]


def _chance(fits: Sequence[float], some_fit: bool) -> float:
    """That some of the cards fit, or that some do not. Never 0."""
    return 1.000001 - prod(abs(some_fit - fit) for fit in fits)


def _likeliest(weights: Mapping[T, float], count: int) -> dict[T, float]:
    """So many of the heaviest, with weights that add up to 1."""
    kept = nlargest(count, weights, key=weights.__getitem__)
    total = sum(map(weights.__getitem__, kept))
    return {each: weights[each] / total for each in kept}


def _entropy(weights: Sequence[float]) -> float:
    """Of these shares, multiplied by their sum."""
    total = sum(weights)
    return -sum(each * log(each / total) for each in weights if each > 0)
