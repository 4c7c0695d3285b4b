"""Long work as a generator, so that the caller can draw the page between its steps."""

from collections.abc import Callable, Generator, Sequence
from typing import TypeAlias, TypeVar

T = TypeVar("T")
R = TypeVar("R")

Steps: TypeAlias = Generator[float, None, T]
"""Yields the share of the work that is done, and returns the result."""


def at_once(steps: Steps[T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        result: T = finished.value
        return result


def map_in_steps(
    do: Callable[[T], R], items: Sequence[T], start: float = 0, end: float = 1
) -> Steps[list[R]]:
    """A step for each item, which takes the share done from `start` towards `end`."""
    results = []
    for done, item in enumerate(items):
        yield start + (end - start) * done / len(items)
        results.append(do(item))
    return results
