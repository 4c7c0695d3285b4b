"""Frozen dataclasses to JSON and back, checked against their annotations.

Understands dataclasses, `tuple[X, ...]`, fixed tuples, `Literal`, `StrEnum`, `NewType`, unions, `int`,
`str`, `bool` and `None`; a field of type `Json` or of a type variable is passed through.
Where a value may be one of several dataclasses, its JSON names the class under the key "is".
"""

import dataclasses
import json
import re
import typing
from collections.abc import Callable
from enum import StrEnum
from functools import cache
from itertools import accumulate
from operator import call
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, TypeVar

Json: TypeAlias = Any
Reader: TypeAlias = Callable[[Json], Any]
T = TypeVar("T")

TAG = "is"
DEEPEST = 32
_PLAIN = (int, float, str, dict, list)
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[]{}")
_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_LARGEST = 2**53  # JavaScript's exact integers, since saves pass through it
_HALF_A_PAIR = re.compile(r"[\ud800-\udfff]")  # legal JSON, but it can never be written out again


class Malformed(ValueError):
    """JSON that does not have the shape asked for."""


def dumps(data: Json) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def too_deep(text: str) -> bool:
    """Ask before parsing JSON: a stack overflow in WebAssembly kills the interpreter instead of raising."""
    if text.count("[") + text.count("{") <= DEEPEST:
        return False
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(unescaped.split('"')[::2])
    brackets = outside_strings.encode(errors="ignore").translate(None, _NOT_BRACKETS)
    return any(map(DEEPEST.__lt__, accumulate(map(_STEPS.__getitem__, brackets))))


def encode(value: object, *, tagged: bool = False) -> Json:
    if value is None or isinstance(value, _PLAIN):
        return value
    if isinstance(value, tuple):
        return [encode(item, tagged=tagged) for item in value]
    kind: type = type(value)
    data = {TAG: kind.__name__} if tagged else {}
    for name, needs_tag in _tagging(kind).items():
        data[name] = encode(getattr(value, name), tagged=needs_tag)
    return data


def changes(old: object, new: object, encoded: dict[int, Json]) -> dict[str, Json]:
    """The fields of `new` that differ from `old`'s; all of them if `old` is of another type.

    `encoded` holds the JSON of values by their `id`, so that what several records share is encoded once.
    """
    kind: type = type(new)
    changed = {}
    for name, needs_tag in _tagging(kind).items():
        value = getattr(new, name)
        if type(old) is not kind or getattr(old, name) != value:
            if id(value) not in encoded:
                encoded[id(value)] = encode(value, tagged=needs_tag)
            changed[name] = encoded[id(value)]
    return changed


def patched(kind: type[T], old: T | None, changed: Json) -> T:
    """The inverse of `changes`. Raises `Malformed`."""
    if type(old) is not kind:
        return decode(kind, changed)
    hints = _hints(kind)  # type: ignore[arg-type]
    if type(changed) is not dict or not changed.keys() <= hints.keys():
        raise Malformed(f"expected fields of {kind.__name__}")
    values = {name: reader(hints[name])(data) for name, data in changed.items()}
    return dataclasses.replace(old, **values)  # type: ignore[type-var]


def decode(kind: type[T], data: Json) -> T:
    value: T = reader(kind)(data)  # type: ignore[arg-type]
    return value


@cache
def reader(hint: Any) -> Reader:
    origin, args = typing.get_origin(hint), typing.get_args(hint)
    if origin is tuple:
        return _read_many(reader(args[0])) if args[-1] is ... else _read_fixed([reader(a) for a in args])
    if origin is Literal:
        return _checked(lambda data: any(type(data) is type(a) and data == a for a in args), str(args))
    if origin in (UnionType, typing.Union):
        return _read_union(args)
    if isinstance(hint, typing.NewType):
        return reader(hint.__supertype__)
    if hint is Any or isinstance(hint, TypeVar):
        return lambda data: data
    if hint is int:
        return _read_number
    if hint is str:
        return _read_text
    if hint in (bool, NoneType):
        return _checked(lambda data: type(data) is hint, hint.__name__)
    return _read_member(hint) if issubclass(hint, StrEnum) else _read_record(hint)


def read_tagged(kinds: tuple[type, ...]) -> Reader:
    by_name = {kind.__name__: kind for kind in kinds}

    def read(data: Json) -> Any:
        name = data.get(TAG) if isinstance(data, dict) else None
        if not isinstance(name, str) or name not in by_name:
            raise Malformed(f"expected one of {', '.join(by_name)}")
        return reader(by_name[name])(data)

    return read


@cache
def _hints(kind: type) -> dict[str, Any]:
    hints = typing.get_type_hints(kind)
    return {field.name: hints[field.name] for field in dataclasses.fields(kind)}


@cache
def _tagging(kind: type) -> dict[str, bool]:
    """Which fields need a tag. It is cached by class, since hashing an annotation is slow."""
    return {name: _needs_tag(hint) for name, hint in _hints(kind).items()}


def _needs_tag(hint: Any) -> bool:
    args = typing.get_args(hint)
    if typing.get_origin(hint) is tuple:
        return _needs_tag(args[0])
    return sum(dataclasses.is_dataclass(arg) for arg in args) > 1


def _read_number(data: Json) -> int:
    if type(data) is not int or not -_LARGEST < data < _LARGEST:
        raise Malformed("expected a whole number")
    return data


def _read_text(data: Json) -> str:
    if type(data) is not str or (not data.isascii() and _HALF_A_PAIR.search(data)):
        raise Malformed("expected text")
    return data


def _checked(fits: Callable[[Json], bool], wanted: str) -> Reader:
    def read(data: Json) -> Any:
        if not fits(data):
            raise Malformed(f"expected {wanted}")
        return data

    return read


def _read_member(kind: type[StrEnum]) -> Reader:
    value = _checked(lambda data: data in tuple(kind), f"one of {', '.join(kind)}")
    return lambda data: kind(value(data))


def _read_many(item: Reader) -> Reader:
    def read(data: Json) -> Any:
        if type(data) is not list:
            raise Malformed("expected a list")
        return tuple(map(item, data))

    return read


def _read_fixed(items: list[Reader]) -> Reader:
    def read(data: Json) -> Any:
        if type(data) is not list or len(data) != len(items):
            raise Malformed(f"expected a list of {len(items)}")
        return tuple(map(call, items, data))

    return read


def _read_union(options: tuple[Any, ...]) -> Reader:
    records = tuple(
        option for option in options if isinstance(option, type) and hasattr(option, "__dataclass_fields__")
    )
    if len(records) > 1:
        readers = [read_tagged(records), *(reader(o) for o in options if o not in records)]
    else:
        readers = [reader(option) for option in options]

    def read(data: Json) -> Any:
        if data is None and NoneType in options:
            return None
        for attempt in readers[:-1]:
            try:
                return attempt(data)
            except Malformed:
                continue
        return readers[-1](data)

    return read


def _read_record(kind: type) -> Reader:
    readers = {name: reader(hint) for name, hint in _hints(kind).items()}

    def read(data: Json) -> Any:
        if type(data) is not dict:
            raise Malformed(f"expected {kind.__name__}")
        values = {name: field(data[name]) for name, field in readers.items() if name in data}
        try:
            return kind(**values)
        except TypeError as error:
            raise Malformed(f"{kind.__name__} lacks a field") from error

    return read
