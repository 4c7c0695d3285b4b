"""Traits, and how well each fits a card. The labels are model-labelled."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from signaltable.deck.sheets import name_in, sheet

SOMEWHAT = 1
CLEARLY = 2

PASSES = "12345678"
_AGREED = 6  # of the passes, for a trait to fit clearly


def trait_ids() -> tuple[str, ...]:
    return tuple(sheet("traits"))


def trait_name(trait: str, language: str) -> str:
    return name_in(sheet("traits"), trait, language)


def labels(card: str) -> Mapping[str, int]:
    """The grade of each trait that fits the card. Own words and unknown cards have none."""
    return _graded(card if card in sheet("labels") else "")


def passes(card: str) -> dict[str, str]:
    """For each trait, the labelling passes that affirmed it, as digits."""
    written = sheet("labels").get(card, {}).get("passes", "")
    return dict(each.split(":") for each in written.split())


@cache
def _graded(card: str) -> Mapping[str, int]:
    return MappingProxyType(
        {trait: CLEARLY if len(agreed) >= _AGREED else SOMEWHAT for trait, agreed in passes(card).items()}
    )
