"""What an earthling can infer about the signs. A bot alien uses it too, to predict the votes.

Nothing here reads a secret: traits are indexes into `View.traits`, and only a given sign has a known meaning.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import exp, prod
from typing import TypeAlias

from signaltable import deck
from signaltable.games.first_contact.history import Event, Mark, Message, Question
from signaltable.games.first_contact.view import View

Labels: TypeAlias = Callable[[str], Mapping[str, int]]

_FIT = {deck.CLEARLY: 1.0, deck.SOMEWHAT: 0.65}
_ANSWER_SHARPNESS = 12  # softmax factor: how reliably aliens answer with the best trait
_ANSWER_NOISE = 0.002  # added to every answer's chance, since people may disagree with the labels
_FITTING_CHANCE = 0.6  # that a message includes a shown sign which fits its card
_MISTAKE_CHANCE = 0.03  # that it includes a sign which does not fit
_NEGATED_CHANCE = 0.3  # that it includes, negated, a sign which does not fit
_VOTE_SHARPNESS = 4  # an exponent: how strongly a voter prefers the likeliest card


def normalised(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]


class TraitFits:
    """How well each trait fits each cell, from 0 to 1."""

    def __init__(self, view: View, labels: Labels) -> None:
        grades = [labels(card) for card in view.field]
        self.traits = view.traits
        self.fits = [[_FIT.get(card.get(trait, 0), 0.0) for card in grades] for trait in view.traits]
        self.totals = [sum(fits) for fits in self.fits]

    def contrasts(self, cells: Sequence[int]) -> list[float]:
        """For each trait, how much better it fits these cells than the rest of the field."""
        insides = [sum([fits[cell] for cell in cells]) for fits in self.fits]
        rest = len(self.fits[0]) - len(cells)
        return [
            inside / len(cells) - (total - inside) / rest
            for inside, total in zip(insides, self.totals, strict=True)
        ]

    def answer_chances(self, cells: Sequence[int]) -> list[float]:
        """For each trait, the chance that it is the answer to these cells."""
        return [
            _ANSWER_NOISE + share
            for share in normalised([exp(_ANSWER_SHARPNESS * gap) for gap in self.contrasts(cells)])
        ]


class Beliefs:
    """What `events` suggest: `meanings[sign][trait]` is the chance that a sign means a trait."""

    def __init__(self, view: View, trait_fits: TraitFits, events: Sequence[Event]) -> None:
        self.view, self.trait_fits = view, trait_fits
        questions = [event for event in events if isinstance(event, Question)]
        self._messages = [event for event in events if isinstance(event, Message) and event.votes]
        self.meanings = _one_trait_each(self._evidence(questions), len(view.traits))
        columns = list(zip(*trait_fits.fits, strict=True))
        self._fits = [[_dot(meaning, column) for column in columns] for meaning in self.meanings]
        # Whatever a sign means, the aliens thought that it suits the cards that it answered.
        for question in questions:
            for cell in question.cells:
                self._fits[question.sign][cell] += (1 - self._fits[question.sign][cell]) / 2

    def _evidence(self, questions: Sequence[Question]) -> list[list[float]]:
        traits = self.view.traits
        rows = [
            [1.0 if not sign.given or sign.note == trait else 1e-9 for trait in traits]
            for sign in self.view.signs
        ]
        for question in questions:
            rows[question.sign] = _update(rows[question.sign], self.trait_fits.answer_chances(question.cells))
        for message in self._messages:
            if message.delivered:
                best = [max(fits[cell] for cell in message.delivered) for fits in self.trait_fits.fits]
                for mark in dict.fromkeys(message.marks):
                    # Never zero, because the card delivered may not be the one that the alien had in mind.
                    chances = [0.15 + (1 - fit if mark.negated else fit) for fit in best]
                    rows[mark.sign] = _update(rows[mark.sign], chances)
        return rows

    def prior_weights(self) -> list[float]:
        """Each cell's weight as the needed card before any sign is read; 0 if it cannot be needed."""
        missed = {
            vote.cell
            for message in self._messages
            if message.seat == self.view.mover
            for vote in message.votes
        }
        return [
            0.0
            if marker is not None or cell in missed
            else prod(_omission_chance(fits[cell]) for fits in self._fits)
            for cell, marker in enumerate(self.view.markers)
        ]

    def weights_after(self, weights: Sequence[float], mark: Mark) -> list[float]:
        """The cells' weights, updated for one more mark in the message."""
        return [
            weight
            * (_MISTAKE_CHANCE + (_NEGATED_CHANCE * (1 - fit) if mark.negated else _FITTING_CHANCE * fit))
            / _omission_chance(fit)
            for weight, fit in zip(weights, self._fits[mark.sign], strict=True)
        ]


def votes(weights: Sequence[float]) -> list[float]:
    """For each cell, the chance that a bot votes for it."""
    best = max(weights)
    return normalised([(weight / best) ** _VOTE_SHARPNESS for weight in weights])


def _omission_chance(fit: float) -> float:
    return 1 - _MISTAKE_CHANCE - _FITTING_CHANCE * fit


def _dot(left: Iterable[float], right: Iterable[float]) -> float:
    return sum(map(float.__mul__, left, right))


def _update(priors: Sequence[float], chances: Sequence[float]) -> list[float]:
    return normalised([belief * chance for belief, chance in zip(priors, chances, strict=True)])


def _one_trait_each(rows: list[list[float]], traits: int) -> list[list[float]]:
    """Sinkhorn balancing: a trait that is likely for one sign becomes less likely for the others."""
    unseen = traits - len(rows)
    rows = [normalised(row) for row in (*rows, [1.0] * traits)]
    for _ in range(6):
        totals = [sum(column[:-1]) + unseen * column[-1] for column in zip(*rows, strict=True)]
        factors = [1 / (total + 1e-12) for total in totals]
        rows = [_update(row, factors) for row in rows]
    return rows[:-1]
