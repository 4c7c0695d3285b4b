"""What an earthling can infer about the signs. A bot alien uses it too, to predict the votes.

Nothing here reads a secret. Traits are indexes into `View.traits`, and weights go with `View.cells`.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import prod

from signaltable.games.first_contact.bots.fits import TraitFits, normalised
from signaltable.games.first_contact.history import Mark, Message, Question
from signaltable.games.first_contact.view import View

_FITTING_CHANCE = 0.55  # that a message includes a shown sign which fits its card
_MISTAKE_CHANCE = 0.06  # that it includes a sign which does not fit
_NEGATED_CHANCE = 0.3  # that it includes, negated, a sign which does not fit
_OWN_QUESTION = 3  # how many times likelier an answer is to be the trait that the bot asked about
_VOTE_SHARPNESS = 10  # an exponent: how strongly a voter prefers the likeliest card


class Beliefs:
    """`meanings[sign][trait]` is the chance that a sign means a trait."""

    def __init__(
        self,
        view: View,
        trait_fits: TraitFits,
        seat: int | None = None,
        held: Mapping[int, int] | None = None,
    ) -> None:
        """`seat` is the earthling's, and `held` the readings that it does not doubt."""
        self.view, self.trait_fits, self.seat = view, trait_fits, seat
        self.questions = [event for event in view.history if isinstance(event, Question)]
        self._messages = [event for event in view.history if isinstance(event, Message) and event.votes]
        self.meanings = _one_trait_each(self._evidence(held or {}), len(view.traits))
        first = view.cells.start
        columns = trait_fits.by_cell[first:]
        self._fits = [[_dot(meaning, column) for column in columns] for meaning in self.meanings]
        # Whatever a sign means, the aliens thought that it suits the cards that it answered.
        for question in self.questions:
            fits = self._fits[question.sign]
            for place in (cell - first for cell in question.cells if cell >= first):
                fits[place] += (1 - fits[place]) / 2

    @property
    def misses(self) -> list[Message]:
        """The mover's messages on this field that delivered nothing."""
        return [message for message in self._own_messages() if not message.delivered]

    def _own_messages(self) -> list[Message]:
        view = self.view
        return [
            each for each in self._messages if each.seat == view.mover and each.votes[0].cell in view.cells
        ]

    def _evidence(self, held: Mapping[int, int]) -> list[list[float]]:
        traits, trait_fits = self.view.traits, self.trait_fits
        rows = [[1.0] * len(traits) for _ in self.view.signs]
        for question in self.questions:
            chances = trait_fits.answer_chances(question.cells)
            if question.seat == self.seat:
                chances[trait_fits.shared_by(question.cells)] *= _OWN_QUESTION
            rows[question.sign] = _update(rows[question.sign], chances)
        for message in self._messages:
            if message.delivered:
                best = [max(fits[cell] for cell in message.delivered) for fits in trait_fits.fits]
                for mark in dict.fromkeys(message.marks):
                    # Never zero, because the card delivered may not be the one that the alien had in mind.
                    chances = [0.1 + (1 - fit if mark.negated else fit) for fit in best]
                    rows[mark.sign] = _update(rows[mark.sign], chances)
        for note in (note for check in self.view.checks if not check.right for note in check.notes):
            rows[note.sign][traits.index(note.trait)] /= 2
        locked = {
            n: traits.index(sign.note) for n, sign in enumerate(self.view.signs) if sign.locked and sign.note
        }
        for sign, sure in {**held, **locked}.items():
            rows[sign] = [1.0 if trait == sure else 1e-9 for trait in range(len(traits))]
        return rows

    def prior_weights(self) -> list[float]:
        """Each cell's weight as the needed card before any sign is read; 0 if it cannot be needed."""
        view = self.view
        missed = {vote.cell for message in self._own_messages() for vote in message.votes}
        # A message is short, so the more signs are known, the less it says to leave one out.
        telling = min(1, 6 / (len(self._fits) or 1))
        return [
            0.0
            if view.markers[cell] is not None or cell in missed
            else prod(_omission_chance(fits[place]) for fits in self._fits) ** telling
            for place, cell in enumerate(view.cells)
        ]

    def factors(self, mark: Mark) -> list[float]:
        """What each cell's weight is multiplied by when the message has this mark."""
        return [
            (_MISTAKE_CHANCE + (_NEGATED_CHANCE * (1 - fit) if mark.negated else _FITTING_CHANCE * fit))
            / _omission_chance(fit)
            for fit in self._fits[mark.sign]
        ]


def votes(weights: Sequence[float], sharpness: float = _VOTE_SHARPNESS) -> list[float]:
    """For each cell, the chance of a vote for it."""
    best = max(weights)
    return normalised([(weight / best) ** sharpness for weight in weights])


def multiplied(left: Iterable[float], right: Iterable[float]) -> list[float]:
    return list(map(float.__mul__, left, right))


def _omission_chance(fit: float) -> float:
    return 1 - _MISTAKE_CHANCE - _FITTING_CHANCE * fit


def _dot(left: Iterable[float], right: Iterable[float]) -> float:
    return sum(map(float.__mul__, left, right))


def _update(priors: Sequence[float], chances: Sequence[float]) -> list[float]:
    return normalised(multiplied(priors, chances))


def _one_trait_each(rows: list[list[float]], traits: int) -> list[list[float]]:
    """Sinkhorn balancing: a trait that is likely for one sign becomes less likely for the others."""
    unseen = traits - len(rows)
    rows = [normalised(row) for row in (*rows, [1.0] * traits)]
    for _ in range(6):
        totals = [sum(column[:-1]) + unseen * column[-1] for column in zip(*rows, strict=True)]
        factors = [1 / (total + 1e-12) for total in totals]
        rows = [_update(row, factors) for row in rows]
    return rows[:-1]
