"""Text that a list can be read from, and that is safe to show and to store."""

import re
import unicodedata

from signaltable.deck.reader.faults import MAX_LENGTH, MAX_SIZE, BadWords

# Control codes, the trace of a bad decoding, and documents whose markup is plain ASCII.
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffd]|\A(%PDF-|\{\\rtf)")
_INVISIBLE = re.compile(r"[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_ODD_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u3000]")
# Too long for a card however it is composed. Normalising it would take time by the square of its marks.
_OVERLONG = re.compile(rf"(?<![^\s,;|，；、])([^\s,;|，；、]{{{5 * MAX_LENGTH},}})")


def plain(text: str) -> str:
    """In NFC, with plain spaces and line ends, and no invisible characters. Raises `BadWords`."""
    if len(text) > MAX_SIZE:
        raise BadWords("too_big")
    text = _INVISIBLE.sub("", text).rstrip("\x00\x1a")  # Old Windows tools mark a file's end.
    if _NOT_TEXT.search(text):
        raise BadWords("not_text")
    text = _ODD_SPACE.sub(" ", text.replace("\r\n", "\n").replace("\r", "\n"))
    pieces = _OVERLONG.split(text)
    pieces[::2] = [unicodedata.normalize("NFC", piece) for piece in pieces[::2]]
    return "".join(pieces)


def is_text(text: str) -> bool:
    return not _NOT_TEXT.search(text)
