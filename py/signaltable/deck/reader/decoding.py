"""A file's bytes as text. In the browser, chardet and these codecs arrive only when a file is chosen."""

from typing import NamedTuple

from signaltable.deck.reader.faults import MAX_SIZE, BadWords

# Each further encoding makes the others' short lists less certain. The guessed ones have a name to show.
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_GUESSED = {
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "cp1252": "Windows-1252",
    "cp1253": "Windows-1253",
    "cp1254": "Windows-1254",
    "cp932": "Windows-932",
    "cp949": "Windows-949",
    "gb18030": "GB 18030",
    "mac-roman": "MacRoman",
}


class Decoded(NamedTuple):
    text: str
    guess: str = ""  # the encoding's name, unless it is Unicode


def decode(data: bytes) -> Decoded:
    """Raises `BadWords` if the bytes are too many, or not text."""
    if len(data) > MAX_SIZE:
        raise BadWords("too_big")
    import chardet

    encoding = chardet.detect(
        data,
        max_bytes=MAX_SIZE,
        include_encodings=(*_UNICODE, *_GUESSED),
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]
    if encoding is None:
        raise BadWords("not_text")
    # What cannot be decoded becomes U+FFFD, which the parser refuses as damage.
    return Decoded(data.decode(encoding, errors="replace"), _GUESSED.get(encoding, ""))
