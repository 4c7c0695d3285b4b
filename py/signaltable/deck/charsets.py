"""Telling which encoding a list of words was saved in."""

import re

_MARKS = {b"\xef\xbb\xbf": "utf-8", b"\xff\xfe": "utf-16-le", b"\xfe\xff": "utf-16-be"}


def as_text(data: bytes) -> str:
    """Raises `UnicodeDecodeError` when the bytes are damaged or are in no known encoding."""
    return data.decode(_marked(data) or _utf_16(data) or _eight_bit(data))


def _marked(data: bytes) -> str | None:
    return next((encoding for mark, encoding in _MARKS.items() if data.startswith(mark)), None)


def _utf_16(data: bytes) -> str | None:
    """Every Latin letter, space and separator has the high byte 0, and every Cyrillic letter 4."""
    body = data.rstrip(b"\x00")
    even, odd = (half.count(0) + half.count(4) for half in (body[::2], body[1::2]))
    if even == odd:
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _eight_bit(data: bytes) -> str:
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd")
    sound = sum(not char.isascii() for char in text) - broken
    if sound >= broken:  # Damaged UTF-8 must be refused, not read as Cyrillic nonsense.
        return "utf-8"
    # Russian letters stand together, while the accented letter of "café" stands among ASCII ones.
    russian = len(re.findall(rb"[\xc0-\xff]{2}", data))
    western = len(re.findall(rb"[a-z][\xc0-\xff]|[\xc0-\xff][a-z]", data))
    return "cp1252" if western > russian else "cp1251"
