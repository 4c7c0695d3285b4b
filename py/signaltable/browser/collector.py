"""Keeping Python's garbage collector out of work that makes many long-lived objects."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def paused() -> Iterator[None]:
    """No later collection looks through what is made meanwhile. It is still freed once unused."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
