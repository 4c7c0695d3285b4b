"""Versioned JSON documents, checked as they are read."""

import json
from contextlib import suppress
from typing import Any, TypeVar

from signaltable.core import codec
from signaltable.core.faults import FileFault
from signaltable.core.steps import Steps, at_once

VERSION = 4

T = TypeVar("T")


class Unreadable(Exception):
    def __init__(self, cause: FileFault) -> None:
        super().__init__(cause)
        self.cause = cause


def parse(text: str) -> dict[str, Any]:
    """A JSON object of a version that we can read."""
    return at_once(parse_in_steps(text))


def parse_in_steps(text: str) -> Steps[dict[str, Any]]:
    if codec.too_deep(text):
        raise Unreadable("too_deep")
    yield 0
    try:
        data = json.loads(text)
        yield 0
        # Half a surrogate pair could never be written back.
        (codec.dumps(data) if "\\ud" in text or "\\uD" in text else text).encode()
    except ValueError as error:
        raise Unreadable("damaged") from error
    if not isinstance(data, dict):
        raise Unreadable("not_ours")
    return check_version(data)


def check_version(data: dict[str, Any]) -> dict[str, Any]:
    version = data.get("version", VERSION)
    if type(version) is not int or version < 1:
        raise Unreadable("damaged")
    if version > VERSION:
        raise Unreadable("newer")
    return data


def version_of(text: str | None) -> int | None:
    """None if there is no text, or if it cannot be read."""
    with suppress(Unreadable):
        return int(parse(text or "").get("version", VERSION))
    return None


def decode(kind: type[T], data: codec.Json) -> T:
    try:
        return codec.decode(kind, data)
    except codec.Malformed as error:
        raise Unreadable("damaged") from error


def encode(value: object) -> dict[str, Any]:
    return {"version": VERSION, **codec.encode(value)}


def dumps(value: object) -> str:
    return codec.dumps(encode(value))
