"""Traits, and how well each fits a card. The labels are model-labelled."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from signaltable.deck.sheets import name_in, sheet

SOMEWHAT = 1
CLEARLY = 2

_GRADES = {"clearly": CLEARLY, "somewhat": SOMEWHAT}
_NO_LABELS: Mapping[str, int] = MappingProxyType({})


def trait_ids() -> tuple[str, ...]:
    return tuple(sheet("traits"))


def trait_name(trait: str, language: str) -> str:
    return name_in(sheet("traits"), trait, language)


def labels(card: str) -> Mapping[str, int]:
    """The grade of each trait that fits the card. Own words and unknown cards have none."""
    return _all_labels().get(card, _NO_LABELS)


@cache
def _all_labels() -> dict[str, Mapping[str, int]]:
    return {
        card: MappingProxyType(
            {trait: grade for column, grade in _GRADES.items() for trait in row[column].split()}
        )
        for card, row in sheet("labels").items()
    }
