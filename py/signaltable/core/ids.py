"""Ids of people, word lists and matches."""

from collections.abc import Container
from random import Random

from signaltable.core import codec


def new_id(rng: Random, taken: Container[str] = ()) -> str:
    number = rng.getrandbits(48)
    while f"{number:012x}" in taken:
        number += 1
    return f"{number:012x}"


def derived_id(*parts: object) -> str:
    """The same id for the same parts on every tablet, so that importing them twice finds the first copy."""
    return new_id(Random(codec.dumps(codec.encode(parts))))
