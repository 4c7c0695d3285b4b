"""Versioned JSON documents, checked as they are read."""

import json
from itertools import accumulate
from typing import Any, TypeVar

from signaltable.core import codec
from signaltable.core.faults import FileFault

VERSION = 1
DEEPEST = 32
LARGEST_FILE = 10 * 1024 * 1024

T = TypeVar("T")

_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[]{}")
_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}


class Unreadable(Exception):
    def __init__(self, cause: FileFault) -> None:
        super().__init__(cause)
        self.cause = cause


def parse(text: str) -> dict[str, Any]:
    """A JSON object of a version that we can read."""
    if _too_deep(text):
        raise Unreadable("too_deep")
    try:
        data = json.loads(text)
        if "\\ud" in text or "\\uD" in text or not text.isascii():
            codec.dumps(data).encode()  # half a surrogate pair could never be written back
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


def decode(kind: type[T], data: codec.Json) -> T:
    try:
        return codec.decode(kind, data)
    except codec.Malformed as error:
        raise Unreadable("damaged") from error


def encode(value: object) -> dict[str, Any]:
    return {"version": VERSION, **codec.encode(value)}


def _too_deep(text: str) -> bool:
    # Checked before parsing: a stack overflow in WebAssembly kills the interpreter instead of raising.
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(unescaped.split('"')[::2])
    brackets = outside_strings.encode(errors="ignore").translate(None, _NOT_BRACKETS)
    return any(map(DEEPEST.__lt__, accumulate(map(_STEPS.__getitem__, brackets))))
