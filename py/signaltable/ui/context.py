"""The two things that every piece of a page depends on, so that they need not be passed to each."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, wraps
from typing import Any, Literal, NamedTuple, ParamSpec, TypeAlias

from markupsafe import Markup

from signaltable.ui.tags import Node, html

Mode: TypeAlias = Literal["live", "settling", "watching"]
"""Controls work; are disabled for a moment after a change of screen; or are left out, for onlookers."""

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
    """Keep a piece's HTML by its arguments. A tap changes few pieces, and building them is slow."""

    @wraps(draw)
    def piece(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return _drawn(draw, _stack[-1], *args, **kwargs)  # type: ignore[arg-type]

    return piece


# One store for all pieces, a few screens large. WebAssembly never gives memory back, so it must not creep.
@lru_cache(maxsize=600)
def _drawn(draw: Callable[..., Node], _: RenderContext, /, *args: Any, **kwargs: Any) -> Markup:
    return html(draw(*args, **kwargs))
