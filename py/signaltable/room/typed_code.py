"""The ten characters that stand for a room's link on a device with no camera.

The code gives a key and two topics. A device asks on one, and gets the sealed link on the other.
"""

from typing import NamedTuple

from signaltable.room.link import NAME_SIZE, Link
from signaltable.room.transport import KEY_SIZE, Libraries

LENGTH = 10
QUESTION = b"link?"
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, which has no two that look alike
_LOOK_ALIKES = str.maketrans("OILАВЕЗКМНОРСТУХ", "011ABE3KMH0PCTYX", " -–")


class CodeChannel(NamedTuple):
    key: bytes
    questions: str
    answers: str


def code_of(link: Link, libraries: Libraries) -> str:
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in libraries.hash(b"".join(link))[:LENGTH])


def parse(typed: str) -> str | None:
    code = typed.upper().translate(_LOOK_ALIKES)
    return code if len(code) == LENGTH and set(code) <= set(_ALPHABET) else None


def channel(code: str, libraries: Libraries) -> CodeChannel:
    """The topics come from a public key, so that each guess at the code costs the relay a slow operation."""
    secret = libraries.hash(f"Signal Table {code}".encode())[:KEY_SIZE]
    public = libraries.public_key(secret)
    key, topic = libraries.shared_key(public, secret), f"signaltable/{public[:NAME_SIZE].hex()}"
    assert key
    return CodeChannel(key, f"{topic}/question", f"{topic}/answer")
