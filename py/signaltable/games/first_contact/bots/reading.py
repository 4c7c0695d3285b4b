"""What an earthling can make of the signs. A bot alien uses it too, to foresee how it will be understood.

Nothing here reads a secret: traits are places in `View.traits`, and only a given sign has a known meaning.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import exp, prod
from typing import TypeAlias

from signaltable import deck
from signaltable.games.first_contact.history import Event, Mark, Message, Question
from signaltable.games.first_contact.view import View

Labels: TypeAlias = Callable[[str], Mapping[str, int]]

_FIT = {deck.CLEARLY: 1.0, deck.SOMEWHAT: 0.65}
_CARE = 12  # how surely aliens answer with the best trait
_WHIM = 0.002  # the chance of any other answer, since people do not share our labels
_MENTION = 0.6  # the chance that a message has a shown sign which fits its card
_SLIP = 0.03  # and one which does not
_DENIAL = 0.3  # the chance of a barred sign that does not fit
_RESOLVE = 4  # how strongly a voter prefers the likeliest card


def shares(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]


class Sense:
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

    def answers(self, cells: Sequence[int]) -> list[float]:
        """For each trait, the chance that it is the answer to these cells."""
        return [_WHIM + share for share in shares([exp(_CARE * gap) for gap in self.contrasts(cells)])]


class Reading:
    """Beliefs drawn from `events`: `meanings[sign][trait]` is the chance that a sign means a trait."""

    def __init__(self, view: View, sense: Sense, events: Sequence[Event]) -> None:
        self.view, self.sense = view, sense
        questions = [event for event in events if isinstance(event, Question)]
        self._messages = [event for event in events if isinstance(event, Message) and event.votes]
        self.meanings = _one_trait_each(self._evidence(questions), len(view.traits))
        columns = list(zip(*sense.fits, strict=True))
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
            rows[question.sign] = _update(rows[question.sign], self.sense.answers(question.cells))
        for message in self._messages:
            if message.delivered:
                best = [max(fits[cell] for cell in message.delivered) for fits in self.sense.fits]
                for mark in dict.fromkeys(message.marks):
                    # A floor, because the card delivered may not be the one that the alien had in mind.
                    chances = [0.15 + (1 - fit if mark.negated else fit) for fit in best]
                    rows[mark.sign] = _update(rows[mark.sign], chances)
        return rows

    def silence(self) -> list[float]:
        """For each cell, the weight of a message with no signs; 0 if the mover cannot need the cell."""
        missed = {
            vote.cell
            for message in self._messages
            if message.seat == self.view.mover
            for vote in message.votes
        }
        return [
            0.0
            if marker is not None or cell in missed
            else prod(_left_out(fits[cell]) for fits in self._fits)
            for cell, marker in enumerate(self.view.markers)
        ]

    def hear(self, weights: Sequence[float], mark: Mark) -> list[float]:
        """The cells' weights once the message also has this mark."""
        return [
            weight * (_SLIP + (_DENIAL * (1 - fit) if mark.negated else _MENTION * fit)) / _left_out(fit)
            for weight, fit in zip(weights, self._fits[mark.sign], strict=True)
        ]


def votes(weights: Sequence[float]) -> list[float]:
    """For each cell, the chance that a bot votes for it."""
    best = max(weights)
    return shares([(weight / best) ** _RESOLVE for weight in weights])


def _left_out(fit: float) -> float:
    return 1 - _SLIP - _MENTION * fit


def _dot(left: Iterable[float], right: Iterable[float]) -> float:
    return sum(map(float.__mul__, left, right))


def _update(beliefs: Sequence[float], chances: Sequence[float]) -> list[float]:
    return shares([belief * chance for belief, chance in zip(beliefs, chances, strict=True)])


def _one_trait_each(rows: list[list[float]], traits: int) -> list[list[float]]:
    """Sinkhorn balancing: a trait that one sign has claimed becomes less likely for the others."""
    unseen = traits - len(rows)
    rows = [shares(row) for row in (*rows, [1.0] * traits)]
    for _ in range(6):
        claims = [sum(column[:-1]) + unseen * column[-1] for column in zip(*rows, strict=True)]
        room = [1 / (claim + 1e-12) for claim in claims]
        rows = [_update(row, room) for row in rows]
    return rows[:-1]
