"""How well each trait fits each card, by labels that other players may not share.

Traits are indexes into `View.traits`.
"""

from collections.abc import Callable, Mapping, Sequence
from math import exp
from typing import TypeAlias

from signaltable import deck
from signaltable.games.first_contact.state import CELLS
from signaltable.games.first_contact.view import View

Labels: TypeAlias = Callable[[str], Mapping[str, int]]

# The chance that another player agrees that a trait fits. An unlabelled trait is unlikely, not impossible.
CLEAR, DISPUTED, UNLABELLED = 0.95, 0.5, 0.04
_FIT = {deck.CLEARLY: CLEAR, deck.SOMEWHAT: DISPUTED}
_REST = 0.7  # under 1, since an answer should above all be true of the question's cards
_ANSWER_SHARPNESS = 6  # softmax factor: how reliably aliens answer with the best trait
_ANSWER_NOISE = 0.002  # added to every answer's chance


def normalised(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]


class TraitFits:
    def __init__(self, view: View, labels: Labels) -> None:
        grades = [labels(card) for card in view.field]
        self.fits = [[_FIT.get(card.get(trait, 0), UNLABELLED) for card in grades] for trait in view.traits]
        self.by_cell = list(zip(*self.fits, strict=True))
        firsts = range(0, len(grades), CELLS)
        self._totals = [[sum(fits[first : first + CELLS]) for fits in self.fits] for first in firsts]

    def mean(self, trait: int, cells: Sequence[int]) -> float:
        return sum(self.fits[trait][cell] for cell in cells) / len(cells)

    def contrasts(self, cells: Sequence[int]) -> list[float]:
        """For each trait, how much better it fits these cells than the rest of their field."""
        insides, count = map(sum, zip(*(self.by_cell[cell] for cell in cells), strict=True)), len(cells)
        return [
            inside / count - _REST * (total - inside) / (CELLS - count)
            for inside, total in zip(insides, self._totals[cells[0] // CELLS], strict=True)
        ]

    def shared_by(self, cells: Sequence[int]) -> int:
        """The trait that best sets these cells apart."""
        contrasts = self.contrasts(cells)
        return contrasts.index(max(contrasts))

    def answer_chances(self, cells: Sequence[int]) -> list[float]:
        """For each trait, the chance that it is the answer to these cells."""
        return [
            _ANSWER_NOISE + share
            for share in normalised([exp(_ANSWER_SHARPNESS * gap) for gap in self.contrasts(cells)])
        ]
