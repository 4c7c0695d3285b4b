"""htpy's notation, `h.p(".note")[text]`, made quick enough to redraw a screen at every tap.

htpy renders each distinct tag once, and the result is cached. Children are joined into a string
immediately, and everything but `Markup` is escaped.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeAlias

import htpy
from markupsafe import Markup, escape

Node: TypeAlias = "Tag | str | int | Iterable[Node] | None"
"""What an element can hold. None, True and False stand for nothing."""


class Tag:
    __slots__ = ("_end", "_name", "_start")

    def __init__(self, name: str, empty: str) -> None:
        start, bracket, self._end = empty.partition(">")
        self._name, self._start = name, start + bracket

    def __call__(self, *shorthand: str, **attributes: Any) -> "Tag":
        if "class_" in attributes:
            attributes["class_"] = " ".join(_classes(attributes["class_"])) or None
        return _tag(self._name, *shorthand, **attributes)

    def __getitem__(self, children: Node) -> Markup:
        return str.__new__(Markup, f"{self._start}{_text(children)}{self._end}")


def html(node: Node) -> Markup:
    return str.__new__(Markup, _text(node))


def __getattr__(name: str) -> Tag:
    if name.startswith("_"):
        raise AttributeError(name)
    tag = globals()[name] = _tag(name)
    return tag


# Bounded to a few screens' worth, since WebAssembly never gives memory back.
@lru_cache(maxsize=800, typed=True)
def _tag(element: str, /, *shorthand: str, **attributes: Any) -> Tag:
    empty = getattr(htpy, element)(*shorthand, **attributes)
    return Tag(element, "".join(empty.iter_chunks()))


def _classes(names: Any) -> list[str]:
    """Return the class names from a name, a `{name: is_on}` dictionary, or a list of either."""
    if isinstance(names, list):
        return [name for each in names for name in _classes(each)]
    if isinstance(names, dict):
        return [name for name, on in names.items() if on]
    return [names] if names else []


def _text(node: Node) -> str:
    if isinstance(node, str):
        return node if isinstance(node, Markup) else escape(node)
    if node is None or isinstance(node, bool):
        return ""
    if isinstance(node, Tag):
        return node[None]
    if isinstance(node, int):
        return str(node)
    return "".join(map(_text, node))
