"""Updates for several devices in one message, since a broker may allow the tablet only ten a second.

Each is sealed for its own device. All devices receive the whole bundle, so the updates in it are compressed.
"""

import zlib
from collections.abc import Iterable

from signaltable.core import codec
from signaltable.room.messages import BLOCK, Update

_LABEL_SIZE, _LENGTH_SIZE = 12, 4
_SHORT_BLOCK = 128  # for an update that changes nothing, and so has no length to hide


def compress(update: Update) -> bytes:
    data = zlib.compress(codec.dumps(codec.encode(update)).encode())
    return data + bytes(-len(data) % (_SHORT_BLOCK if update.changes is None else BLOCK))


def decompress(data: bytes) -> bytes:
    try:
        return zlib.decompress(data)
    except zlib.error:
        return b""


def join(parts: Iterable[tuple[bytes, bytes]]) -> bytes:
    """Each part is a device's public key, and what is sealed for it."""
    return b"".join(key[:_LABEL_SIZE] + len(sealed).to_bytes(_LENGTH_SIZE) + sealed for key, sealed in parts)


def part_for(key: bytes, bundle: bytes) -> bytes:
    """Empty if there is none."""
    rest = bundle.partition(key[:_LABEL_SIZE])[2]
    return rest[_LENGTH_SIZE : _LENGTH_SIZE + int.from_bytes(rest[:_LENGTH_SIZE])]
