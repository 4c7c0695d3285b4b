"""The language and mode of the current render, kept here so that they need not be passed around."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, wraps
from typing import Any, Literal, NamedTuple, ParamSpec, TypeAlias

from markupsafe import Markup

from signaltable.ui.tags import Node, html

Mode: TypeAlias = Literal["live", "settling", "watching"]
"""What happens to controls.

live: they work.
settling: they are disabled for a moment after a change of screen.
watching: they are left out, for spectators and replays.
"""

P = ParamSpec("P")


class RenderContext(NamedTuple):
    language: str = "en"
    mode: Mode = "live"


_stack = [RenderContext()]


def current() -> RenderContext:
    return _stack[-1]


@contextmanager
def rendering(*, language: str | None = None, mode: Mode | None = None) -> Iterator[None]:
    _stack.append(RenderContext(language or current().language, mode or current().mode))
    try:
        yield
    finally:
        _stack.pop()


def cached(draw: Callable[P, Node]) -> Callable[P, Markup]:
    """Cache a function's HTML by arguments and context: building it is slow, and a tap changes little."""

    @wraps(draw)
    def piece(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return _drawn(draw, _stack[-1], *args, **kwargs)  # type: ignore[arg-type]

    return piece


# One bounded cache for all functions, since WebAssembly never gives memory back. It holds a few screens.
@lru_cache(maxsize=600)
def _drawn(draw: Callable[..., Node], _: RenderContext, /, *args: Any, **kwargs: Any) -> Markup:
    return html(draw(*args, **kwargs))
